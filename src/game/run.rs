use std::sync::OnceLock;

use crate::puzzle::{GamePosition, Move, MoveCount, MoveLog};
use crate::solver::{Plan, Solver};

/// Any number of moves that were not the player's. A run undoes as one step.
#[derive(Clone, Debug)]
pub struct Run {
    pub first: GamePosition,
    pub last: GamePosition,
    pub length: MoveCount,
    source: Source,
}

/// Where a run's moves come from. They may go on beyond the run's end, if the player took over.
#[derive(Clone, Debug)]
enum Source {
    /// The plan of a saved run is worked out only when someone steps into the run.
    Solver(OnceLock<Plan>),
    MoveList(MoveLog),
}

impl Run {
    /// A solver run that is known only by its first and last position.
    pub fn between(first: GamePosition, last: GamePosition, length: MoveCount) -> Self {
        Self { first, last, length, source: Source::Solver(OnceLock::new()) }
    }

    pub(super) fn of_plan(plan: Plan) -> Self {
        let length = plan.length();
        let [first, last] = [0, length].map(|made| plan.position_after(made));
        Self { first, last, length, source: Source::Solver(plan.into()) }
    }

    pub(super) fn of_move_list(log: MoveLog) -> Self {
        let [first, last] = [0, log.len()].map(|made| log.position_after(made));
        Self { first, last, length: log.len() as MoveCount, source: Source::MoveList(log) }
    }

    pub fn is_move_list(&self) -> bool {
        matches!(self.source, Source::MoveList(_))
    }

    pub(super) fn position_after(&self, made: MoveCount, solver: &Solver) -> GamePosition {
        match &self.source {
            _ if made == self.length => self.last.clone(),
            Source::MoveList(log) => log.position_after(made as usize),
            Source::Solver(plan) => self.plan(plan, solver).position_after(made),
        }
    }

    pub(super) fn moves_after(
        &self,
        made: MoveCount,
        solver: &Solver,
    ) -> Box<dyn Iterator<Item = Move> + '_> {
        let left = usize::try_from(self.length - made).unwrap_or(usize::MAX);
        match &self.source {
            Source::MoveList(log) => Box::new(log.moves_after(made as usize).take(left)),
            Source::Solver(plan) => Box::new(self.plan(plan, solver).moves_after(made).take(left)),
        }
    }

    fn plan<'a>(&self, plan: &'a OnceLock<Plan>, solver: &Solver) -> &'a Plan {
        plan.get_or_init(|| solver.solution(&self.first))
    }
}
