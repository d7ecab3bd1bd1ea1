//! Where a position stands in a recursive solution, worked out from the position alone.

use std::iter;

use super::classic::Crossing;
use super::placement::Placement;
use crate::puzzle::{Colouring, DiskSize, GamePosition, MoveCount, Peg, Route, Setup};

/// A call `move(size, from, to)` that has not returned, and how many of its moves are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecursiveCall {
    /// The call carries disks 1 to this.
    pub size: DiskSize,
    pub route: Route,
    pub made: MoveCount,
}

/// The three steps of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Clear,
    Cross,
    Follow,
}

/// How far into the calls that begin at a move a lesson has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stepping {
    /// All the way, to the call that makes the move.
    #[default]
    ByMove,
    /// Into this many of them.
    ByCall { entered: usize },
}

impl RecursiveCall {
    /// The outermost call that the best next move belongs to. There is none at the goal, under other rules, or when a
    /// disk moves on its own to a goal that is not a tower.
    pub fn find(setup: &Setup, position: &GamePosition) -> Option<Self> {
        if !setup.is_classic() {
            return None;
        }
        let [start, now, goal] = [&setup.start, position, &setup.goal].map(Placement::of);
        let crossing = Crossing::shortest(&now, &goal)?;
        let (largest, peg) = if crossing.size <= goal.top_tower() {
            (goal.top_tower(), goal[1])
        } else {
            (crossing.size - 1, crossing.clearing())
        };
        now.targets(largest, peg).find_map(|(size, to)| {
            // A disk that has already crossed is taken to have come from where it started.
            let from = [now[size], start[size]].into_iter().find(|&from| from != to)?;
            Self::matching(&now, size, from, to)
        })
    }

    /// The call that the lesson's lit line makes. None if that line moves one disk.
    pub fn lit(setup: &Setup, position: &GamePosition, stepping: Stepping) -> Option<Self> {
        let outermost = Self::find(setup, position)?;
        // The split tower has a recursion of its own, whose line makes the outermost call.
        let is_called = outermost.made == 0 && SplitTask::find(setup, position).is_some();
        let stepping = match stepping {
            Stepping::ByCall { entered: 0 } if is_called => return Some(outermost),
            Stepping::ByCall { entered } if is_called => Stepping::ByCall { entered: entered - 1 },
            _ => stepping,
        };
        outermost.open_calls(stepping).last()?.inner()
    }

    fn matching(now: &Placement, size: DiskSize, from: Peg, to: Peg) -> Option<Self> {
        let begun = Self { size, route: Route::new(from, to), made: 0 };
        let to_go = now.moves_to_gather(size, to);
        let call = Self { made: begun.length() - to_go, ..begun };
        (to_go > 0 && call.pegs().all(|(size, peg)| now[size] == peg)).then_some(call)
    }

    /// Where each disk is, largest first. Each bit of `made`, from the highest, says whether its
    /// disk has crossed, and so which way the smaller ones are going.
    fn pegs(self) -> impl Iterator<Item = (DiskSize, Peg)> {
        (1..=self.size).rev().scan(self.route, move |route, size| {
            let (Route { from, to }, spare) = (*route, route.spare());
            let has_crossed = self.made >> (size - 1) & 1 == 1;
            *route = if has_crossed { Route::new(spare, to) } else { Route::new(from, spare) };
            Some((size, if has_crossed { to } else { from }))
        })
    }

    /// The moves that the whole call makes.
    pub fn length(self) -> MoveCount {
        (1 << self.size) - 1
    }

    pub fn phase(self) -> Phase {
        match self.made.cmp(&(self.length() / 2)) {
            std::cmp::Ordering::Less => Phase::Clear,
            std::cmp::Ordering::Equal => Phase::Cross,
            std::cmp::Ordering::Greater => Phase::Follow,
        }
    }

    /// The recursive call that this one is waiting for.
    pub fn inner(self) -> Option<Self> {
        let Self { size, route, .. } = self;
        let (route, made) = match self.phase() {
            Phase::Clear => (Route::new(route.from, route.spare()), self.made),
            Phase::Cross => return None,
            Phase::Follow => {
                (Route::new(route.spare(), route.to), self.made - self.length() / 2 - 1)
            }
        };
        Some(Self { size: size - 1, route, made })
    }

    /// The call that makes the next move.
    pub fn innermost(self) -> Self {
        self.call_stack().last().unwrap_or(self)
    }

    /// The calls from this one down to the one whose line is next.
    pub fn open_calls(self, stepping: Stepping) -> impl Iterator<Item = Self> {
        let begun = 1 + self.call_stack().skip(1).take_while(|call| call.made > 0).count();
        self.call_stack().take(match stepping {
            Stepping::ByMove => usize::MAX,
            Stepping::ByCall { entered } => begun + entered,
        })
    }

    /// The calls from this one down to the one that makes the next move.
    fn call_stack(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |call| call.inner())
    }
}

/// The parting of disks 1 to `size`, of which the largest is already in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitTask {
    pub size: DiskSize,
    pub step: SplitStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplitStep {
    /// Clear the smaller disks, and move disk n−1 across.
    Across,
    /// Clear the smaller disks again, and bring disk n−2 back.
    Back,
}

impl SplitTask {
    /// None in other puzzles, and where the player has left the recursion.
    pub fn find(setup: &Setup, position: &GamePosition) -> Option<Self> {
        if setup.puzzle.colouring != Colouring::Alternating || !setup.is_standard() {
            return None;
        }
        let now = Placement::of(position);
        let disk = now.largest_difference(&Placement::of(&setup.goal))?;
        match ((now.size - disk) % 3, now[disk]) {
            (1, Peg::FIRST | Peg::SECOND) => Some(Self { size: disk + 1, step: SplitStep::Across }),
            (2, Peg::THIRD) => Some(Self { size: disk + 2, step: SplitStep::Back }),
            _ => None,
        }
    }

    /// S(n), the number of moves that the whole task takes.
    pub fn length(self) -> MoveCount {
        (3 << self.size) / 7
    }
}
