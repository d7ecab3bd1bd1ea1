//! The things that cost stars or moves, which no undo brings back.

use super::{Help, Marks, Stars};

/// What a command would cost the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    /// Playing on after going back, which drops the moves that redo would bring back.
    UndoneMoves,
    /// Taking a move back. In a first try a restart does that too.
    Undo,
    Explanation,
    /// The tip of a riddle. That of any other level is free.
    Tip,
    Hint,
    Solver,
}

impl Penalty {
    /// The most stars that can be earned after this penalty.
    pub fn most_stars(self) -> Stars {
        match self {
            Self::UndoneMoves => Stars::Perfect,
            Self::Undo => Stars::Shortest,
            Self::Explanation | Self::Tip | Self::Hint => Stars::Solved,
            Self::Solver => Stars::None,
        }
    }

    /// Whether a yes to this penalty is a yes to the other too.
    pub fn covers(self, other: Self) -> bool {
        match other {
            Self::UndoneMoves => self == other,
            _ => self.most_stars() <= other.most_stars(),
        }
    }
}

impl Marks {
    /// The stars that a shortest solution earns with these marks.
    pub fn most_stars(self) -> Stars {
        match self.help {
            Some(Help::MoveList | Help::Solver) => Stars::None,
            Some(Help::Explanation | Help::Hint) => Stars::Solved,
            None if self.undone => Stars::Shortest,
            None => Stars::Perfect,
        }
    }
}
