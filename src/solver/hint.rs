use super::{Solver, has_formula};
use crate::puzzle::{Move, MoveCount, Position, Setup};

/// The best next move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub next: Move,
    /// The first move of the largest disk that has yet to move. Everything before it makes way.
    pub key: Move,
    pub reason: Reason,
    pub to_go: MoveCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The key move can be made now.
    WayIsClear,
    /// All the smaller disks must first gather on the key move's spare peg.
    SmallerDisksGather,
    /// The search found it; there is no simpler account.
    MakesWay,
}

impl Solver {
    /// None at the goal.
    pub fn hint(&self, setup: &Setup, position: &Position) -> Option<Hint> {
        let solution = self.solution(position);
        let next = solution.moves_after(0).next()?;
        let key = solution.key_move()?;
        let reason = if next == key {
            Reason::WayIsClear
        } else if has_formula(setup) {
            Reason::SmallerDisksGather
        } else {
            Reason::MakesWay
        };
        Some(Hint { next, key, reason, to_go: solution.length() })
    }
}
