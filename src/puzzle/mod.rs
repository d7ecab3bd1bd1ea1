//! Disks, pegs, rules and the catalogue of puzzles. No I/O.

mod catalogue;
mod contest;
mod disk;
mod notation;
mod peg;
mod position;
mod rules;
mod scramble;
mod setup;

pub use catalogue::{Colouring, Puzzle};
pub use contest::Contest;
pub use disk::{Colour, Disk, MAX_SEARCHED_SIZE, MAX_SIZE, Size};
pub use peg::{Peg, Route};
pub use position::{Move, MoveCount, Position};
pub use rules::{Refusal, Routes, Rules};
pub use scramble::Seed;
pub use setup::{Setup, SetupError};
