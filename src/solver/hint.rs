//! The best next move, and what it is for.

use std::iter;

use super::{Distance, Obstacle, Plan};
use crate::puzzle::{GamePosition, Move, Peg, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub next: Move,
    pub reason: Reason,
    pub to_go: Distance,
}

/// What a move does for the rest of its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// If the disk stayed where it is, it would meet this obstacle.
    Avoids(Obstacle),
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

    /// The reason for the first of the moves that lead from a position to the goal. A searched
    /// solution has no towers, so the reason is whatever would go wrong if the disk stayed.
    pub(super) fn in_search(setup: &Setup, before: &GamePosition, moves: &[Move]) -> Self {
        let (next, later) = moves.split_first().expect("only a move has a reason");
        let Some(again) = later.iter().find(|step| step.disk == next.disk) else {
            return Self::StaysThere;
        };
        let mut after = before.clone();
        after.apply(*next);
        let obstacle = Obstacle::at(next.route.from, next.disk, setup, after, later);
        obstacle.map_or(Self::PassesOn(again.route.to), Self::Avoids)
    }
}
