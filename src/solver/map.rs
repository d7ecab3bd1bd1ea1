//! All positions on three pegs, laid out as a Sierpiński triangle in which a move is one step.

use super::placement::Placement;
use super::step::TowerMethod;
use crate::puzzle::{DiskSize, GamePosition, MoveCount, Peg, Routes, Rules};

/// A point of the map, in steps from the first peg's corner: along the base, which ends at the
/// third peg's, and up the left side, which ends at the second peg's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dot {
    pub along: u16,
    pub up: u16,
}

/// The map of the largest disks alone. The smaller ones move within one of its dots.
#[derive(Clone, Debug, PartialEq)]
pub struct PositionMap {
    pub depth: DiskSize,
    /// Every move that the rules allow.
    pub steps: Vec<(Dot, Dot)>,
}

impl PositionMap {
    pub fn new(rules: Rules, depth: DiskSize) -> Self {
        let mut steps = Vec::new();
        for number in 0..3_usize.pow(depth.into()) {
            let peg_of = |size: DiskSize| Peg::ALL[number / 3_usize.pow((size - 1).into()) % 3];
            let here = GamePosition::of_plain_disks(3, depth, peg_of);
            for step in rules.legal_moves(&here) {
                let mut next = here.clone();
                next.apply(step);
                if step.route.from < step.route.to || !rules.allow(step.route.reversed()) {
                    steps.push((dot(&here, depth), dot(&next, depth)));
                }
            }
        }
        Self { depth, steps }
    }

    /// The steps from one corner to another.
    pub fn side(&self) -> u16 {
        (1 << self.depth) - 1
    }

    pub fn dot(&self, position: &GamePosition) -> Dot {
        dot(position, self.depth)
    }

    /// A shortest solution stays on a dot for at least this many moves, but at its two ends.
    pub fn least_stay(&self, rules: Rules, size: DiskSize) -> MoveCount {
        let method = match rules.routes {
            Routes::CYCLIC => TowerMethod::Cyclic,
            Routes::ADJACENT => TowerMethod::Adjacent,
            _ => TowerMethod::Classic(Peg::THIRD),
        };
        method.tower(size - self.depth, Peg::FIRST, Peg::SECOND).length() + 1
    }
}

impl Dot {
    pub fn is_next_to(self, other: Self) -> bool {
        let [along, up] = [self.along, self.up].map(i32::from);
        let (along, up) = (along - i32::from(other.along), up - i32::from(other.up));
        along.abs().max(up.abs()).max((along + up).abs()) == 1
    }
}

/// Each disk from the largest picks a third of what is left. Within that third the other two
/// corners change places, which is what makes the thirds meet where the disk can move.
fn dot(position: &GamePosition, depth: DiskSize) -> Dot {
    let placement = Placement::of(position);
    let (mut corners, mut dot) = ([Peg::FIRST, Peg::SECOND, Peg::THIRD], Dot { along: 0, up: 0 });
    for size in (1..=placement.size).rev().take(depth.into()) {
        let peg = placement[size].index();
        let corner = corners[peg];
        dot = Dot {
            along: 2 * dot.along + u16::from(corner == Peg::THIRD),
            up: 2 * dot.up + u16::from(corner == Peg::SECOND),
        };
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    dot
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::solver::Solver;
    use crate::testing::standard;

    fn way(name: &str, size: DiskSize, depth: DiskSize) -> Vec<Dot> {
        let setup = standard(name, size);
        let (map, solution) =
            (PositionMap::new(setup.rules(), depth), Solver::new(&setup).solution(&setup.start));
        let stay = map.least_stay(setup.rules(), size);
        let mut dots: Vec<Dot> = (0..=solution.length().div_ceil(stay))
            .map(|count| map.dot(&solution.position_after(count * stay)))
            .collect();
        dots.dedup();
        dots
    }

    #[test]
    fn every_move_is_one_step() {
        let map = PositionMap::new(Rules::CLASSIC, 5);
        assert_eq!(map.steps.len(), 3 * (243 - 1) / 2);
        assert!(map.steps.iter().all(|&(from, to)| from.is_next_to(to)));
    }

    #[test]
    fn the_classic_solution_runs_along_the_base_and_adjacent_visits_every_dot() {
        for size in [4, 64] {
            assert_eq!(
                way("classic", size, 4),
                (0..16).map(|along| Dot { along, up: 0 }).collect::<Vec<_>>()
            );
            assert_eq!(way("adjacent", size, 4).iter().collect::<HashSet<_>>().len(), 81);
            assert!(way("cyclic", size, 4).windows(2).all(|pair| pair[0].is_next_to(pair[1])));
        }
    }
}
