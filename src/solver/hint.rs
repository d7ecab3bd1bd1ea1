//! The best next move, and what it is for.

use std::iter;

use super::{Distance, Plan};
use crate::puzzle::{GamePosition, Move, Peg, Refusal, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub next: Move,
    pub reason: Reason,
    pub to_go: Distance,
}

/// What a move does for the rest of its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// In a recursive solution, each disk makes way for a larger one.
    MakesWay {
        /// The coming move of a larger disk.
        frees: Move,
        /// The first move of the largest disk that has yet to move.
        largest: Move,
    },
    /// In a recursive solution, the disk is the largest that has yet to move.
    IsLargest,
    /// The disk need not move again.
    StaysThere,
    /// The disk lies on the one that makes this coming move.
    Uncovers(Move),
    /// The disk is too small to bear the one that comes to its peg in this move.
    ClearsPeg(Move),
    /// The disk's peg is too full for this coming move.
    MakesRoom(Move),
    /// The disk goes on to this peg.
    PassesOn(Peg),
}

impl Reason {
    /// The reason for the first move of a solution that is made of towers.
    pub(super) fn in_recursion(solution: &Plan, next: Move) -> Self {
        let larger = |step: &Move| solution.first_larger_than(step.disk.size);
        let Some(frees) = larger(&next) else { return Self::IsLargest };
        let largest = iter::successors(Some(frees), larger).last().unwrap_or(frees);
        Self::MakesWay { frees, largest }
    }

    /// A searched solution has no such order. So its other moves are tried with the disk left where
    /// it is, and the first that the rules refuse gives the reason.
    pub(super) fn in_search(
        solution: &Plan,
        next: Move,
        rules: Rules,
        from: &GamePosition,
    ) -> Self {
        let is_same_disk = |step: &Move| step.disk == next.disk;
        let Some(again) = solution.moves_after(1).find(is_same_disk) else {
            return Self::StaysThere;
        };
        let mut position = from.clone();
        for step in solution.moves_after(1).take_while(|step| !is_same_disk(step)) {
            match rules.check_named(&position, step.route, Some(step.disk)) {
                Ok(step) => position.apply(step),
                Err(Refusal::NotOnTop { .. }) => return Self::Uncovers(step),
                Err(_) if step.disk > next.disk => return Self::ClearsPeg(step),
                Err(_) => return Self::MakesRoom(step),
            }
        }
        Self::PassesOn(again.route.to)
    }
}
