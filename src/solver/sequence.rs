use std::cmp::Reverse;
use std::ops::Range;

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

    /// Folds a part of the moves. It is several times as fast as [`Self::moves_after`], because
    /// the solver and `fold` are compiled into one loop.
    pub fn fold<T>(&self, part: Range<MoveCount>, start: T, fold: impl FnMut(T, Move) -> T) -> T {
        match self {
            Self::Planned(plan) => plan.fold(part, start, fold),
            Self::Listed(listing) => listing.moves()[part.start as usize..part.end as usize]
                .iter()
                .copied()
                .fold(start, fold),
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
