//! The command line: a file for each command.

mod appearance_args;
mod args;
mod check;
mod dispatch;
mod failure;
mod levels;
mod listing;
mod manual;
mod moves;
mod play;
mod progress;
mod puzzle_args;
mod records;
mod session;
mod solve;
mod usage;
mod watch;

pub use dispatch::run;
pub use failure::{Failure, Status, tell};
