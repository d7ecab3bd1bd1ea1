mod command;
mod report;
mod verdict;

pub use command::{CheckArgs, run};
