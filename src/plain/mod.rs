//! The same game in lines of text that are only ever appended: for screen readers, dumb
//! terminals and pipes.

mod answers;
mod board;
mod dialogue;
mod lines;
mod progress;

#[cfg(test)]
pub use answers::Answers;
pub use dialogue::{PlainError, run};
