//! Disks, pegs, rules, the catalogue of puzzles and the levels. No I/O.

mod assumption;
mod catalogue;
mod difficulty;
mod disk;
mod game_id;
mod levels;
mod limits;
mod move_log;
mod notation;
mod peg;
mod position;
mod random;
mod rules;
mod setup;

pub use assumption::Assumption;
pub use catalogue::{Colouring, MAX_SEARCHED_SIZE, Method, Puzzle};
pub use difficulty::Difficulty;
pub use disk::{Colour, Disk, DiskSize, MAX_SIZE};
pub use game_id::{GameId, days_of_month, parse_day};
pub use levels::{Chapter, Level, LevelIdea};
pub use limits::{Heights, Limits, MAX_LIMITED_SIZE, Routes};
pub use move_log::MoveLog;
pub use peg::{Peg, Route};
pub use position::{GamePosition, Move, MoveCount};
pub use random::{Seed, SplitMix64};
pub use rules::{Refusal, Rules};
pub use setup::{Setup, SetupError};
