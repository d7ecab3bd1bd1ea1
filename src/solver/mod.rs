//! Shortest solutions, by the method that the catalogue names for a puzzle. No I/O, no threads.

#[cfg(test)]
mod board_tests;
mod classic;
mod costs;
mod details;
mod detours;
mod frame_stewart;
mod hint;
mod idea;
mod iterative;
mod largest_first;
#[cfg(test)]
mod level_tests;
mod limited;
mod map;
mod obstacle;
mod packed;
mod placement;
mod plan;
#[cfg(test)]
mod reason_tests;
mod recursion;
mod riddle_search;
mod search;
mod step;
#[cfg(test)]
mod tests;
mod twins;

pub use self::details::{Common, Details};
pub(crate) use self::detours::Detours;
pub use self::hint::{Hint, Reason};
pub use self::idea::Idea;
pub use self::iterative::Pair;
pub use self::largest_first::LargestFirst;
pub use self::map::{Dot, PositionMap};
pub use self::obstacle::Obstacle;
pub use self::plan::{Moves, Plan};
pub use self::recursion::{Phase, RecursiveCall, SplitStep, SplitTask, Stepping};
pub use self::riddle_search::Stop;
use self::search::DistanceTable;
use self::step::four_peg_length;
use crate::puzzle::{
    GamePosition, Limits, MAX_SEARCHED_SIZE, Method, Move, MoveCount, Setup, SetupError,
};

/// Knows a way from any position to the goal of one set-up.
#[derive(Debug)]
pub struct Solver {
    setup: Setup,
    /// The result of the search, if the set-up needs one.
    table: Option<DistanceTable>,
    shortest: MoveCount,
}

/// The moves that are still needed to reach the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Exactly(MoveCount),
    /// The solver has a way of this length, and there may be a shorter one.
    AtMost(MoveCount),
    /// No moves reach the goal. Only one-way routes lead here.
    DeadEnd,
}

impl Distance {
    pub fn exact(self) -> Option<MoveCount> {
        if let Self::Exactly(moves) = self { Some(moves) } else { None }
    }

    /// A number of moves that is sure to be enough. None at a dead end.
    pub fn enough(self) -> Option<MoveCount> {
        if let Self::Exactly(moves) | Self::AtMost(moves) = self { Some(moves) } else { None }
    }
}

/// Puts a set-up on a board with these limits, and makes sure that it can still be solved.
pub fn with_limits(setup: Setup, limits: Limits) -> Result<Setup, SetupError> {
    let setup = setup.limited(limits)?;
    if setup.has_limits() && Solver::new(&setup).is_dead_end(&setup.start) {
        return Err(SetupError::Unreachable { start: setup.start, goal: setup.goal });
    }
    Ok(setup)
}

impl Solver {
    /// Waits for the search if there is one: about a second, for the largest.
    pub fn new(setup: &Setup) -> Self {
        let table = needs_search(setup).then(|| DistanceTable::build(setup.rules(), &setup.goal));
        let solver = Self { setup: setup.clone(), table, shortest: 0 };
        // Only `with_limits` meets a start that is a dead end, and it refuses that set-up.
        Self { shortest: solver.length_from(&setup.start).unwrap_or(0), ..solver }
    }

    /// The fewest moves of a set-up, with no search where a formula gives them.
    pub fn shortest_of(setup: &Setup) -> MoveCount {
        shortest_by_formula(setup).unwrap_or_else(|| Self::new(setup).shortest)
    }

    /// The fewest moves from the start to the goal.
    pub fn shortest(&self) -> MoveCount {
        self.shortest
    }

    /// False for Frame–Stewart, the only method whose way may be longer than the shortest.
    pub fn is_exact(&self) -> bool {
        self.table.is_some() || self.setup.method() != Method::FourPegs
    }

    /// The distance to the goal from a position that was reached in `made` moves.
    pub fn to_go(&self, from: &GamePosition, made: MoveCount) -> Distance {
        let Some(length) = self.length_from(from) else { return Distance::DeadEnd };
        // A bound is exact when no way could be shorter.
        if self.is_exact() || length <= 1 || made + length == self.shortest {
            Distance::Exactly(length)
        } else {
            Distance::AtMost(length)
        }
    }

    pub fn is_dead_end(&self, position: &GamePosition) -> bool {
        self.table.as_ref().is_some_and(|table| table.distance(position).is_none())
    }

    /// The best known way to the goal, which at a dead end has no moves. Saved solver runs are
    /// retraced with this, so the choice between equally short ways must never change.
    pub fn solution(&self, from: &GamePosition) -> Plan {
        let goal = &self.setup.goal;
        let steps = match (&self.table, self.setup.method()) {
            (Some(table), _) => table.steps(from),
            (None, Method::Classic) => classic::steps(from, goal),
            (None, Method::LimitedRoutes) => limited::steps(self.setup.rules(), from, goal),
            (None, Method::Twins) => twins::steps(from, goal),
            (None, Method::FourPegs) => frame_stewart::steps(from),
            (None, Method::Search) => unreachable!("this method always builds a table"),
        };
        Plan::new(from, steps)
    }

    /// The hint for a position that was reached in `made` moves. None at the goal or a dead end.
    pub fn hint(&self, position: &GamePosition, made: MoveCount) -> Option<Hint> {
        let solution = self.solution(position);
        let next = solution.moves_after(0).next()?;
        let reason = self.reason(position, &solution, next);
        Some(Hint { next, reason, to_go: self.to_go(position, made) })
    }

    /// What `next` is for, as the first move of the solution from a position.
    pub(crate) fn reason(&self, from: &GamePosition, solution: &Plan, next: Move) -> Reason {
        match self.table {
            Some(_) => {
                let moves: Vec<Move> = solution.moves_after(0).collect();
                Reason::in_search(&self.setup, from, &moves)
            }
            None => Reason::in_recursion(solution, next),
        }
    }

    /// Checks a saved run: can the solution from `first` pass through `last` after that many moves?
    pub fn is_valid_run(
        &self,
        first: &GamePosition,
        last: &GamePosition,
        length: MoveCount,
    ) -> bool {
        if !self.is_exact() {
            let solution = self.solution(first);
            return length <= solution.length() && solution.position_after(length) == *last;
        }
        let lengths = self.length_from(first).zip(self.length_from(last));
        lengths.is_some_and(|(before, after)| before.checked_sub(length) == Some(after))
            && self.between(first, last).is_none_or(|distance| distance == length)
    }

    /// None at a dead end.
    fn length_from(&self, from: &GamePosition) -> Option<MoveCount> {
        match &self.table {
            Some(table) => table.distance(from),
            None => {
                self.between(from, &self.setup.goal).or_else(|| Some(self.solution(from).length()))
            }
        }
    }

    /// None for the methods that know only the way to the goal.
    fn between(&self, from: &GamePosition, to: &GamePosition) -> Option<MoveCount> {
        match self.setup.method() {
            Method::Classic => Some(classic::distance(from, to)),
            Method::LimitedRoutes => Some(
                limited::steps(self.setup.rules(), from, to).iter().map(|step| step.length()).sum(),
            ),
            Method::Twins => Some(twins::distance(from, to)),
            Method::FourPegs | Method::Search => None,
        }
    }
}

/// None unless the set-up is a whole tower on four pegs.
pub(crate) fn shortest_by_formula(setup: &Setup) -> Option<MoveCount> {
    let is_tower = setup.method() == Method::FourPegs && setup.is_standard();
    is_tower.then(|| four_peg_length(setup.size()))
}

fn needs_search(setup: &Setup) -> bool {
    match setup.method() {
        Method::Search => true,
        Method::FourPegs => setup.size() <= MAX_SEARCHED_SIZE,
        Method::Classic | Method::LimitedRoutes | Method::Twins => false,
    }
}
