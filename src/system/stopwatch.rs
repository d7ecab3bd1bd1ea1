use std::time::{Duration, Instant};

/// A loop that wakes later than this was suspended, or the machine was asleep.
const LATE: Duration = Duration::from_millis(250);

/// What such a lap counts for. Not nothing, or a very slow machine would stand still.
const TOKEN_LAP: Duration = Duration::from_millis(16);

/// Measures the time for which the program has been running.
pub struct Stopwatch {
    read: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { read: Instant::now() }
    }

    /// When the last lap ended.
    pub fn last_read(&self) -> Instant {
        self.read
    }

    /// The time since the last lap, for a loop that meant to wait no longer than `patience`.
    pub fn lap(&mut self, patience: Duration) -> Duration {
        let time = self.read.elapsed();
        self.read += time;
        if time > patience + LATE { TOKEN_LAP } else { time }
    }
}
