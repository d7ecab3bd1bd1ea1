//! The real clock, calendar, environment and signals, for both front ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use jiff::ZonedDateTime;
use jiff::civil::DateTime;

/// Tells the date and the hour. It is asked only when they are needed, since finding the time zone
/// reads files.
pub type Calendar = fn() -> DateTime;

/// The date and time in the local time zone.
pub fn now() -> DateTime {
    ZonedDateTime::now().datetime()
}

/// An environment variable, which is empty if it is not set.
pub fn variable(name: &str) -> String {
    std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}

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

    /// The time since the last lap, for a loop that meant to wait no longer than `timeout`.
    pub fn lap(&mut self, timeout: Duration) -> Duration {
        let time = self.read.elapsed();
        self.read += time;
        if time > timeout + LATE { TOKEN_LAP } else { time }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitReason {
    Quit,
    Signal(u8),
}

impl ExitReason {
    pub const HANG_UP: Self = Self::Signal(1);
}

/// A write past the limit of `ulimit -f` then fails like any other, and does not kill the program.
#[cfg(unix)]
pub fn survive_file_size_limit() {
    // Only a signal that can't be caught is refused.
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

/// The time that the program gets to end by itself, which is more than the last save may take.
const GRACE: Duration = Duration::from_secs(4);

/// Blocks until the first signal comes, and gives its number.
type WaitForSignal = Box<dyn FnOnce() -> Option<i32> + Send>;

/// The signals that ask the program to end.
pub struct ExitSignals {
    received: Arc<AtomicUsize>,
    wait: Option<WaitForSignal>,
}

impl ExitSignals {
    /// From now on a signal does not end the program, but waits for [`Self::forward`].
    #[cfg(unix)]
    pub fn catch() -> io::Result<Self> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

        let (numbers, received) = ([SIGHUP, SIGINT, SIGQUIT, SIGTERM], Arc::default());
        for number in numbers {
            signal_hook::flag::register_usize(number, Arc::clone(&received), number as usize)?;
        }
        let mut signals = signal_hook::iterator::Signals::new(numbers)?;
        Ok(Self { received, wait: Some(Box::new(move || signals.forever().next())) })
    }

    /// From now on Ctrl-C and Ctrl-Break do not end the program, but wait for [`Self::forward`].
    #[cfg(windows)]
    pub fn catch() -> io::Result<Self> {
        const SIGINT: i32 = 2;

        let (sender, signals) = std::sync::mpsc::channel();
        let received = Arc::<AtomicUsize>::default();
        let flag = Arc::clone(&received);
        let handler = move || {
            flag.store(SIGINT as usize, Ordering::SeqCst);
            let _ = sender.send(SIGINT);
        };
        ctrlc::set_handler(handler).map_err(io::Error::other)?;
        Ok(Self { received, wait: Some(Box::new(move || signals.recv().ok())) })
    }

    /// Passes on the first signal, so that the game can be saved. If the program is stuck, on
    /// output that nobody reads, it is ended all the same.
    pub fn forward(&mut self, forward: impl FnOnce(ExitReason) + Send + 'static) {
        let Some(wait) = self.wait.take() else { return };
        thread::spawn(move || {
            if let Some(number) = wait() {
                thread::spawn(move || forward(ExitReason::Signal(number as u8)));
                thread::sleep(GRACE);
                process::exit(128 + number);
            }
        });
    }

    /// A signal is known here as soon as it is delivered, which may be before it is passed on.
    pub fn received(&self) -> Option<ExitReason> {
        let number = self.received.load(Ordering::SeqCst);
        (number > 0).then_some(ExitReason::Signal(number as u8))
    }
}
