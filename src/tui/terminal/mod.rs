//! The real terminal: the loop, the threads and the clean-up.

mod event;
mod event_loop;
mod keyboard;
mod modes;
mod output;
mod painter;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod search;

pub use event_loop::{TerminalError, require_terminal, run};
