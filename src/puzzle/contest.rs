use std::fmt;

use super::{Puzzle, Setup, Size};

/// Something that has stars and a record of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// A puzzle with its own ends.
    Free(&'static Puzzle, Size),
}

impl Contest {
    /// In the order of the catalogue, smallest first.
    pub fn free() -> impl Iterator<Item = (&'static Puzzle, Size)> {
        Puzzle::all().iter().flat_map(|puzzle| puzzle.sizes.clone().map(move |size| (puzzle, size)))
    }

    pub fn free_name(puzzle: &str, size: Size) -> String {
        format!("{puzzle}-{size}")
    }
}

/// Its name in the file of records.
impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Free(puzzle, size) => f.write_str(&Self::free_name(puzzle.name, *size)),
        }
    }
}

impl Setup {
    /// None for ends of the player's own.
    pub fn contest(&self) -> Option<Contest> {
        self.is_standard().then(|| Contest::Free(self.puzzle, self.size()))
    }
}
