//! The best results in one game, in the form in which they are saved.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::score::is_playable_time;
use super::{Game, Score, Splits, Stars, Timing};
use crate::puzzle::MoveCount;

/// How many timed wins a record keeps.
const RECENT: usize = 50;

/// Each part may come from a different win.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub stars: Stars,
    pub fewest_moves: Option<MoveCount>,
    /// Whatever is stored. [`Self::best_run`] leaves out a time that nobody could have played.
    pub fastest: Option<Fastest>,
    /// The latest timed wins, oldest first.
    pub recent: Vec<TimedWin>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fastest {
    #[serde(rename = "time_ms", with = "milliseconds")]
    pub time: Duration,
    /// None in a record from format version 1, which did not keep the moves.
    pub moves: Option<MoveCount>,
    pub splits: Splits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TimedWin {
    /// Counts the timed wins. They are ordered by this, since the calendar may be set back.
    pub number: u64,
    #[serde(rename = "time_ms", with = "milliseconds")]
    pub time: Duration,
    pub moves: MoveCount,
}

/// A record on either side of a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordChange {
    pub before: Record,
    pub after: Record,
}

impl Record {
    /// This record with a win entered. Help leaves only the stars, and a scramble's own start
    /// makes it nobody's best.
    pub fn with_win(&self, game: &Game, score: &Score) -> Self {
        let &Score { stars, moves, time, .. } = score;
        let unhelped = score.help.is_none();
        let timed = unhelped && score.timing == Timing::Counts;
        let comparable = game.setup().seed.is_none();
        let splits = || game.attempt().splits.clone();
        let number = self.recent.last().map_or(1, |last| last.number.saturating_add(1));
        self.clone().merged(Self {
            stars,
            fewest_moves: (unhelped && comparable).then_some(moves),
            fastest: (timed && comparable).then(|| Fastest {
                time,
                moves: Some(moves),
                splits: splits(),
            }),
            recent: timed.then_some(TimedWin { number, time, moves }).into_iter().collect(),
        })
    }

    /// Merging gives the same in any order and however often, so that windows can share one file.
    pub fn merged(mut self, other: Self) -> Self {
        self.recent.extend(other.recent);
        self.recent.sort_unstable();
        self.recent.dedup();
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        let fewest_moves = self.fewest_moves.into_iter().chain(other.fewest_moves).min();
        let fastest = self.fastest.into_iter().chain(other.fastest);
        Self {
            stars: self.stars.max(other.stars),
            fewest_moves,
            fastest: fastest.min_by_key(|run| (!run.is_playable(fewest_moves), run.time)),
            recent: self.recent,
        }
    }

    /// The fastest win, unless it was too fast to have been played.
    pub fn best_run(&self) -> Option<&Fastest> {
        self.fastest.as_ref().filter(|run| run.is_playable(self.fewest_moves))
    }

    pub fn best_time(&self) -> Option<Duration> {
        self.best_run().map(|run| run.time)
    }

    /// The times of the recent wins that were not too fast to have been played, newest first.
    pub fn recent_times(&self) -> impl DoubleEndedIterator<Item = Duration> {
        let playable = self.recent.iter().filter(|win| is_playable_time(win.moves, win.time));
        playable.rev().map(|win| win.time)
    }
}

impl Fastest {
    /// A win whose moves were not kept had at least the record's fewest.
    fn is_playable(&self, fewest_moves: Option<MoveCount>) -> bool {
        is_playable_time(self.moves.or(fewest_moves).unwrap_or(1), self.time)
    }
}

/// Saves a duration as whole milliseconds, for `#[serde(with)]`.
pub mod milliseconds {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(time.as_millis().try_into().unwrap_or(u64::MAX))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
        u64::deserialize(deserializer).map(Duration::from_millis)
    }
}
