use std::cmp::Reverse;

use either::Either;

use super::{Listing, Plan};
use crate::puzzle::{Move, MoveCount, Position};

/// Legal moves from some position, which can be entered at any point.
/// A count past the end means the end.
#[derive(Clone, Debug)]
pub enum Sequence {
    Planned(Plan),
    Listed(Listing),
}

impl Sequence {
    pub fn length(&self) -> MoveCount {
        match self {
            Self::Planned(plan) => plan.length(),
            Self::Listed(listing) => listing.moves().len() as MoveCount,
        }
    }

    pub fn position_after(&self, made: MoveCount) -> Position {
        match self {
            Self::Planned(plan) => plan.position_after(made),
            Self::Listed(listing) => listing.position_after(made.min(self.length()) as usize),
        }
    }

    pub fn moves_after(&self, made: MoveCount) -> impl Iterator<Item = Move> {
        match self {
            Self::Planned(plan) => Either::Left(plan.moves_after(made)),
            Self::Listed(listing) => {
                Either::Right(listing.moves()[made.min(self.length()) as usize..].iter().copied())
            }
        }
    }

    /// The first move of the largest disk that moves at all.
    pub(super) fn key_move(&self) -> Option<Move> {
        let candidates = match self {
            Self::Planned(plan) => Either::Left(plan.milestones()),
            Self::Listed(listing) => Either::Right(listing.moves().iter().copied()),
        };
        candidates.min_by_key(|step| Reverse(step.disk.size))
    }
}
