//! The full-screen game.
//!
//! The [`terminal`] turns events into input, and the [`app`] hands that to the screen that is
//! showing: [`play`], the [`menu`] or the [`help`]. A screen is drawn by ratatui
//! widgets, which note their buttons and images in [`render::ButtonsAndImages`].

mod app;
mod appearance;
mod board;
mod context;
mod game_view;
mod help;
mod lesson;
mod menu;
mod palette;
mod play;
mod render;
mod result;
mod review;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

pub use app::{App, Ending};
pub use appearance::{Appearance, Motion};
pub use context::AppContext;
pub use game_view::{Speed, Start};
pub use palette::ColourDepth;
pub use play::{Playlist, WatchOptions};
pub use terminal::{TerminalError, is_old_windows_console, require_terminal, run};
