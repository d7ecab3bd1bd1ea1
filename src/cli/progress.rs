use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::words::{byte_size, time_span};

/// Between two reports. Quicker work shows none.
const INTERVAL: Duration = Duration::from_secs(1);

/// One line on a terminal's standard error, which is wiped when the work ends.
pub struct Progress {
    started: Instant,
    reports: u32,
    written: u128,
    expected: u128,
}

impl Progress {
    pub fn new(expected: u128) -> Self {
        Self { started: Instant::now(), reports: 0, written: 0, expected }
    }

    pub fn add(&mut self, bytes: usize) {
        self.written += bytes as u128;
        let time = self.started.elapsed();
        if time > INTERVAL * (self.reports + 1) {
            self.reports += 1;
            let share = (self.written as f64 / self.expected as f64).min(1.0);
            let left = time_span((time.as_secs_f64() * (1.0 / share - 1.0)).ceil() as u128);
            let _ = write!(
                io::stderr(),
                "\r{:<60}",
                format!("{:.0}% of about {}, {left} left", 100.0 * share, byte_size(self.expected))
            );
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.reports > 0 {
            let _ = write!(io::stderr(), "\r{:60}\r", "");
        }
    }
}
