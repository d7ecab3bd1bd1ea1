use std::ops::RangeInclusive;
use std::time::Duration;

use super::Point;
use crate::keys::Key;
use crate::puzzle::{Disk, Move, Peg, Position, Route, Setup, Size};

/// All that there is to see on a board at one moment.
pub struct Scene<'a> {
    pub setup: &'a Setup,
    pub position: &'a Position,
    /// The disks that are not at rest on their pegs, and where they are instead.
    pub aloft: Vec<(Disk, Point)>,
    /// Moves whose landing place is shown.
    pub ghosts: Vec<Move>,
    pub arrow: Option<Route>,
    /// The peg that the arrow keys have chosen.
    pub cursor: Option<Peg>,
    /// The sizes that an explanation is about.
    pub marked: Option<RangeInclusive<Size>>,
    /// The pegs that the disk in hand can't go on.
    pub refusing: Vec<Peg>,
    /// The disks that are ticked as being in their final place.
    pub settled: Vec<Disk>,
    /// They give way to the result.
    pub has_pegs: bool,
    /// The key of each peg. None leaves out all that is written around the pegs.
    pub keys: Option<[Option<Key>; 4]>,
    /// How long it has been going on.
    pub celebration: Option<Duration>,
}

impl<'a> Scene<'a> {
    /// Nothing but disks on their pegs.
    pub fn still(setup: &'a Setup, position: &'a Position) -> Self {
        Self {
            setup,
            position,
            aloft: Vec::new(),
            ghosts: Vec::new(),
            arrow: None,
            cursor: None,
            marked: None,
            refusing: Vec::new(),
            settled: Vec::new(),
            has_pegs: true,
            keys: None,
            celebration: None,
        }
    }

    pub fn is_marked(&self, disk: Disk) -> bool {
        self.marked.as_ref().is_some_and(|sizes| sizes.contains(&disk.size))
    }

    pub fn is_aloft(&self, disk: Disk) -> bool {
        self.aloft.iter().any(|&(other, _)| other == disk)
    }
}
