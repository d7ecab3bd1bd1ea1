//! The real clock, calendar, environment and signals, for both front ends.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use jiff::ZonedDateTime;
use jiff::civil::DateTime;
use signal_hook::consts::signal;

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
    let _ = signal_hook::flag::register(signal::SIGXFSZ, Arc::default());
}

#[cfg(unix)]
const EXIT_SIGNALS: [c_int; 4] = [signal::SIGHUP, signal::SIGINT, signal::SIGQUIT, signal::SIGTERM];

/// Ctrl-C and Ctrl-Break.
#[cfg(windows)]
const EXIT_SIGNALS: [c_int; 2] = [signal::SIGINT, signal::SIGBREAK];

/// The time that the program gets to end by itself, which is more than the last save may take.
const GRACE: Duration = Duration::from_secs(4);

/// The signals that ask the program to end.
pub struct ExitSignals {
    received: Arc<AtomicUsize>,
    #[cfg(unix)]
    caught: Option<signal_hook::iterator::Signals>,
}

impl ExitSignals {
    /// From now on a signal does not end the program, but waits for [`Self::forward`].
    pub fn catch() -> io::Result<Self> {
        let received = Arc::default();
        for number in EXIT_SIGNALS {
            signal_hook::flag::register_usize(number, Arc::clone(&received), number as usize)?;
        }
        Ok(Self {
            received,
            #[cfg(unix)]
            caught: Some(signal_hook::iterator::Signals::new(EXIT_SIGNALS)?),
        })
    }

    /// Passes on the first signal, so that the game can be saved. If the program is stuck, on
    /// output that nobody reads, it is ended all the same.
    pub fn forward(&mut self, forward: impl FnOnce(ExitReason) + Send + 'static) {
        let wait = self.waiter();
        thread::spawn(move || {
            if let Some(number) = wait() {
                thread::spawn(move || forward(ExitReason::Signal(number as u8)));
                thread::sleep(GRACE);
                process::exit(128 + number);
            }
        });
    }

    /// A function that blocks until the first signal comes.
    #[cfg(unix)]
    fn waiter(&mut self) -> impl FnOnce() -> Option<c_int> + use<> {
        let caught = self.caught.take();
        move || caught?.forever().next()
    }

    /// A function that blocks until the first signal comes. On Windows signal-hook can only set a
    /// flag, so that is polled.
    #[cfg(windows)]
    fn waiter(&mut self) -> impl FnOnce() -> Option<c_int> + use<> {
        const POLL_INTERVAL: Duration = Duration::from_millis(100);

        let received = Arc::clone(&self.received);
        move || {
            while received.load(Ordering::SeqCst) == 0 {
                thread::sleep(POLL_INTERVAL);
            }
            Some(received.load(Ordering::SeqCst) as c_int)
        }
    }

    /// A signal is known here as soon as it is delivered, which may be before it is passed on.
    pub fn received(&self) -> Option<ExitReason> {
        let number = self.received.load(Ordering::SeqCst);
        (number > 0).then_some(ExitReason::Signal(number as u8))
    }
}
