use std::iter;

use super::{Distance, Solver};
use crate::puzzle::{Move, MoveCount, Position};

/// The best next move, and what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub next: Move,
    /// The coming move of a larger disk, for which `next` makes way.
    pub frees: Option<Move>,
    /// The first move of the largest disk that has yet to move. Everything before it makes way.
    pub key: Move,
    pub to_go: Distance,
}

impl Solver {
    /// For a position that was reached in `made` moves. None at the goal.
    pub fn hint(&self, position: &Position, made: MoveCount) -> Option<Hint> {
        let solution = self.solution(position);
        let larger = |step: &Move| solution.first_larger_than(step.disk.size);
        let next = solution.moves_after(0).next()?;
        let frees = larger(&next);
        let key = iter::successors(frees, larger).last().unwrap_or(next);
        Some(Hint { next, frees, key, to_go: self.to_go(position, made) })
    }
}
