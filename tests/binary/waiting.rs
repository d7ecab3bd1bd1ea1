use std::thread;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(30);

/// Waits for something that gives no sign on the screen.
#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TIMEOUT;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}
