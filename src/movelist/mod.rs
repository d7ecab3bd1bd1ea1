//! Writing lists of moves, and reading them as people and programs write them.
//!
//! Reading is a stream. The [`splitter`] cuts the bytes into phrases, and [`tokens`] give each
//! [`phrase`] its wording and its fields. The first phrases show the list's [`shape`], and the
//! [`reading`] that says what its fields stand for. The [`reader`] holds every phrase to that, and
//! hands the moves to the [`referee`].

mod naming;
mod phrase;
mod reader;
mod reading;
mod referee;
mod shape;
#[cfg(test)]
mod shape_tests;
mod splitter;
#[cfg(test)]
mod tests;
mod tokens;
mod unreadable;
mod waste_finder;
mod writer;

pub use naming::{Naming, NamingError};
pub use reader::{read, read_one};
pub use referee::{MoveSink, Replay};
pub use unreadable::Unreadable;
pub use waste_finder::{WasteFinder, Wasted};
pub use writer::{Format, Writer};
