//! Keys, the actions that they ask for, and the one table that joins them. No I/O.

mod action;
mod key;
mod keymap;

pub use action::{Action, Pace, Request};
pub use key::Key;
pub use keymap::{Keymap, Rebinding};
