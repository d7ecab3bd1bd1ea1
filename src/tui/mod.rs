//! The full-screen game.
//!
//! [`terminal`] turns events into [`input`]; [`bindings`] turn keys into an [`action`]; the
//! [`app`] applies it. [`layout`] places everything, for [`view`] to draw and the mouse to hit.

mod action;
mod app;
mod bindings;
mod input;
mod layout;
mod look;
mod motion;
mod palette;
mod speed;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;

pub use app::{App, Shelf};
pub use look::{Look, Motion};
pub use palette::Depth;
pub use speed::Speed;
pub use terminal::{Ending, TerminalError, require_terminal, run};
