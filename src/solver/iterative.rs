//! The iterative solution:
//!
//! ```text
//! until every disk is on Destination, make the one legal move between each pair in turn
//!   even disk count: Source–Auxiliary, Source–Destination, Auxiliary–Destination
//!   odd disk count:  Source–Destination, Source–Auxiliary, Auxiliary–Destination
//! ```

use crate::puzzle::{Disk, DiskSize, Move, Peg, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    SourceAuxiliary,
    SourceDestination,
    AuxiliaryDestination,
}

impl Pair {
    /// The order in which the rule takes the pairs.
    pub fn in_turn(disk_count: DiskSize) -> [Self; 3] {
        if disk_count.is_multiple_of(2) {
            [Self::SourceAuxiliary, Self::SourceDestination, Self::AuxiliaryDestination]
        } else {
            [Self::SourceDestination, Self::SourceAuxiliary, Self::AuxiliaryDestination]
        }
    }

    /// The two pegs, for a tower that takes this route.
    pub fn pegs(self, route: Route) -> (Peg, Peg) {
        match self {
            Self::SourceAuxiliary => (route.from, route.spare()),
            Self::SourceDestination => (route.from, route.to),
            Self::AuxiliaryDestination => (route.spare(), route.to),
        }
    }
}

/// The moves that carry one tower, made by the rule.
#[derive(Clone, Debug)]
pub struct Iterative {
    source: Stack,
    auxiliary: Stack,
    destination: Stack,
    /// The pair that is due comes first.
    pairs: [Pair; 3],
}

impl Iterative {
    /// The solution for a tower of `height` sizes in a row, from `smallest` up.
    pub fn new(smallest: DiskSize, height: DiskSize, route: Route, spare: Peg) -> Self {
        let disks = (((1_u128 << height) - 1) << (smallest - 1)) as u64;
        Self {
            source: Stack { peg: route.from, disks },
            auxiliary: Stack { peg: spare, disks: 0 },
            destination: Stack { peg: route.to, disks: 0 },
            pairs: Pair::in_turn(height),
        }
    }
}

impl Iterator for Iterative {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let Self { source, auxiliary, destination, pairs } = self;
        if source.disks == 0 && auxiliary.disks == 0 {
            return None;
        }
        let [due, second, third] = *pairs;
        *pairs = [second, third, due];
        Some(match due {
            Pair::SourceAuxiliary => one_legal_move(source, auxiliary),
            Pair::SourceDestination => one_legal_move(source, destination),
            Pair::AuxiliaryDestination => one_legal_move(auxiliary, destination),
        })
    }
}

#[derive(Clone, Debug)]
struct Stack {
    peg: Peg,
    /// A bit for each size, the smallest lowest.
    disks: u64,
}

/// The smallest disk on either peg is on top of one, and fits on the other.
#[inline]
fn one_legal_move(a: &mut Stack, b: &mut Stack) -> Move {
    let either = a.disks | b.disks;
    let smallest = either & either.wrapping_neg();
    let route =
        if a.disks & smallest != 0 { Route::new(a.peg, b.peg) } else { Route::new(b.peg, a.peg) };
    a.disks ^= smallest;
    b.disks ^= smallest;
    Move { disk: Disk::plain(smallest.trailing_zeros() as DiskSize + 1), route }
}
