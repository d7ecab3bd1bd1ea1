//! The command line: a file for each command.

mod appearance_args;
mod args;
mod check;
mod dispatch;
mod failure;
mod levels;
mod listing;
mod moves;
mod play;
mod puzzle_args;
mod records;
mod session;
mod solve;
mod watch;

pub use dispatch::run;
pub use failure::{Failure, Status, tell};
