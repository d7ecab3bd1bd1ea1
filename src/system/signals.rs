use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
    Signal(u8),
}

impl Ending {
    pub const HANG_UP: Self = Self::Signal(1);
}

/// The signals that ask the program to end.
pub struct Endings {
    received: Arc<AtomicUsize>,
}

impl Endings {
    /// Passes on the first, so that the game can be saved. If the program is stuck, on output
    /// that nobody reads, it is ended all the same.
    #[cfg(unix)]
    pub fn forward(forward: impl FnOnce(Ending) + Send + 'static) -> io::Result<Self> {
        use std::time::Duration;
        use std::{process, thread};

        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

        /// Longer than the last save may take.
        const GRACE: Duration = Duration::from_secs(4);

        let (numbers, received) = ([SIGHUP, SIGINT, SIGQUIT, SIGTERM], Arc::default());
        for number in numbers {
            signal_hook::flag::register_usize(number, Arc::clone(&received), number as usize)?;
        }
        let mut signals = signal_hook::iterator::Signals::new(numbers)?;
        thread::spawn(move || {
            if let Some(number) = signals.forever().next() {
                thread::spawn(move || forward(Ending::Signal(number as u8)));
                thread::sleep(GRACE);
                process::exit(128 + number);
            }
        });
        Ok(Self { received })
    }

    /// Windows ends a console program itself.
    #[cfg(windows)]
    pub fn forward(_: impl FnOnce(Ending) + Send + 'static) -> io::Result<Self> {
        Ok(Self { received: Arc::default() })
    }

    /// Known as soon as it is delivered, which may be before it is passed on.
    pub fn received(&self) -> Option<Ending> {
        let number = self.received.load(Ordering::SeqCst);
        (number > 0).then_some(Ending::Signal(number as u8))
    }
}
