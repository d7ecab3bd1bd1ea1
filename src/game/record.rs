use std::time::Duration;

use super::{Game, Score, Splits, Stars, Timing};
use crate::puzzle::MoveCount;

const RECENT: usize = 50;

/// The best that has been done at one contest. Each part may come from a different game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub stars: Stars,
    pub fewest_moves: Option<MoveCount>,
    pub fastest: Option<Fastest>,
    /// Oldest first.
    pub recent: Vec<TimedWin>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fastest {
    pub time: Duration,
    /// Format version 1 did not keep them.
    pub moves: Option<MoveCount>,
    pub splits: Splits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimedWin {
    /// Counts the timed wins. It orders them, since the calendar may be set back.
    pub number: u64,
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
        let comparable = game.setup().seed().is_none();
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

    /// The same whatever the order and however often, so that windows can share one file.
    pub fn merged(mut self, other: Self) -> Self {
        self.recent.extend(other.recent);
        self.recent.sort_unstable();
        self.recent.dedup();
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        let fastest = self.fastest.into_iter().chain(other.fastest);
        Self {
            stars: self.stars.max(other.stars),
            fewest_moves: self.fewest_moves.into_iter().chain(other.fewest_moves).min(),
            fastest: fastest.min_by_key(|fastest| (fastest.is_untrue(), fastest.time)),
            recent: self.recent,
        }
    }

    pub fn best_time(&self) -> Option<Duration> {
        self.fastest.as_ref().filter(|fastest| !fastest.is_untrue()).map(|fastest| fastest.time)
    }
}

impl Fastest {
    /// The share of its moves that had been made when the clock stood at this.
    pub fn share_at(&self, clock: Duration) -> f64 {
        let each = self.moves.map_or(0.0, |moves| self.splits.stride as f64 / moves as f64);
        let splits =
            (1..).zip(&self.splits.times).map(|(count, &time)| (time, f64::from(count) * each));
        let (mut passed, mut share) = (Duration::ZERO, 0.0);
        for (time, then) in splits.filter(|&(_, share)| share < 1.0).chain([(self.time, 1.0)]) {
            if time > clock {
                return share + (then - share) * (clock - passed).div_duration_f64(time - passed);
            }
            (passed, share) = (time, then);
        }
        1.0
    }

    /// Format version 1 gave piped games a time of zero, which nobody could ever beat.
    fn is_untrue(&self) -> bool {
        self.moves.is_none() && self.time.is_zero()
    }
}
