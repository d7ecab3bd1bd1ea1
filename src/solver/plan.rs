//! A shortest way between any two positions on three free pegs, without search.
//!
//! Disks larger than the largest that differs never move. That one crosses either directly,
//! or in two moves by way of the spare peg, which is sometimes shorter. Before it moves the
//! smaller disks gather out of its way, and afterwards they spread to their goal.

use std::ops::Range;

use super::Transfer;
use super::iterative::Iterative;
use super::placement::Placement;
use crate::puzzle::{Disk, Move, MoveCount, Peg, Position, Route, Size};

/// A few transfers for each disk, so that its length, any move and any position cost O(disks).
#[derive(Clone, Debug)]
pub struct Plan {
    start: Placement,
    transfers: Vec<Transfer>,
}

impl Plan {
    pub fn between(start: Placement, goal: &Placement) -> Self {
        let transfers = match Crossing::shortest(&start, goal) {
            None => Vec::new(),
            Some(crossing) if crossing.size <= goal.top_tower() => {
                gather(&start, crossing.size, crossing.route.to)
            }
            Some(crossing) => crossing.transfers(&start, goal),
        };
        Self { start, transfers }
    }

    pub fn length(&self) -> MoveCount {
        self.transfers.iter().map(|transfer| transfer.length()).sum()
    }

    pub fn position_after(&self, made: MoveCount) -> Position {
        let mut placement = self.start.clone();
        for (transfer, made) in self.progress(made).filter(|&(_, made)| made > 0) {
            transfer.pegs_after(made).for_each(|(size, peg)| placement[size] = peg);
        }
        placement.position()
    }

    pub fn moves_after(&self, made: MoveCount) -> impl Iterator<Item = Move> {
        self.progress(made).flat_map(|(transfer, made)| Iterative::after(transfer, made))
    }

    pub fn fold<T>(
        &self,
        part: Range<MoveCount>,
        mut folded: T,
        mut fold: impl FnMut(T, Move) -> T,
    ) -> T {
        for ((transfer, from), (_, to)) in self.progress(part.start).zip(self.progress(part.end)) {
            if from < to {
                for step in Iterative::after(transfer, from).take((to - from) as usize) {
                    folded = fold(folded, step);
                }
            }
        }
        folded
    }

    pub fn first_larger_than(&self, size: Size) -> Option<Move> {
        let &transfer = self.transfers.iter().find(|transfer| transfer.largest > size)?;
        let smaller = (size + 1).saturating_sub(transfer.smallest);
        Iterative::after(transfer, (1 << smaller) - 1).next()
    }

    /// Each transfer, with its share of the first `made` moves.
    fn progress(&self, made: MoveCount) -> impl Iterator<Item = (Transfer, MoveCount)> {
        self.transfers.iter().scan(made, |left, &transfer| {
            let share = transfer.length().min(*left);
            *left -= share;
            Some((transfer, share))
        })
    }
}

pub fn distance(start: &Placement, goal: &Placement) -> MoveCount {
    Crossing::shortest(start, goal).map_or(0, |crossing| crossing.length)
}

/// How the largest differing disk gets to its goal.
pub struct Crossing {
    pub size: Size,
    route: Route,
    way: Way,
    /// Of the whole plan.
    length: MoveCount,
}

enum Way {
    Direct,
    BySparePeg,
}

impl Crossing {
    pub fn shortest(start: &Placement, goal: &Placement) -> Option<Self> {
        let size = start.largest_difference(goal)?;
        let route = Route::new(start[size], goal[size]);
        let direct = start.moves_to_gather(size - 1, route.spare())
            + 1
            + goal.moves_to_gather(size - 1, route.spare());
        let between_its_moves = Transfer::tower(size - 1, route).length();
        let indirect = start.moves_to_gather(size - 1, route.to)
            + 2
            + between_its_moves
            + goal.moves_to_gather(size - 1, route.from);
        let (way, length) =
            if direct <= indirect { (Way::Direct, direct) } else { (Way::BySparePeg, indirect) };
        Some(Self { size, route, way, length })
    }

    /// Where the smaller disks wait while it makes its first move.
    pub fn clearing(&self) -> Peg {
        match self.way {
            Way::Direct => self.route.spare(),
            Way::BySparePeg => self.route.to,
        }
    }

    fn transfers(&self, start: &Placement, goal: &Placement) -> Vec<Transfer> {
        let (smaller, Route { from, to }, spare) = (self.size - 1, self.route, self.route.spare());
        let cross = |from, to| {
            Transfer::single(Move { disk: Disk::plain(self.size), route: Route::new(from, to) })
        };
        let mut transfers = gather(start, smaller, self.clearing());
        let waiting_on = match self.way {
            Way::Direct => {
                transfers.push(cross(from, to));
                spare
            }
            Way::BySparePeg => {
                transfers.extend([
                    cross(from, spare),
                    Transfer::tower(smaller, self.route.reversed()),
                    cross(spare, to),
                ]);
                from
            }
        };
        // Spreading out to the goal is gathering from it, backwards.
        transfers
            .extend(gather(goal, smaller, waiting_on).into_iter().rev().map(Transfer::reversed));
        transfers
    }
}

/// The shortest way to make disks 1 to `largest` one tower on `peg`.
fn gather(placement: &Placement, largest: Size, peg: Peg) -> Vec<Transfer> {
    let top_tower = placement.top_tower();
    let mut backwards = Vec::new();
    for step in placement.misplaced(largest, peg) {
        if step.disk.size <= top_tower {
            backwards.push(Transfer::tower(step.disk.size, step.route));
            break;
        }
        let follow = Route::new(step.route.spare(), step.route.to);
        backwards.extend([Transfer::tower(step.disk.size - 1, follow), Transfer::single(step)]);
    }
    backwards.reverse();
    backwards
}
