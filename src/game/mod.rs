//! A game in progress: its history, the place in it, and the score. No I/O, no clock.

mod attempt;
mod history;
#[cfg(test)]
mod model_tests;
mod play;
mod record;
mod run;
mod score;
mod splits;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Help, Timing};
pub use history::{History, Segment, Stepped};
pub use play::Game;
pub use record::{Fastest, Record, RecordChange, TimedWin};
pub use run::{Run, SearchPending};
pub use score::{Score, Stars};
pub use splits::Splits;
