//! The full-screen game.
//!
//! The [`terminal`] turns events into input, and the [`app`] hands that to the screen that is
//! showing: [`play`], the [`menu`] or the [`help`]. A screen lays itself out as a page, which serves
//! both to [`render`] it and to find what was clicked.

mod app;
mod appearance;
mod board;
mod context;
mod help;
mod lesson;
mod menu;
mod palette;
mod play;
mod render;
mod result;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

pub use app::{App, Ending};
pub use appearance::{Appearance, Motion};
pub use context::AppContext;
pub use palette::ColourDepth;
pub use play::{Playlist, Speed, Start, WatchOptions};
pub use terminal::{TerminalError, is_old_windows_console, require_terminal, run};
