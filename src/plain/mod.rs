//! The same game in lines of text that are only ever appended: for screen readers, dumb
//! terminals and pipes.

mod answers;
mod board;
mod dialogue;
mod lines;

#[cfg(test)]
pub use answers::reply;
pub use dialogue::{PlainError, run};
