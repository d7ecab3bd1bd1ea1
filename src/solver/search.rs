//! The general search: the distance to the goal from every position, under any pegs and routes.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};

use super::step::Step;
use crate::puzzle::{MoveCount, Peg, Position, Route, Rules, Size};

/// A position as two bits for each disk's peg, the smallest disk lowest.
type Packed = u32;

/// For each peg, a bit for each peg that a disk may go to from there.
type Exits = [u8; 4];

const UNSEEN: u8 = u8::MAX;
const BASE: u16 = UNSEEN as u16;

#[derive(Debug)]
pub struct DistanceTable {
    size: Size,
    exits: Exits,
    /// Each distance is `high * BASE + low`. With free routes every `high` is 0, so its pages are
    /// never written and take no memory.
    low: Vec<u8>,
    high: Vec<u8>,
}

impl DistanceTable {
    /// One breadth-first search, backwards from the goal. None if it is cancelled.
    pub fn build(rules: Rules, goal: &Position, cancelled: &AtomicBool) -> Option<Self> {
        let (size, backwards) = (goal.size(), exits(rules.allowed_routes().map(Route::reversed)));
        let (mut low, mut high) = (vec![UNSEEN; 1 << (2 * size)], vec![0; 1 << (2 * size)]);
        low[pack(goal) as usize] = 0;
        let (mut frontier, mut next, mut distance) = (vec![pack(goal)], Vec::new(), 0);
        while !frontier.is_empty() {
            if cancelled.load(Ordering::Relaxed) {
                return None;
            }
            distance += 1;
            let [high_digit, low_digit] =
                [distance / BASE, distance % BASE].map(|digit| digit as u8);
            for packed in frontier.drain(..) {
                visit_neighbours(packed, size, backwards, |_, neighbour| {
                    if low[neighbour as usize] == UNSEEN {
                        low[neighbour as usize] = low_digit;
                        next.push(neighbour);
                    }
                });
            }
            if high_digit > 0 {
                next.iter().for_each(|&packed| high[packed as usize] = high_digit);
            }
            mem::swap(&mut frontier, &mut next);
        }
        Some(Self { size, exits: exits(rules.allowed_routes()), low, high })
    }

    pub fn distance(&self, from: &Position) -> MoveCount {
        self.distance_of(pack(from)).into()
    }

    /// Always takes the smallest disk, and then the leftmost peg, that bring the goal nearer.
    pub fn steps(&self, from: &Position) -> Vec<Step> {
        let mut packed = pack(from);
        let steps = (0..self.distance_of(packed)).rev().map(|nearer| {
            let mut first = None;
            visit_neighbours(packed, self.size, self.exits, |route, neighbour| {
                if first.is_none() && self.distance_of(neighbour) == nearer {
                    first = Some((route, neighbour));
                }
            });
            let (route, neighbour) =
                first.expect("a position is reached from one that is a move nearer");
            packed = neighbour;
            Step::Move(route)
        });
        steps.collect()
    }

    fn distance_of(&self, packed: Packed) -> u16 {
        u16::from(self.high[packed as usize]) * BASE + u16::from(self.low[packed as usize])
    }
}

fn exits(routes: impl Iterator<Item = Route>) -> Exits {
    let mut exits = Exits::default();
    routes.for_each(|Route { from, to }| exits[from.index()] |= 1 << to.index());
    exits
}

fn pack(position: &Position) -> Packed {
    position.disks().map(|(disk, peg)| (peg.index() as Packed) << (2 * (disk.size - 1))).sum()
}

/// Visits each legal move and the position that it leads to, smallest disk first.
fn visit_neighbours(
    packed: Packed,
    largest: Size,
    exits: Exits,
    mut visit: impl FnMut(Route, Packed),
) {
    // A bit for each peg that holds no smaller disk.
    let mut free = 0b1111_u8;
    for size in 1..=largest {
        let shift = 2 * (size - 1);
        let from = (packed >> shift & 3) as usize;
        if free & 1 << from == 0 {
            continue;
        }
        free &= !(1 << from);
        for to in (0..4).filter(|to| free & exits[from] & 1 << to != 0) {
            let route = Route::new(Peg::ALL[from], Peg::ALL[to]);
            visit(route, packed ^ ((from ^ to) as Packed) << shift);
        }
        if free.count_ones() < 2 {
            break;
        }
    }
}
