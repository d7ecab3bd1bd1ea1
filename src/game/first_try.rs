//! The first try at one of a day's puzzles. It lasts until the first win, through any restarts, and
//! it alone decides the stars and the line to share.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Help, Record, Score, Stars, Timing};
use crate::puzzle::MoveCount;

/// What the play of a day's puzzle counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    First,
    /// The solver was shown before any win, so the puzzle gives no star.
    AfterSolver,
    /// The puzzle has been won, with these stars.
    Practice(Stars),
}

/// What is saved of a first try. It outlasts the saved game, which a win by the solver removes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    pub help: Option<Help>,
    pub undone: bool,
    pub begun_on_its_day: bool,
    pub win: Option<FirstWin>,
}

/// All that the line to share tells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FirstWin {
    pub stars: Stars,
    pub moves: MoveCount,
    pub shortest: MoveCount,
    /// None if the time did not count.
    time_ms: Option<u64>,
    /// The numbers of the wasted moves, among the first [`Self::MOST_MARKED`].
    pub wasted: Vec<MoveCount>,
}

impl FirstTry {
    /// Merging gives the same in any order, as for records. If two windows each had a first win,
    /// the better one stands, as its stars do.
    pub fn merged(self, other: Self) -> Self {
        Self {
            help: self.help.max(other.help),
            undone: self.undone || other.undone,
            begun_on_its_day: self.begun_on_its_day || other.begun_on_its_day,
            win: self.win.max(other.win),
        }
    }
}

impl FirstWin {
    /// No message has room for a longer row of marks.
    pub const MOST_MARKED: MoveCount = 200;

    pub fn of(game: &Game, score: &Score) -> Option<Self> {
        Some(Self {
            stars: score.stars,
            moves: score.moves,
            shortest: score.shortest?,
            time_ms: (score.timing == Timing::Counts).then_some(score.time.as_millis() as u64),
            wasted: game.wasted_moves().take_while(|&number| number <= Self::MOST_MARKED).collect(),
        })
    }

    /// Format version 2 kept only a day's record, which then stands in for its first win.
    pub fn of_record(record: &Record, shortest: MoveCount) -> Option<Self> {
        Some(Self {
            stars: record.stars,
            moves: record.fewest_moves?,
            shortest,
            time_ms: record.best_time().map(|time| time.as_millis() as u64),
            wasted: Vec::new(),
        })
    }

    pub fn time(&self) -> Option<Duration> {
        self.time_ms.map(Duration::from_millis)
    }
}
