//! A shortest way between any two positions on three free pegs, without search.
//!
//! Disks larger than the largest that differs never move. That one crosses either directly,
//! or in two moves by way of the spare peg, which is sometimes shorter. Before it moves the
//! smaller disks gather out of its way, and afterwards they spread to their goal.

use super::placement::Placement;
use super::step::Step;
use crate::puzzle::{DiskSize, GamePosition, MoveCount, Peg, Route};

pub fn steps(start: &GamePosition, goal: &GamePosition) -> Vec<Step> {
    let [start, goal] = [start, goal].map(Placement::of);
    match Crossing::shortest(&start, &goal) {
        None => Vec::new(),
        Some(crossing) if crossing.size <= goal.top_tower() => {
            gather(&start, crossing.size, crossing.route.to)
        }
        Some(crossing) => crossing.steps(&start, &goal),
    }
}

pub fn distance(start: &GamePosition, goal: &GamePosition) -> MoveCount {
    Crossing::shortest(&Placement::of(start), &Placement::of(goal))
        .map_or(0, |crossing| crossing.length)
}

/// How the largest differing disk gets to its goal.
pub struct Crossing {
    pub size: DiskSize,
    route: Route,
    way: Way,
    /// The length of the whole solution.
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
        let between_its_moves = Step::classic(size - 1, route).length();
        let indirect = start.moves_to_gather(size - 1, route.to)
            + 2
            + between_its_moves
            + goal.moves_to_gather(size - 1, route.from);
        let (way, length) =
            if direct <= indirect { (Way::Direct, direct) } else { (Way::BySparePeg, indirect) };
        Some(Self { size, route, way, length })
    }

    /// Where the smaller disks wait while the largest makes its first move.
    pub fn clearing(&self) -> Peg {
        match self.way {
            Way::Direct => self.route.spare(),
            Way::BySparePeg => self.route.to,
        }
    }

    fn steps(&self, start: &Placement, goal: &Placement) -> Vec<Step> {
        let (smaller, Route { from, to }, spare) = (self.size - 1, self.route, self.route.spare());
        let cross = |from, to| Step::Move(Route::new(from, to));
        let mut steps = gather(start, smaller, self.clearing());
        let waiting_on = match self.way {
            Way::Direct => {
                steps.push(cross(from, to));
                spare
            }
            Way::BySparePeg => {
                steps.extend([
                    cross(from, spare),
                    Step::classic(smaller, self.route.reversed()),
                    cross(spare, to),
                ]);
                from
            }
        };
        // Spreading out to the goal is gathering from it, backwards.
        steps.extend(gather(goal, smaller, waiting_on).into_iter().rev().map(Step::reversed));
        steps
    }
}

/// The shortest way to make disks 1 to `largest` one tower on `peg`.
fn gather(placement: &Placement, largest: DiskSize, peg: Peg) -> Vec<Step> {
    let top_tower = placement.top_tower();
    let mut backwards = Vec::new();
    for step in placement.misplaced(largest, peg) {
        if step.disk.size <= top_tower {
            backwards.push(Step::classic(step.disk.size, step.route));
            break;
        }
        let follow = Route::new(step.route.spare(), step.route.to);
        backwards.extend([Step::classic(step.disk.size - 1, follow), Step::Move(step.route)]);
    }
    backwards.reverse();
    backwards
}
