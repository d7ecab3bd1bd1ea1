//! Four pegs by search: the distance to the goal from every position.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Listing;
use crate::puzzle::{Disk, Move, MoveCount, Peg, Position, Route, Size};

/// A position as two bits for each disk's peg, the smallest disk lowest.
type Packed = u32;

const UNSEEN: u8 = u8::MAX;

#[derive(Debug)]
pub struct Table {
    size: Size,
    /// No two positions of the sizes that are searched lie even 100 moves apart.
    distances: Vec<u8>,
}

impl Table {
    /// One breadth-first search from the goal.
    pub fn build(goal: &Position, cancelled: &AtomicBool) -> Option<Self> {
        let size = goal.size();
        let mut distances = vec![UNSEEN; 1 << (2 * size)];
        distances[pack(goal) as usize] = 0;
        let (mut frontier, mut next, mut distance) = (vec![pack(goal)], Vec::new(), 0);
        while !frontier.is_empty() {
            if cancelled.load(Ordering::Relaxed) {
                return None;
            }
            distance += 1;
            for packed in frontier.drain(..) {
                visit_neighbours(packed, size, |_, neighbour| {
                    if distances[neighbour as usize] == UNSEEN {
                        distances[neighbour as usize] = distance;
                        next.push(neighbour);
                    }
                });
            }
            mem::swap(&mut frontier, &mut next);
        }
        Some(Self { size, distances })
    }

    pub fn distance(&self, from: &Position) -> MoveCount {
        self.distances[pack(from) as usize].into()
    }

    pub fn solution(&self, from: &Position) -> Listing {
        let mut packed = pack(from);
        let moves = (0..self.distances[packed as usize]).rev().map(|nearer| {
            let mut first = None;
            visit_neighbours(packed, self.size, |step, neighbour| {
                if first.is_none() && self.distances[neighbour as usize] == nearer {
                    first = Some((step, neighbour));
                }
            });
            let (step, neighbour) =
                first.expect("a position is reached from one that is a move nearer");
            packed = neighbour;
            step
        });
        Listing::new(from, moves.collect())
    }
}

fn pack(position: &Position) -> Packed {
    position.disks().map(|(disk, peg)| (peg.index() as Packed) << (2 * (disk.size - 1))).sum()
}

/// Visits each legal move and the position that it leads to, smallest disk first.
fn visit_neighbours(packed: Packed, largest: Size, mut visit: impl FnMut(Move, Packed)) {
    // A bit for each peg that holds no smaller disk.
    let mut free = 0b1111_u8;
    for size in 1..=largest {
        let shift = 2 * (size - 1);
        let from = (packed >> shift & 3) as usize;
        if free & 1 << from == 0 {
            continue;
        }
        free &= !(1 << from);
        for to in (0..4).filter(|to| free & 1 << to != 0) {
            let route = Route::new(Peg::ALL[from], Peg::ALL[to]);
            visit(
                Move { disk: Disk::plain(size), route },
                packed ^ ((from ^ to) as Packed) << shift,
            );
        }
        if free.count_ones() < 2 {
            break;
        }
    }
}
