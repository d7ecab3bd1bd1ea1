//! How hard a riddle is, by the moves in it that look wrong.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::MoveCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// What `--difficulty` and the saved files call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name() == name)
    }

    /// How many [detours](super::Rules::is_detour) a riddle of this difficulty needs.
    pub fn detours(self) -> RangeInclusive<MoveCount> {
        match self {
            Self::Easy => 2..=3,
            Self::Medium => 4..=5,
            Self::Hard => 6..=7,
            Self::Expert => 8..=MoveCount::MAX,
        }
    }

    pub fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&other| other > self)
    }

    pub fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&other| other < self)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
