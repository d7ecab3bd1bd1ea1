use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Listing;
use super::packing::{Neighbours, Packed, Packing};
use crate::puzzle::{MoveCount, Position, Route, Setup};

/// The distance to the goal from every position, found by one breadth-first search.
#[derive(Debug)]
pub struct Table {
    packing: Packing,
    forwards: Neighbours,
    distances: Distances,
}

impl Table {
    pub fn build(setup: &Setup, cancelled: &AtomicBool) -> Option<Self> {
        let packing = Packing::new(setup);
        let routes: Vec<Route> = setup.rules().allowed_routes().collect();
        // The search starts at the goal, so it takes one-way routes backwards.
        let backwards =
            packing.neighbours(&routes.iter().map(|route| route.reversed()).collect::<Vec<_>>());
        let mut distances = Distances::new(packing.count());
        let mut seen = Seen::new(packing.count());
        let goal = packing.pack(&setup.goal);
        seen.insert(goal);
        let (mut frontier, mut next, mut distance) = (vec![goal], Vec::new(), 0);
        while !frontier.is_empty() {
            if cancelled.load(Ordering::Relaxed) {
                return None;
            }
            for packed in frontier.drain(..) {
                distances.set(packed, distance);
                backwards.visit(packed, |_, neighbour| {
                    if seen.insert(neighbour) {
                        next.push(neighbour);
                    }
                });
            }
            mem::swap(&mut frontier, &mut next);
            distance += 1;
        }
        Some(Self { forwards: packing.neighbours(&routes), packing, distances })
    }

    pub fn distance(&self, from: &Position) -> MoveCount {
        self.distances.get(self.packing.pack(from)).into()
    }

    pub fn solution(&self, from: &Position) -> Listing {
        let mut packed = self.packing.pack(from);
        let moves = (0..self.distances.get(packed)).rev().map(|nearer| {
            let mut first = None;
            self.forwards.visit(packed, |step, neighbour| {
                if first.is_none() && self.distances.get(neighbour) == nearer {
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

/// Long solutions belong to the puzzles with few positions, so the large tables can be narrow.
#[derive(Debug)]
enum Distances {
    Wide(Vec<u32>),
    Narrow(Vec<u16>),
}

impl Distances {
    fn new(count: usize) -> Self {
        if count <= 1 << 20 { Self::Wide(vec![0; count]) } else { Self::Narrow(vec![0; count]) }
    }

    fn get(&self, packed: Packed) -> u32 {
        match self {
            Self::Wide(cells) => cells[packed as usize],
            Self::Narrow(cells) => cells[packed as usize].into(),
        }
    }

    fn set(&mut self, packed: Packed, distance: u32) {
        match self {
            Self::Wide(cells) => cells[packed as usize] = distance,
            Self::Narrow(cells) => {
                cells[packed as usize] = distance.try_into().expect("large puzzles are shallow")
            }
        }
    }
}

/// A bit for each position. Unlike the distances, it fits in the processor's cache.
struct Seen(Vec<u64>);

impl Seen {
    fn new(count: usize) -> Self {
        Self(vec![0; count.div_ceil(64)])
    }

    /// Whether it was new.
    fn insert(&mut self, packed: Packed) -> bool {
        let (word, bit) = (&mut self.0[packed as usize / 64], 1 << (packed % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    }
}
