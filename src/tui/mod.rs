//! The full-screen game.
//!
//! [`terminal`] turns events into [`input`], and the [`app`] routes it to one of the [`screens`].
//! Each lays itself out as a page, which serves both to [`draw`] it and to find what was clicked.

mod app;
mod appearance;
mod board;
mod draw;
mod input;
mod palette;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

pub use app::App;
pub use appearance::{Appearance, Motion};
pub use palette::ColourDepth;
pub use screens::{Context, Playlist, Show, Speed, Start};
pub use terminal::{TerminalError, require_terminal, run};
