//! The real clock and signals, for both front ends.

mod signals;
mod stopwatch;

pub use signals::{Ending, Endings};
pub use stopwatch::Stopwatch;
