//! Writing lists of moves, and reading them as people and programs write them.
//!
//! Reading is a stream. Bytes are cut into [`phrases`], and a phrase's [`tokens`] become its
//! wording and its [`fields`]. The first phrases show the list's [`shape`] and, by [`trial`], what
//! its fields stand for. The [`reader`] holds every phrase to that, and hands the moves to the
//! [`referee`].

mod audit;
mod fields;
mod naming;
mod phrases;
mod reader;
mod referee;
mod shape;
#[cfg(test)]
mod shape_tests;
#[cfg(test)]
mod tests;
mod tokens;
mod trial;
mod unreadable;
mod writer;

pub use audit::{Audit, Wasted};
pub use naming::{Naming, NamingError};
pub use reader::{read, read_one};
pub use referee::{Follower, Judged};
pub use unreadable::Unreadable;
pub use writer::{Format, Writer};
