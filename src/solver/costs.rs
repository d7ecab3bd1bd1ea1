//! A table of what it costs to reach one goal, where the caller says what each move costs.

use std::mem;

use super::packed::{Packed, PackedRules, moved_disk, pack};
use crate::puzzle::{DiskSize, GamePosition, MoveCount, Route};

/// The cost of a position from which there is no way.
const NEVER: u16 = u16::MAX;

pub struct CostTable {
    costs: Vec<u16>,
}

impl CostTable {
    /// A table in which only the goal has a cost, which is 0.
    pub fn new(goal: &GamePosition) -> Self {
        let mut costs = vec![NEVER; 1 << (2 * goal.size())];
        costs[pack(goal) as usize] = 0;
        Self { costs }
    }

    /// None if there is no way from the position.
    pub fn cost(&self, from: &GamePosition) -> Option<MoveCount> {
        Some(self.costs[pack(from) as usize]).filter(|&cost| cost != NEVER).map(Into::into)
    }

    /// Gives each position the least cost of a shortest way to any of `ends`, whose own costs count too.
    pub fn add_ways_to(
        &mut self,
        ends: Vec<Packed>,
        backwards: PackedRules,
        cost_of_move: impl Fn(DiskSize, Route) -> u16,
    ) {
        let costs = &mut self.costs;
        let (mut depths, mut depth) = (vec![NEVER; costs.len()], 0);
        let (mut frontier, mut next) = (ends, Vec::new());
        frontier.iter().for_each(|&packed| depths[packed as usize] = 0);
        while !frontier.is_empty() {
            depth += 1;
            for packed in frontier.drain(..) {
                backwards.visit_neighbours(packed, |back, before| {
                    let step = cost_of_move(moved_disk(before, packed), back.reversed());
                    let (index, cost) =
                        (before as usize, costs[packed as usize].saturating_add(step));
                    if depths[index] == NEVER {
                        (depths[index], costs[index]) = (depth, cost);
                        next.push(before);
                    } else if depths[index] == depth {
                        costs[index] = costs[index].min(cost);
                    }
                });
            }
            mem::swap(&mut frontier, &mut next);
        }
    }
}
