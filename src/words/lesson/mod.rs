//! The explanations of why the next move is the right one.

mod binary;
mod explanation;
mod recursion;
mod rule;
#[cfg(test)]
mod tests;
mod view;

pub use explanation::{Explanation, Stress};
pub use view::Lesson;
