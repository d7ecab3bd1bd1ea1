//! Counts out moves as time passes.

use std::time::Duration;

use hanoi::puzzle::MoveCount;

use super::speed::{Due, Speed};

/// How long viewers get to look at the starting position.
const START_DELAY: Duration = Duration::from_millis(850);

/// When the first move is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    Now,
    /// After a look at the starting position.
    #[default]
    Delayed,
    Paused,
}

pub enum Playback {
    Paused,
    Running {
        /// The time until counting begins.
        delay: Duration,
        due: Due,
    },
}

impl Playback {
    pub fn new(start: Start) -> Self {
        match start {
            Start::Now => Self::Running { delay: Duration::ZERO, due: Due::ONE_MOVE },
            Start::Delayed => Self::Running { delay: START_DELAY, due: Due::ONE_MOVE },
            Start::Paused => Self::Paused,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running { .. })
    }

    /// Lets time pass, and returns how many moves have fallen due.
    pub fn moves_due(&mut self, time: Duration, speed: Speed) -> MoveCount {
        let Self::Running { delay, due } = self else { return 0 };
        let beyond_delay = time.checked_sub(*delay);
        *delay = delay.saturating_sub(time);
        beyond_delay.map_or(0, |time| due.take(speed, time))
    }

    pub fn until_next_move(&self, speed: Speed) -> Option<Duration> {
        let Self::Running { delay, due } = self else { return None };
        Some(*delay + due.until_next(speed))
    }
}
