//! The shortest way between two positions when some routes are closed.
//!
//! The largest disk never returns to a peg, so the routes leave it just one way: straight
//! across, or by the spare peg. Before each of its moves the smaller disks gather out of the way.

use super::placement::Placement;
use super::step::{Step, TowerMethod};
use crate::puzzle::{DiskSize, GamePosition, Peg, Route, Routes, Rules};

/// Where the smaller disks are, or are to be.
#[derive(Clone, Copy)]
enum End<'a> {
    As(&'a Placement),
    Tower(Peg),
}

impl End<'_> {
    fn peg_of(self, size: DiskSize) -> Peg {
        match self {
            Self::As(placement) => placement[size],
            Self::Tower(peg) => peg,
        }
    }
}

pub fn steps(rules: Rules, start: &GamePosition, goal: &GamePosition) -> Vec<Step> {
    let (start, goal, mut steps) = (Placement::of(start), Placement::of(goal), Vec::new());
    join(rules, start.size, End::As(&start), End::As(&goal), &mut steps);
    steps
}

/// Adds the steps that take the disks up to `size` from one end to the other.
fn join(rules: Rules, size: DiskSize, start: End, goal: End, steps: &mut Vec<Step>) {
    let Some(size) = (1..=size).rev().find(|&size| start.peg_of(size) != goal.peg_of(size)) else {
        return;
    };
    let route @ Route { from, to } = Route::new(start.peg_of(size), goal.peg_of(size));
    if let (End::Tower(_), End::Tower(_)) = (start, goal) {
        let method = if rules.routes == Routes::CYCLIC {
            TowerMethod::Cyclic
        } else {
            TowerMethod::Adjacent
        };
        return steps.push(method.tower(size, from, to));
    }
    let by_spare = [Route::new(from, route.spare()), Route::new(route.spare(), to)];
    let mut smaller = start;
    for &hop in if rules.allow(route) { std::slice::from_ref(&route) } else { &by_spare } {
        join(rules, size - 1, smaller, End::Tower(hop.spare()), steps);
        steps.push(Step::Move(hop));
        smaller = End::Tower(hop.spare());
    }
    join(rules, size - 1, smaller, goal, steps);
}
