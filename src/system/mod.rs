//! The real clock, calendar and signals, for both front ends.

mod calendar;
mod signals;
mod stopwatch;

pub use calendar::{Calendar, today};
pub use signals::{Ending, Endings};
pub use stopwatch::Stopwatch;
