//! Finds, from the position alone, the tower transfer that the best next move belongs to.

use std::iter;

use super::Transfer;
use super::placement::Placement;
use super::plan::Crossing;
use crate::puzzle::{MoveCount, Peg, Position, Route, Setup, Size};

/// A transfer that is not finished, and how far it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecursiveCall {
    pub transfer: Transfer,
    pub made: MoveCount,
}

/// The three steps of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Clear,
    Cross,
    Follow,
}

impl RecursiveCall {
    /// The tallest such transfer. There is none at the goal, under other rules, or when a
    /// disk moves on its own to a goal that is not a tower.
    pub fn find(setup: &Setup, position: &Position) -> Option<Self> {
        if !setup.is_classic() {
            return None;
        }
        let [start, now, goal] = [&setup.start, position, &setup.goal].map(Placement::of);
        let crossing = Crossing::shortest(&now, &goal)?;
        let (largest, peg) = if crossing.size <= goal.top_tower() {
            (goal.top_tower(), goal[1])
        } else {
            (crossing.size - 1, crossing.clearing())
        };
        now.targets(largest, peg).find_map(|(size, to)| {
            // A disk that has already crossed is taken to have come from where it started.
            let from = [now[size], start[size]].into_iter().find(|&from| from != to)?;
            Self::matching(&now, size, from, to)
        })
    }

    fn matching(now: &Placement, size: Size, from: Peg, to: Peg) -> Option<Self> {
        let transfer = Transfer::tower(size, Route::new(from, to));
        let to_go = now.moves_to_gather(size, to);
        let made = transfer.length() - to_go;
        let on_its_path = transfer.pegs_after(made).all(|(size, peg)| now[size] == peg);
        (to_go > 0 && on_its_path).then_some(Self { transfer, made })
    }

    pub fn phase(self) -> Phase {
        match self.made.cmp(&(self.transfer.length() / 2)) {
            std::cmp::Ordering::Less => Phase::Clear,
            std::cmp::Ordering::Equal => Phase::Cross,
            std::cmp::Ordering::Greater => Phase::Follow,
        }
    }

    /// The recursive call that this one is waiting for.
    pub fn inner(self) -> Option<Self> {
        let Transfer { largest, route, .. } = self.transfer;
        let (route, made) = match self.phase() {
            Phase::Clear => (Route::new(route.from, route.spare()), self.made),
            Phase::Cross => return None,
            Phase::Follow => {
                (Route::new(route.spare(), route.to), self.made - self.transfer.length() / 2 - 1)
            }
        };
        Some(Self { transfer: Transfer::tower(largest - 1, route), made })
    }

    /// The call that makes the next move.
    pub fn innermost(self) -> Self {
        self.call_stack().last().unwrap_or(self)
    }

    /// From this call down to the one that makes the next move.
    pub fn call_stack(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |call| call.inner())
    }
}
