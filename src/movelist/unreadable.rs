use std::{fmt, io};

use super::phrases::LONGEST_LINE;
use crate::words::{grouped, printable};

const QUOTED_LENGTH: usize = 60;

/// Why a list can't be judged.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("can't read the move list: {0}")]
    Io(#[from] io::Error),
    #[error(
        "this is a binary file, not a list of moves: line {0} holds a NUL byte. Save it as plain text"
    )]
    Binary(u64),
    #[error("line {0} is longer than {kib} KiB. Write one move a line, as in \"1 3\"", kib = LONGEST_LINE / 1024)]
    LongLine(u64),
    #[error("the list has more than {} moves, too many to replay. `hanoi check` takes any length", grouped(*.0 as u128))]
    TooMany(usize),
    #[error(
        "{0} is not a move that can be read. Write moves as in \"1 3\", \"A -> C\" or \"Move disk 1 from A to C\". \
         Put # before a remark, or give your own peg names, as in --pegs S,A,D"
    )]
    NotAMove(Quote),
    #[error(
        "{0} names a peg \"{1}\", which is unknown or could be more than one peg. Write moves as in \"1 3\" or \
         \"A -> C\", or give the list's own peg names from left to right, as in --pegs S,A,D"
    )]
    UnknownPeg(Quote, String),
    #[error(
        "{0} has a peg number that does not fit this puzzle's {1} pegs and the lines before it. Count the pegs \
         from 1 throughout, as in \"1 3\", or from 0 throughout, or give their names with --pegs"
    )]
    PegNumber(Quote, u8),
    #[error(
        "{0} says that the list is for another number of disks than {1}. Give that number, or put # before the line"
    )]
    OtherSize(Quote, u8),
    #[error(
        "the list has two readings, as its pegs may be counted from 0 or from 1. Say which, with --pegs {0} or --pegs {1}"
    )]
    TwoReadings(String, String),
}

/// A line of the list, cut short and made safe to print.
#[derive(Clone, Debug)]
pub struct Quote {
    line: u64,
    text: String,
}

impl Quote {
    pub fn new(line: u64, text: &str) -> Self {
        Self { line, text: excerpt(text) }
    }
}

pub fn excerpt(text: &str) -> String {
    let text = text.trim().trim_start_matches([',', ' ']);
    match text.char_indices().nth(QUOTED_LENGTH) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, \"{}\",", self.line, self.text)
    }
}
