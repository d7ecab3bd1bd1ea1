use std::ops::Range;

use super::Listing;
use super::itinerary::Itinerary;
use super::plan::Plan;
use crate::puzzle::{Move, MoveCount, Position, Size};

/// Legal moves from some position, which can be entered at any point.
/// A count past the end means the end.
#[derive(Clone, Debug)]
pub enum Sequence {
    Planned(Plan),
    Legs(Itinerary),
    Listed(Listing),
}

impl Sequence {
    pub fn length(&self) -> MoveCount {
        match self {
            Self::Planned(plan) => plan.length(),
            Self::Legs(itinerary) => itinerary.length(),
            Self::Listed(listing) => listing.moves().len() as MoveCount,
        }
    }

    pub fn position_after(&self, made: MoveCount) -> Position {
        match self {
            Self::Planned(plan) => plan.position_after(made),
            Self::Legs(itinerary) => itinerary.position_after(made),
            Self::Listed(listing) => listing.position_after(made.min(self.length()) as usize),
        }
    }

    pub fn moves_after(&self, made: MoveCount) -> Box<dyn Iterator<Item = Move> + '_> {
        match self {
            Self::Planned(plan) => Box::new(plan.moves_after(made)),
            Self::Legs(itinerary) => Box::new(itinerary.moves_after(made)),
            Self::Listed(listing) => {
                Box::new(listing.moves()[made.min(self.length()) as usize..].iter().copied())
            }
        }
    }

    /// Folds a part of the moves. For the classic rules it is several times as fast as
    /// [`Self::moves_after`], because the solver and `fold` are compiled into one loop.
    pub fn fold<T>(&self, part: Range<MoveCount>, start: T, fold: impl FnMut(T, Move) -> T) -> T {
        match self {
            Self::Planned(plan) => plan.fold(part, start, fold),
            _ => self
                .moves_after(part.start)
                .take((part.end - part.start) as usize)
                .fold(start, fold),
        }
    }

    /// The first move of a disk that is larger than this size.
    pub(super) fn first_larger_than(&self, size: Size) -> Option<Move> {
        match self {
            Self::Planned(plan) => plan.first_larger_than(size),
            Self::Legs(itinerary) => itinerary.first_larger_than(size),
            Self::Listed(listing) => {
                listing.moves().iter().copied().find(|step| step.disk.size > size)
            }
        }
    }
}
