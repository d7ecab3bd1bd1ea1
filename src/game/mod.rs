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
pub use history::{History, Stepped, Stretch};
pub use play::Game;
pub use record::{Fastest, Record, Standing, TimedWin};
pub use run::{Run, Unready};
pub use score::{Score, Stars};
pub use splits::Splits;
