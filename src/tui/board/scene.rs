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
    /// The key of each peg.
    pub keys: [Option<Key>; 4],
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
            keys: [None; 4],
            celebration: None,
        }
    }

    pub fn is_aloft(&self, disk: Disk) -> bool {
        self.aloft.iter().any(|&(other, _)| other == disk)
    }
}
