//! Positions as small dense numbers, for the search.
//!
//! The disks of one size lie in one of a few *ways*: 3 or 4 for a single disk, 12 for twins.
//! A position is a number with a digit for each size, the smallest size lowest.

use crate::puzzle::{Disk, Move, Peg, Position, Route, Routes, Rules, Setup, Size};

pub type Packed = u32;

/// A set of pegs, a bit for each.
type Pegs = u8;

#[derive(Debug)]
pub struct Packing {
    /// Each way, as a position of the disks of size 1 alone.
    ways: Vec<Position>,
    size: Size,
}

/// The moves between packed positions, along some set of routes.
#[derive(Debug)]
pub struct Neighbours {
    ways: Vec<Way>,
    size: Size,
    all_pegs: Pegs,
}

#[derive(Debug)]
struct Way {
    occupied: Pegs,
    hops: Vec<Hop>,
}

/// A move that is legal unless a smaller disk is on one of its two pegs.
#[derive(Debug)]
struct Hop {
    needs: Pegs,
    to_way: Packed,
    step: Move,
}

impl Packing {
    pub fn new(setup: &Setup) -> Self {
        let free = Rules { routes: Routes::Free, ..setup.rules() };
        let mut ways = vec![layer(&setup.goal, 1)];
        let mut explored = 0;
        while let Some(way) = ways.get(explored).cloned() {
            for (_, next) in successors(&way, free.allowed_routes()) {
                if !ways.contains(&next) {
                    ways.push(next);
                }
            }
            explored += 1;
        }
        Self { ways, size: setup.size() }
    }

    /// How many positions there are.
    pub fn count(&self) -> usize {
        self.ways.len().pow(self.size.into())
    }

    pub fn pack(&self, position: &Position) -> Packed {
        let digits = (1..=self.size).rev().map(|size| self.digit(position, size));
        digits.fold(0, |packed, digit| packed * self.ways.len() as Packed + digit)
    }

    pub fn neighbours(&self, routes: &[Route]) -> Neighbours {
        let way = |way: &Position| Way {
            occupied: set_of(way.disks().map(|(_, peg)| peg)),
            hops: successors(way, routes.iter().copied())
                .map(|(step, next)| Hop {
                    needs: set_of([step.route.from, step.route.to]),
                    to_way: self.digit(&next, 1),
                    step,
                })
                .collect(),
        };
        Neighbours {
            ways: self.ways.iter().map(way).collect(),
            size: self.size,
            all_pegs: set_of(self.ways[0].pegs()),
        }
    }

    fn digit(&self, position: &Position, size: Size) -> Packed {
        let digit = self.ways.iter().position(|way| way.disks().eq(layer_disks(position, size)));
        digit.expect("every way that one size can lie in is listed") as Packed
    }
}

impl Neighbours {
    /// Visits each legal move and the position that it leads to, smallest disks first.
    pub fn visit(&self, packed: Packed, mut visit: impl FnMut(Move, Packed)) {
        let base = self.ways.len() as Packed;
        let (mut digits, mut place_value, mut free) = (packed, 1, self.all_pegs);
        for size in 1..=self.size {
            let digit = digits % base;
            let way = &self.ways[digit as usize];
            for hop in way.hops.iter().filter(|hop| hop.needs & free == hop.needs) {
                let step = Move { disk: Disk { size, ..hop.step.disk }, ..hop.step };
                visit(step, packed - digit * place_value + hop.to_way * place_value);
            }
            free &= !way.occupied;
            if free.count_ones() < 2 {
                break;
            }
            digits /= base;
            place_value *= base;
        }
    }
}

fn set_of(pegs: impl IntoIterator<Item = Peg>) -> Pegs {
    pegs.into_iter().fold(0, |set, peg| set | 1 << peg.0)
}

/// The disks of one size, shrunk to size 1.
fn layer_disks(position: &Position, size: Size) -> impl Iterator<Item = (Disk, Peg)> {
    position
        .disks()
        .filter(move |(disk, _)| disk.size == size)
        .map(|(disk, peg)| (Disk { size: 1, ..disk }, peg))
}

fn layer(position: &Position, size: Size) -> Position {
    Position::stacked(position.peg_count(), layer_disks(position, size))
}

fn successors(
    way: &Position,
    routes: impl Iterator<Item = Route>,
) -> impl Iterator<Item = (Move, Position)> {
    routes.filter_map(|route| {
        let step = Move { disk: way.top(route.from)?, route };
        let mut next = way.clone();
        next.apply(step);
        Some((step, next))
    })
}
