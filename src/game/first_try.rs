//! The first try at one of a day's puzzles. It lasts until the first win, through any restarts, and
//! it alone decides the stars and the line to share.

use std::time::Duration;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Attempt, FirstOutcome, Game, Help, Marks, Record, Score, Stars, Timing, milliseconds};
use crate::puzzle::MoveCount;

/// What the play of a day's puzzle counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    First,
    /// The solver was shown before any win, so the puzzle gives no star.
    AfterSolver,
    /// The puzzle has been won, with these stars.
    Practice(Stars),
    /// Practice in `watch`, which has no part in the first try.
    Watched,
}

/// All that the records keep of a first try. Whichever window opens the puzzle goes on from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    pub help: Option<Help>,
    pub undone: bool,
    #[serde(rename = "clock_ms", with = "milliseconds", default)]
    pub clock: Duration,
    pub begun_on_its_day: bool,
    pub win: Option<FirstWin>,
}

/// All that the line to share tells. Of two wins, the earlier is the lesser.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FirstWin {
    /// The local time of the win, which files of earlier releases lack.
    won_at: Option<DateTime>,
    pub stars: Stars,
    pub moves: MoveCount,
    pub shortest: MoveCount,
    /// None if the time did not count.
    time_ms: Option<u64>,
    /// The numbers of the wasted moves, among the first [`Self::MOST_MARKED`].
    pub wasted: Vec<MoveCount>,
}

impl FirstTry {
    /// The first try, if this attempt were all of it.
    pub fn of(attempt: &Attempt) -> Self {
        let Marks { help, undone, .. } = attempt.marks;
        Self { help, undone, clock: attempt.clock, begun_on_its_day: false, win: None }
    }

    /// Merging gives the same in any order, as for records. The earlier win ends the try.
    pub fn merged(self, other: Self) -> Self {
        match (&self.win, &other.win) {
            (Some(ours), Some(theirs)) if theirs < ours => other,
            (Some(_), _) => self,
            (None, Some(_)) => other,
            (None, None) => Self {
                help: self.help.max(other.help),
                undone: self.undone || other.undone,
                clock: self.clock.max(other.clock),
                begun_on_its_day: self.begun_on_its_day || other.begun_on_its_day,
                win: None,
            },
        }
    }
}

impl FirstWin {
    /// No message has room for a longer row of marks.
    pub const MOST_MARKED: MoveCount = 200;

    pub fn of(game: &Game, score: &Score, now: DateTime) -> Self {
        Self {
            won_at: Some(now),
            stars: score.stars,
            moves: score.moves,
            shortest: score.shortest,
            time_ms: (score.timing == Timing::Counts).then_some(score.time.as_millis() as u64),
            wasted: game.wasted_moves().take_while(|&number| number <= Self::MOST_MARKED).collect(),
        }
    }

    /// Format version 2 kept only a day's record, which then stands in for its first win.
    pub fn of_record(record: &Record, shortest: MoveCount) -> Option<Self> {
        Some(Self {
            won_at: None,
            stars: record.stars,
            moves: record.fewest_moves?,
            shortest,
            time_ms: record.best_time().map(|time| time.as_millis() as u64),
            wasted: Vec::new(),
        })
    }

    pub fn outcome(&self) -> FirstOutcome {
        match self.stars {
            Stars::Perfect => FirstOutcome::Perfect,
            _ => FirstOutcome::Solved { extra_moves: self.moves.saturating_sub(self.shortest) },
        }
    }

    pub fn time(&self) -> Option<Duration> {
        self.time_ms.map(Duration::from_millis)
    }
}
