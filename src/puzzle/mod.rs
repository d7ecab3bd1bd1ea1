//! Disks, pegs, rules, the catalogue of puzzles and the levels. No I/O.

mod catalogue;
mod contest;
mod day;
mod disk;
mod levels;
mod notation;
mod peg;
mod position;
mod random;
mod rules;
mod scramble;
mod setup;

pub use catalogue::{Colouring, Puzzle};
pub use contest::Contest;
pub use day::parse_day;
pub use disk::{Colour, Disk, MAX_SEARCHED_SIZE, MAX_SIZE, Size};
pub use levels::{Chapter, Level};
pub use peg::{Peg, Route};
pub use position::{Move, MoveCount, Position};
pub use random::SplitMix64;
pub use rules::{Refusal, Routes, Rules};
pub use scramble::Seed;
pub use setup::{Origin, Setup, SetupError};
