use std::mem;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::puzzle::MoveCount;

/// With this many splits, every other one is dropped, so a game of any length has a bounded number.
const MOST: usize = 64;

/// The clock at evenly spaced moves of an attempt, when each was first reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedSplits", into = "SavedSplits")]
pub struct Splits {
    /// The moves from one split to the next.
    pub stride: MoveCount,
    pub times: Vec<Duration>,
}

impl Default for Splits {
    fn default() -> Self {
        Self { stride: 1, times: Vec::new() }
    }
}

/// Some moves in a row, and the time that they took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lap {
    /// The numbers of the moves.
    pub moves: RangeInclusive<MoveCount>,
    pub time: Duration,
}

impl Splits {
    /// Cuts a win of these moves and this time into at most `most` laps. The first move is left
    /// out, since it only starts the clock.
    pub fn laps(&self, moves: MoveCount, time: Duration, most: usize) -> Vec<Lap> {
        let splits =
            (1..).map(|count| self.stride.saturating_mul(count)).zip(self.times.iter().copied());
        let splits: Vec<_> = splits.filter(|&(made, _)| made > 1 && made < moves).collect();
        let each = (splits.len() + 1).div_ceil(most.max(1));
        let ends = splits.into_iter().skip(each - 1).step_by(each).chain([(moves, time)]);
        let mut before = (1, Duration::ZERO);
        let lap = |(made, clock): (MoveCount, Duration)| {
            let (made_before, clock_before) = mem::replace(&mut before, (made, clock));
            Lap { moves: made_before + 1..=made, time: clock.saturating_sub(clock_before) }
        };
        ends.map(lap).filter(|lap| !lap.moves.is_empty()).collect()
    }

    pub(super) fn note(&mut self, moves: MoveCount, clock: Duration) {
        while moves / self.stride > self.times.len() as MoveCount {
            self.times.push(clock);
            if self.times.len() >= MOST {
                self.times = self.times.iter().copied().skip(1).step_by(2).collect();
                self.stride *= 2;
            }
        }
    }
}

/// The times have spaces between them, or each would take a line of the file.
#[derive(Serialize, Deserialize)]
struct SavedSplits {
    stride: MoveCount,
    ms: String,
}

impl From<Splits> for SavedSplits {
    fn from(Splits { stride, times }: Splits) -> Self {
        let times: Vec<String> = times.iter().map(|time| time.as_millis().to_string()).collect();
        Self { stride, ms: times.join(" ") }
    }
}

impl TryFrom<SavedSplits> for Splits {
    type Error = &'static str;

    fn try_from(SavedSplits { stride, ms }: SavedSplits) -> Result<Self, Self::Error> {
        let times = ms.split_whitespace().map(|ms| ms.parse().ok().map(Duration::from_millis));
        match times.collect::<Option<Vec<Duration>>>() {
            Some(times) if stride > 0 && times.is_sorted() => Ok(Self { stride, times }),
            _ => Err("splits need a stride and rising times"),
        }
    }
}
