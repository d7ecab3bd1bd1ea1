use std::time::Duration;

use crate::puzzle::MoveCount;

/// With this many, every other one is dropped, so a game of any length has a bounded number.
const MOST: usize = 64;

/// The clock at evenly spaced moves of an attempt, when each was first reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splits {
    /// The moves from one to the next.
    pub stride: MoveCount,
    pub times: Vec<Duration>,
}

impl Default for Splits {
    fn default() -> Self {
        Self { stride: 1, times: Vec::new() }
    }
}

impl Splits {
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
