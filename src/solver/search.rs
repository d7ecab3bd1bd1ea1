//! The general search: the distance to the goal from every position, on any board.

use std::mem;

use super::packed::{Packed, PackedRules, pack};
use super::step::Step;
use crate::puzzle::{GamePosition, MoveCount, Rules};

const UNSEEN: u8 = u8::MAX;
const BASE: u16 = UNSEEN as u16;

#[derive(Debug)]
pub struct DistanceTable {
    forwards: PackedRules,
    /// Each distance is `high * BASE + low`. With free routes every `high` is 0, so its pages are
    /// never written and take no memory.
    low: Vec<u8>,
    high: Vec<u8>,
}

impl DistanceTable {
    /// One breadth-first search, backwards from the goal.
    pub fn build(rules: Rules, goal: &GamePosition) -> Self {
        let (size, backwards) = (goal.size(), PackedRules::backwards(rules, goal.size()));
        let (mut low, mut high) = (vec![UNSEEN; 1 << (2 * size)], vec![0; 1 << (2 * size)]);
        low[pack(goal) as usize] = 0;
        let (mut frontier, mut next, mut distance) = (vec![pack(goal)], Vec::new(), 0);
        while !frontier.is_empty() {
            distance += 1;
            let [high_digit, low_digit] =
                [distance / BASE, distance % BASE].map(|digit| digit as u8);
            for packed in frontier.drain(..) {
                backwards.visit_neighbours(packed, |_, neighbour| {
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
        Self { forwards: PackedRules::forwards(rules, size), low, high }
    }

    /// None if the goal can't be reached.
    pub fn distance(&self, from: &GamePosition) -> Option<MoveCount> {
        self.distance_of(pack(from)).map(MoveCount::from)
    }

    /// Always takes the smallest disk, and then the leftmost peg, that bring the goal nearer.
    pub fn steps(&self, from: &GamePosition) -> Vec<Step> {
        let mut packed = pack(from);
        let steps = (0..self.distance_of(packed).unwrap_or(0)).rev().map(|nearer| {
            let mut first = None;
            self.forwards.visit_neighbours(packed, |route, neighbour| {
                if first.is_none() && self.distance_of(neighbour) == Some(nearer) {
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

    fn distance_of(&self, packed: Packed) -> Option<u16> {
        let [high, low] = [self.high[packed as usize], self.low[packed as usize]];
        (low != UNSEEN).then(|| u16::from(high) * BASE + u16::from(low))
    }
}
