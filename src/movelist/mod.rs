//! Writing lists of moves, and reading them as people write them.
//!
//! Reading is a stream: bytes are cut into [`phrases`], a phrase into [`tokens`], and the
//! [`grammar`] finds the move in those. The [`reader`] hands the moves to a [`referee`].

mod grammar;
mod naming;
mod phrases;
mod reader;
mod readings;
mod referee;
#[cfg(test)]
mod tests;
mod tokens;
mod unreadable;
mod writer;

pub use naming::{Naming, NamingError};
pub use reader::{read, read_one};
pub use referee::{Follower, Judged};
pub use unreadable::Unreadable;
pub use writer::{Format, Writer};
