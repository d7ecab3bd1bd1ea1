//! The real terminal: the loop, the threads and the clean-up.

mod backend;
mod cell_size;
mod decoder;
mod event_loop;
mod frames;
mod image_cache;
mod image_queue;
mod keyboard;
mod kitty;
mod modes;
mod output;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod question;

use std::io;

pub use event_loop::{TerminalError, require_terminal, run};
#[cfg(test)]
pub use frames::Frames;
pub use platform::is_old_windows_console;

use crate::system::ExitReason;
use crate::tui::context::Input;

/// Everything that wakes the loop comes down one channel.
enum LoopEvent {
    Input(Input),
    Resized,
    Pasted,
    /// Asked from outside to stop for now.
    #[cfg(unix)]
    Stopped,
    #[cfg(unix)]
    Continued,
    WriteFailed(io::Error),
    End(ExitReason),
}
