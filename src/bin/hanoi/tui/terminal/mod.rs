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

use self::question::Answer;
use crate::system::ExitReason;
use crate::tui::context::Input;
use crate::tui::render::CellSize;

/// Everything that wakes the loop comes down one channel.
enum LoopEvent {
    Input(Input),
    /// The terminal has said whether it shows images.
    Answered(Answer),
    /// The keyboard's thread is ready for the answer to `cell_size::QUESTION`.
    AskCellSize,
    CellSize(CellSize),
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
