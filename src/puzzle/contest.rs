use std::fmt;

use jiff::civil::Date;

use super::{Level, Origin, Puzzle, Setup, Size};

/// Something that has stars and a record of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// A puzzle with its own ends. A level with those ends is the same contest.
    Free(&'static Puzzle, Size),
    Level(&'static Level),
    Daily(Date),
}

impl Contest {
    /// In the order of the catalogue, smallest first.
    pub fn free() -> impl Iterator<Item = (&'static Puzzle, Size)> {
        Puzzle::all().iter().flat_map(|puzzle| puzzle.sizes.clone().map(move |size| (puzzle, size)))
    }

    pub fn of_level(level: &'static Level) -> Self {
        Setup::of_level(level).contest().unwrap_or(Self::Level(level))
    }

    pub fn free_name(puzzle: &str, size: Size) -> String {
        format!("{puzzle}-{size}")
    }
}

/// Its name in the files.
impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Free(puzzle, size) => f.write_str(&Self::free_name(puzzle.name, *size)),
            Self::Level(level) => write!(f, "level-{}", level.number),
            Self::Daily(day) => write!(f, "daily-{day}"),
        }
    }
}

impl Setup {
    /// None for ends of the player's own.
    pub fn contest(&self) -> Option<Contest> {
        match self.origin {
            Origin::Daily(day) => Some(Contest::Daily(day)),
            _ if self.is_standard() => Some(Contest::Free(self.puzzle, self.size())),
            Origin::Level(level) => Some(Contest::Level(level)),
            Origin::Free | Origin::Scramble(_) => None,
        }
    }
}
