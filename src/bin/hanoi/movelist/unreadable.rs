use std::ops::Range;
use std::rc::Rc;
use std::{fmt, io};

use super::Bug;
use crate::text::{grouped, listed, printable};

pub const LONGEST_LINE: usize = 64 * 1024;

const QUOTED_LENGTH: usize = 240;

/// In a longer line than this, one move is quoted without the others.
const LONG_LINE: usize = 60;

const SAY_HOW: &str =
    "say how a move is written, as in --pattern 'Move disk {disk} from {from} to {to}'";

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
    #[error("{0}, {1}")]
    Line(Quote, Cause),
    /// The first move leaves an empty peg, which this bug would explain.
    #[error("{}. {}. {}", .0, .1.sentence_if_on_first_peg(), .1.advice())]
    WithBug(Box<Self>, Bug),
}

/// What is wrong with a line, and what to do next.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Cause {
    #[error(
        "is not a move that can be read, and nor is any other line. Write moves as in \"1 3\" or \"A -> C\", name the pegs with --pegs, or {SAY_HOW}"
    )]
    NoMoves,
    #[error(
        "begins a list that shows the disks on each peg, but has no move that can be told from those lines. Have the program print each move too, as in \"from A to C\""
    )]
    OnlyPictures,
    #[error(
        "is not a move under {0}, and nor is any other line. Write {{*}} for text that varies. If a move has two lines, join them first"
    )]
    NoLineMatches(String),
    #[error(
        "is written as a move, but a disk or a peg in it is missing or broken. If a program printed it so, that is its bug. Otherwise mend the line, or put # before it"
    )]
    Broken,
    #[error(
        "may or may not be a move. If it is one, write it as the other moves are written, or {SAY_HOW}. If not, put # before it"
    )]
    MayBeMove,
    #[error(
        "matches no --pattern, but may be a move. If it is one, add a --pattern for its wording. If not, put # before it"
    )]
    MayBeUnmatchedMove,
    #[error(
        "names a peg that is none of {}. Mend the line, or give the list's names from left to right with --pegs", in_words(.0)
    )]
    UnknownPeg(Vec<String>),
    #[error(
        "begins a list whose pegs are called {}, and nothing says in which order they stand. Put all the names of --pegs {flag} in their true order, from left to right. If the tower may end on any peg, check it with --any-peg instead", in_words(.names)
    )]
    NoOrder { names: Vec<String>, flag: String },
    #[error(
        "is the first move, and leaves an empty peg if the pegs are {} from left to right. If they are, add --pegs {flag}; if not, give --pegs their true order", in_words(.names)
    )]
    UnsureOrder { names: Vec<String>, flag: String },
    #[error(
        "does not show for sure which peg the disk leaves and which it reaches. To be sure, {SAY_HOW}"
    )]
    UnsurePegs,
    #[error("has a number that may be the disk, but another disk is on top. To be sure, {SAY_HOW}")]
    UnsureNumber,
    #[error(
        "says that the list is for another number of disks than {0}. Give that number, or keep only the run for {0}, or put # before the line"
    )]
    OtherSize(u8),
    #[error(
        "follows a finished tower, and the moves after it may be another run. Keep one run in the file, or put # before the line"
    )]
    NextRun,
    #[error(
        "would be illegal, but the list seems to hold several runs. Keep only the run for this number of disks, from line {first_line} to line {last_line}"
    )]
    SeveralRuns { first_line: u64, last_line: u64 },
    #[error(
        "is a crash report, and none of the other lines is a move that can be read. If some are moves, {SAY_HOW}"
    )]
    Crash,
}

fn in_words(names: &[String]) -> String {
    listed(names.iter().cloned())
}

/// A line of the list, or one move from a long line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: u64,
    pub text: Rc<str>,
}

impl Quote {
    pub fn refused(&self, cause: Cause) -> Unreadable {
        Unreadable::Line(self.clone(), cause)
    }

    /// The quote for one part of this line.
    pub(super) fn part(&self, span: Option<Range<usize>>) -> Self {
        match span {
            Some(span) if self.text.len() > LONG_LINE.max(4 * span.len()) => {
                Self { line: self.line, text: self.text[span].into() }
            }
            _ => self.clone(),
        }
    }

    /// The text between quotation marks, safe to print, and cut short after `length` characters.
    pub fn excerpt(&self, length: usize) -> String {
        let whole = self.text.trim().replace('\t', " ");
        let shown: String = whole.chars().take(length).collect();
        format!("\"{}{}\"", printable(&shown), if shown.len() < whole.len() { "…" } else { "" })
    }

    /// `Line 3 reads "A -> C"`
    pub fn sentence(&self) -> String {
        format!("Line {} reads {}", self.line, self.excerpt(QUOTED_LENGTH))
    }
}

impl Unreadable {
    pub fn line(&self) -> Option<u64> {
        match *self {
            Self::Binary(line) | Self::LongLine(line) | Self::Line(Quote { line, .. }, _) => {
                Some(line)
            }
            Self::WithBug(ref unreadable, _) => unreadable.line(),
            Self::Io(_) | Self::TooMany(_) => None,
        }
    }

    pub fn bug(&self) -> Option<Bug> {
        if let Self::WithBug(_, bug) = *self { Some(bug) } else { None }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, {}", self.line, self.excerpt(QUOTED_LENGTH))
    }
}
