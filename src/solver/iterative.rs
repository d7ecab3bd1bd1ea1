//! The iterative solution:
//!
//! ```text
//! until every disk is on Destination, make the one legal move between each pair in turn
//!   even disk count: Source–Auxiliary, Source–Destination, Auxiliary–Destination
//!   odd disk count:  Source–Destination, Source–Auxiliary, Auxiliary–Destination
//! ```

use super::Transfer;
use crate::puzzle::{Disk, Move, MoveCount, Peg, Route, Size};

/// The three pairs of pegs, in the order in which the rule takes them.
pub fn pairs_in_turn(transfer: Transfer) -> [(Peg, Peg); 3] {
    let Route { from: source, to: destination } = transfer.route;
    let auxiliary = transfer.route.spare();
    if transfer.height().is_multiple_of(2) {
        [(source, auxiliary), (source, destination), (auxiliary, destination)]
    } else {
        [(source, destination), (source, auxiliary), (auxiliary, destination)]
    }
}

/// The moves of a transfer, stepped by the rule.
#[derive(Clone, Debug)]
pub struct Iterative {
    stacks: [Stack; 3],
    every_disk: Stack,
    destination: Peg,
    pairs: [(Peg, Peg); 3],
    turn: usize,
}

impl Iterative {
    /// Takes up a transfer of which `made` moves have been made.
    pub fn after(transfer: Transfer, made: MoveCount) -> Self {
        let mut stacks = [Stack::default(); 3];
        let mut every_disk = Stack::default();
        for (size, peg) in transfer.pegs_after(made) {
            stacks[peg.index()].push(size);
            every_disk.push(size);
        }
        Self {
            stacks,
            every_disk,
            destination: transfer.route.to,
            pairs: pairs_in_turn(transfer),
            turn: (made % 3) as usize,
        }
    }

    fn one_legal_move(&mut self, a: Peg, b: Peg) -> Move {
        let a_is_smaller = self.stacks[a.index()].top() < self.stacks[b.index()].top();
        let (from, to) = if a_is_smaller { (a, b) } else { (b, a) };
        let size = self.stacks[from.index()].pop();
        self.stacks[to.index()].push(size);
        Move { disk: Disk::plain(size), route: Route::new(from, to) }
    }
}

impl Iterator for Iterative {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        if self.stacks[self.destination.index()] == self.every_disk {
            return None;
        }
        let (a, b) = self.pairs[self.turn];
        self.turn = (self.turn + 1) % 3;
        Some(self.one_legal_move(a, b))
    }
}

/// The disks on one peg, a bit for each size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Stack(u64);

impl Stack {
    /// The smallest size. An empty peg counts as larger than any disk.
    fn top(self) -> Size {
        self.0.trailing_zeros() as Size + 1
    }

    fn push(&mut self, size: Size) {
        self.0 |= 1 << (size - 1);
    }

    fn pop(&mut self) -> Size {
        let size = self.top();
        self.0 &= self.0 - 1;
        size
    }
}
