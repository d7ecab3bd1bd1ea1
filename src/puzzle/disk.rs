use std::fmt;

/// The size of a disk, from 1 up. The size of a puzzle is that of its largest disk.
pub type DiskSize = u8;

pub const MAX_SIZE: DiskSize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    Red,
    Green,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Green];

    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Green,
            Self::Green => Self::Red,
        }
    }

    /// This colour after `times` changes to the other.
    pub fn alternated(self, times: DiskSize) -> Self {
        if times.is_multiple_of(2) { self } else { self.other() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disk {
    pub size: DiskSize,
    /// What tells it from the other disk of its size, in a puzzle that has two.
    pub twin: Option<Colour>,
}

impl Disk {
    pub fn plain(size: DiskSize) -> Self {
        Self { size, twin: None }
    }

    pub fn twin(size: DiskSize, colour: Colour) -> Self {
        Self { size, twin: Some(colour) }
    }

    /// The one stacking rule of every puzzle.
    pub fn fits_on(self, under: Self) -> bool {
        self.size <= under.size
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.twin {
            None => "",
            Some(Colour::Red) => "r",
            Some(Colour::Green) => "g",
        };
        write!(f, "{}{letter}", self.size)
    }
}
