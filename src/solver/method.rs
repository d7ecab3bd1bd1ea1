//! Chooses the method that suits a set-up.

use std::sync::atomic::AtomicBool;

use super::itinerary::Itinerary;
use super::leg::four_peg_length;
use super::placement::Placement;
use super::plan::{self, Plan};
use super::table::Table;
use super::{Distance, Sequence, frame_stewart, limited, twins};
use crate::puzzle::{Colouring, MAX_SEARCHED_SIZE, MoveCount, Position, Routes, Setup, Size};

/// A search of this many disks takes about a millisecond.
const QUICK_SEARCH: Size = 7;

/// Knows a way from any position to the goal of one set-up.
#[derive(Debug)]
pub struct Solver {
    setup: Setup,
    method: Method,
    shortest: MoveCount,
}

#[derive(Debug)]
enum Method {
    Classic {
        goal: Placement,
    },
    LimitedRoutes,
    Twins,
    Search(Table),
    /// The only one whose way may be longer than the shortest.
    FrameStewart,
}

impl Solver {
    /// Takes as long as it takes: about a second, for the largest search.
    pub fn new(setup: &Setup) -> Self {
        Self::unless_cancelled(setup, &AtomicBool::new(false))
            .expect("nothing else can set the flag")
    }

    /// Whether the solver can be had without a wait that anyone would notice.
    pub fn is_quick(setup: &Setup) -> bool {
        !needs_search(setup) || setup.size() <= QUICK_SEARCH
    }

    pub fn at_once(setup: &Setup) -> Option<Self> {
        Self::is_quick(setup).then(|| Self::new(setup))
    }

    pub fn unless_cancelled(setup: &Setup, cancelled: &AtomicBool) -> Option<Self> {
        let method = match (setup.rules().routes, setup.puzzle.colouring) {
            _ if needs_search(setup) => Method::Search(Table::build(&setup.goal, cancelled)?),
            _ if setup.rules().pegs == 4 => Method::FrameStewart,
            (Routes::Cyclic | Routes::Adjacent, _) => Method::LimitedRoutes,
            (Routes::Free, Colouring::Twins) => Method::Twins,
            (Routes::Free, _) => Method::Classic { goal: Placement::of(&setup.goal) },
        };
        let solver = Self { setup: setup.clone(), method, shortest: 0 };
        Some(Self { shortest: solver.length_from(&setup.start), ..solver })
    }

    /// The length of a shortest solution, if it takes no long search. That is so for every
    /// set-up that keeps records, so a win never waits to be scored.
    pub fn shortest_at_once(setup: &Setup) -> Option<MoveCount> {
        if setup.rules().pegs == 4 && setup.is_standard() {
            return Some(four_peg_length(setup.size()));
        }
        Some(Self::at_once(setup)?.shortest)
    }

    /// From the start to the goal.
    pub fn shortest(&self) -> MoveCount {
        self.shortest
    }

    /// Whether every distance that it gives is exact.
    pub fn is_exact(&self) -> bool {
        !matches!(self.method, Method::FrameStewart)
    }

    /// From a position that was reached in `made` moves.
    pub fn to_go(&self, from: &Position, made: MoveCount) -> Distance {
        let length = self.length_from(from);
        // A bound is exact when no way could be shorter.
        if self.is_exact() || length <= 1 || made + length == self.shortest {
            Distance::Exactly(length)
        } else {
            Distance::AtMost(length)
        }
    }

    /// The best way that it knows to the goal. Saved solver runs are retraced with this, so its
    /// choice between equally short ways must never change.
    pub fn solution(&self, from: &Position) -> Sequence {
        let Setup { goal, .. } = &self.setup;
        let by_legs = |legs| Sequence::Legs(Itinerary::new(from.clone(), legs));
        match &self.method {
            Method::Classic { goal } => Sequence::Planned(Plan::between(Placement::of(from), goal)),
            Method::LimitedRoutes => by_legs(limited::legs(self.setup.rules(), from, goal)),
            Method::Twins if goal.size() <= twins::STEPPED => {
                Sequence::Listed(twins::step_by_step(from, goal))
            }
            Method::Twins => by_legs(twins::legs(from, goal)),
            Method::Search(table) => Sequence::Listed(table.solution(from)),
            Method::FrameStewart => by_legs(frame_stewart::legs(from)),
        }
    }

    /// Whether its solution from `first` can pass through `last` after that many moves.
    pub fn could_run(&self, first: &Position, last: &Position, length: MoveCount) -> bool {
        if !self.is_exact() {
            let solution = self.solution(first);
            return length <= solution.length() && solution.position_after(length) == *last;
        }
        self.length_from(first).checked_sub(length) == Some(self.length_from(last))
            && self.between(first, last).is_none_or(|distance| distance == length)
    }

    fn length_from(&self, from: &Position) -> MoveCount {
        match &self.method {
            Method::Search(table) => table.distance(from),
            _ => {
                self.between(from, &self.setup.goal).unwrap_or_else(|| self.solution(from).length())
            }
        }
    }

    /// None on four pegs.
    fn between(&self, from: &Position, to: &Position) -> Option<MoveCount> {
        match self.method {
            Method::Classic { .. } => {
                Some(plan::distance(&Placement::of(from), &Placement::of(to)))
            }
            Method::LimitedRoutes => Some(
                limited::legs(self.setup.rules(), from, to).iter().map(|leg| leg.length()).sum(),
            ),
            Method::Twins => Some(twins::distance(from, to)),
            Method::Search(_) | Method::FrameStewart => None,
        }
    }
}

fn needs_search(setup: &Setup) -> bool {
    setup.rules().pegs == 4 && setup.size() <= MAX_SEARCHED_SIZE
}
