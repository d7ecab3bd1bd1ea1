//! Where a position stands in the recursion that parts a tower by colour.

use super::placement::Placement;
use crate::puzzle::{Colouring, MoveCount, Peg, Position, Setup, Size};

/// The parting of disks 1 to `size`, of which the largest is already in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitTask {
    pub size: Size,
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
    pub fn find(setup: &Setup, position: &Position) -> Option<Self> {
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
