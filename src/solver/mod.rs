//! Shortest solutions: by formula on three free pegs, by search elsewhere. No I/O, no threads.

mod hint;
mod iterative;
mod listing;
mod packing;
mod placement;
mod plan;
mod sequence;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod transfer;
mod under_way;

use std::sync::atomic::AtomicBool;

pub use hint::{Hint, Reason};
pub use iterative::Pair;
pub use listing::Listing;
pub use sequence::Sequence;
pub use split::{SplitStep, SplitTask};
pub use transfer::Transfer;
pub use under_way::{Phase, UnderWay};

use crate::puzzle::{Colouring, MoveCount, Position, Rules, Setup};
use packing::Packing;
use placement::Placement;
use plan::Plan;
use table::Table;

/// A search of this many positions takes about a millisecond.
const QUICK_SEARCH: usize = 25_000;

/// Knows a shortest way from any position to the goal of one set-up.
#[derive(Debug)]
pub struct Solver(Method);

#[derive(Debug)]
enum Method {
    Formula { goal: Placement },
    Search(Table),
}

/// Whether the classic recursion holds: three free pegs, and one disk of each size.
pub fn has_formula(setup: &Setup) -> bool {
    setup.rules() == Rules::CLASSIC && setup.puzzle.colouring != Colouring::Twins
}

/// The least number of moves between two positions, where no search is needed to know it.
pub fn distance_by_formula(setup: &Setup, from: &Position, to: &Position) -> Option<MoveCount> {
    has_formula(setup).then(|| plan::distance(&Placement::of(from), &Placement::of(to)))
}

impl Solver {
    /// Takes as long as it takes: seconds, for the largest searches.
    pub fn new(setup: &Setup) -> Self {
        Self::unless_cancelled(setup, &AtomicBool::new(false))
            .expect("nothing else can set the flag")
    }

    /// Whether the solver can be had without a wait that anyone would notice.
    pub fn is_quick(setup: &Setup) -> bool {
        has_formula(setup) || Packing::new(setup).count() <= QUICK_SEARCH
    }

    pub fn at_once(setup: &Setup) -> Option<Self> {
        Self::is_quick(setup).then(|| Self::new(setup))
    }

    pub fn unless_cancelled(setup: &Setup, cancelled: &AtomicBool) -> Option<Self> {
        Some(Self(if has_formula(setup) {
            Method::Formula { goal: Placement::of(&setup.goal) }
        } else {
            Method::Search(Table::build(setup, cancelled)?)
        }))
    }

    /// The least number of moves that reach the goal.
    pub fn distance(&self, from: &Position) -> MoveCount {
        match &self.0 {
            Method::Formula { goal } => plan::distance(&Placement::of(from), goal),
            Method::Search(table) => table.distance(from),
        }
    }

    /// A shortest way to the goal. Saved solver runs are retraced with this, so its choice
    /// between equally short ways must never change.
    pub fn solution(&self, from: &Position) -> Sequence {
        match &self.0 {
            Method::Formula { goal } => Sequence::Planned(Plan::between(Placement::of(from), goal)),
            Method::Search(table) => Sequence::Listed(table.solution(from)),
        }
    }
}
