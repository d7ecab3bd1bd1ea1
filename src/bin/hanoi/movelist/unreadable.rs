use std::rc::Rc;
use std::{fmt, io};

use super::Pattern;
use crate::text::{grouped, printable};

pub const LONGEST_LINE: usize = 64 * 1024;

const QUOTED_LENGTH: usize = 240;

/// In a longer line than this, one move is quoted without the others.
const LONG_LINE: usize = 60;

const FORMS: &str = r#"Write moves as in "1 3", "A -> C" or "Move disk 1 from A to C""#;
const SAY_HOW: &str = "say how a move is written, as in";
const OWN_NAMES: &str = "give the list's own peg names from left to right, as in --pegs S,A,D";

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
        "the list has two readings, as its pegs may be counted from 0 or from 1. Say which, with --pegs {0} or --pegs {1}"
    )]
    TwoReadings(String, String),
    #[error("{0}, {1}")]
    Line(Quote, Cause),
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Cause {
    #[error(
        "is not a move that can be read. {FORMS}. Put # before a remark, {OWN_NAMES}, or {SAY_HOW} {}",
        Pattern::default()
    )]
    NotAMove,
    #[error(
        "may be a move, but is not written like the one on {0}. Mend it, put # before a remark, or {SAY_HOW} {1}"
    )]
    OtherShape(Quote, Box<Pattern>),
    #[error(
        "was passed over like every other line: there is no move in the list. {FORMS}, or {SAY_HOW} {}",
        Pattern::default()
    )]
    NoMoves,
    #[error(
        "is not written as {0} says, and nor is any other line. {{*}} stands for text that varies"
    )]
    NoMatch(Box<Pattern>),
    #[error("is written as {0} says, but a disk or a peg in it is missing or broken")]
    BrokenField(Box<Pattern>),
    #[error("names a disk by something other than its number")]
    UnknownDisk,
    #[error("names a peg that is unknown, or could be more than one. {FORMS}, or {OWN_NAMES}")]
    UnknownPeg,
    #[error(
        "has a peg number that does not fit this puzzle's {0} pegs and the other lines. Count them from 1 throughout, or from 0, or {OWN_NAMES}"
    )]
    PegNumber(u8),
    #[error(
        "does not show which peg a disk leaves and which it reaches, and nor do the other moves. {FORMS}, or {SAY_HOW} {0}"
    )]
    OpenPegs(Box<Pattern>),
    #[error(
        "has a number that may name the disk, but in many of the moves it is not the disk that moves. Write \"disk\" before it, leave it out, or {SAY_HOW} {0}"
    )]
    OpenNumber(Box<Pattern>),
    #[error(
        "says that the list is for another number of disks than {0}. Give that number, or put # before the line"
    )]
    OtherSize(u8),
    #[error("holds a spreadsheet's error in place of a value")]
    Spreadsheet,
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
    pub(super) fn around(&self, part: &str) -> Self {
        let is_small_part = self.text.len() > LONG_LINE.max(4 * part.len());
        let text = if is_small_part {
            part.trim_matches([' ', ',', ';']).into()
        } else {
            self.text.clone()
        };
        Self { line: self.line, text }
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
    /// With a pattern given, there is no other to suggest.
    pub(super) fn under_pattern(self, pattern: Option<&Pattern>) -> Self {
        match (self, pattern) {
            (Self::Line(quote, Cause::NotAMove | Cause::OtherShape(..)), Some(pattern)) => {
                quote.refused(Cause::BrokenField(pattern.clone().into()))
            }
            (other, _) => other,
        }
    }

    pub fn line(&self) -> Option<u64> {
        match *self {
            Self::Binary(line) | Self::LongLine(line) | Self::Line(Quote { line, .. }, _) => {
                Some(line)
            }
            Self::Io(_) | Self::TooMany(_) | Self::TwoReadings(..) => None,
        }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, {}", self.line, self.excerpt(QUOTED_LENGTH))
    }
}
