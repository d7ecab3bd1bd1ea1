use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A front end reads it far more often, so a longer lap means that the machine was asleep.
const LONGEST_LAP: Duration = Duration::from_secs(2);

/// Measures the time for which the program has been running, and not suspended.
pub struct Stopwatch {
    read: Instant,
    continued: Arc<AtomicBool>,
}

impl Stopwatch {
    pub fn start() -> io::Result<Self> {
        let continued = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&continued))?;
        Ok(Self { read: Instant::now(), continued })
    }

    /// When the last lap ended.
    pub fn last_read(&self) -> Instant {
        self.read
    }

    /// The time since the last lap, in whole milliseconds as it is saved. The rest goes to the next.
    pub fn lap(&mut self) -> Duration {
        let time = Duration::from_millis(self.read.elapsed().as_millis() as u64);
        self.read += time;
        let was_stopped = self.continued.swap(false, Ordering::Relaxed) || time > LONGEST_LAP;
        if was_stopped { Duration::ZERO } else { time }
    }
}
