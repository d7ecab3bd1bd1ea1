//! Cuts a list into records that hold at most one move each.
//!
//! A record is usually a line. It also ends after a bracketed tuple, and at a comma or
//! semicolon that follows a move, so that JSON on one endless line needs no more memory.

use std::collections::VecDeque;
use std::io::Read;

use hanoi::puzzle::Setup;
use memchr::memchr2;

use super::lines::Lines;
use super::unreadable::{Cause, LONGEST_LINE, Quote, Unreadable};
use super::{Naming, Notation};

/// How a list is written is learnt from this many records, or from fewer of this many bytes.
pub const SAMPLE: usize = 512;
pub const SAMPLE_BYTES: usize = 1 << 18;

const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"];

/// Words of the crash reports of Python, Java, JavaScript, Rust, Go and the shell.
const CRASH_WORDS: [&str; 8] =
    ["Traceback", "Exception", "Error:", "panic", "Segmentation", "overflow", "dumped", "Killed"];

pub struct RawRecord {
    pub line: Quote,
    pub text: String,
    pub origin: Origin,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Clause,
    Tuple,
    /// A picture of the board, or a line that `--pattern` does not match, whatever it says.
    NoMove,
    /// A line of a program's crash report.
    Crash,
}

impl Origin {
    pub fn may_be_move(self) -> bool {
        matches!(self, Self::Clause | Self::Tuple)
    }
}

pub struct Splitter<'a, R> {
    lines: Lines<R>,
    setup: &'a Setup,
    notation: &'a Notation,
    /// The record so far, and where in it the innermost open bracket is.
    text: String,
    bracket: Option<usize>,
    ready: VecDeque<RawRecord>,
    /// Whether the last line that was not indented belongs to a crash report.
    in_crash: bool,
    /// What stopped the reading. It counts only if no illegal move comes before it.
    error: Option<Unreadable>,
}

impl<'a, R: Read> Splitter<'a, R> {
    pub fn new(source: R, setup: &'a Setup, notation: &'a Notation) -> Self {
        let (text, bracket, ready, in_crash, error) = Default::default();
        Self { lines: Lines::new(source), setup, notation, text, bracket, ready, in_crash, error }
    }

    /// The first records, which [`Self::next`] will give all the same.
    pub fn look_ahead(&mut self) -> impl Iterator<Item = &RawRecord> {
        let bytes =
            |ready: &VecDeque<RawRecord>| ready.iter().map(|record| record.text.len()).sum();
        while self.ready.len() < SAMPLE && SAMPLE_BYTES > bytes(&self.ready) && self.read_line() {}
        self.ready.iter().take(SAMPLE)
    }

    pub fn next(&mut self) -> Option<RawRecord> {
        while self.ready.is_empty() && self.read_line() {}
        self.ready.pop_front()
    }

    /// Why there are no more records, unless the list has simply ended.
    pub fn end(&mut self) -> Result<(), Unreadable> {
        self.error.take().map_or(Ok(()), Err)
    }

    /// Returns whether there was a line to read.
    fn read_line(&mut self) -> bool {
        self.error.is_none()
            && self.split_line().unwrap_or_else(|error| self.error.replace(error).is_some())
    }

    fn split_line(&mut self) -> Result<bool, Unreadable> {
        let Some(line) = self.lines.next()? else { return Ok(false) };
        let record = |text, origin| RawRecord { line: line.clone(), text, origin };
        // The indented lines of a report quote the program, which is full of moves.
        if self.in_crash && line.text.starts_with([' ', '\t']) {
            return Ok(true);
        }
        self.in_crash = has_crash_word(&line.text) && !line.text.starts_with('#');
        if self.in_crash {
            self.ready.push_back(record(line.text.to_string(), Origin::Crash));
            return Ok(true);
        }
        let Some(pattern) = &self.notation.pattern else {
            let cleaned = self.without_picture(&line.text);
            if cleaned.as_ref().is_some_and(|rest| !rest.contains(char::is_alphanumeric)) {
                self.ready.push_back(record(line.text.to_string(), Origin::NoMove));
            }
            return self.split(cleaned.as_deref().unwrap_or(&line.text), &line).map(|()| true);
        };
        match pattern.moves_in(&line.text) {
            Some(moves) => {
                self.ready.extend(moves.into_iter().map(|text| record(text, Origin::Clause)))
            }
            None => self.ready.push_back(record(line.text.to_string(), Origin::NoMove)),
        }
        Ok(true)
    }

    /// A board is a bracketed list for each peg, which between them hold every disk once.
    fn without_picture(&self, text: &str) -> Option<String> {
        if text.len() > 1024 || memchr2(b'[', b'(', text.as_bytes()).is_none() {
            return None;
        }
        let opens = text.match_indices(['[', '(']);
        let list = |(open, _)| {
            Some((
                open,
                open + 1 + text[open + 1..].find(|next: char| !"0123456789, ".contains(next))?,
            ))
        };
        let lists: Vec<(usize, usize)> = opens
            .filter_map(list)
            .filter(|&(_, end)| text[end..].starts_with([']', ')']))
            .collect();
        let board = lists.windows(self.setup.rules().pegs.into()).find(|lists| {
            let numbers =
                lists.iter().flat_map(|&(open, end)| text[open + 1..end].split([',', ' ']));
            let mut sizes: Vec<u8> = numbers
                .filter_map(|number| number.parse::<u8>().ok())
                .filter(|&size| size > 0)
                .collect();
            sizes.sort_unstable();
            sizes.into_iter().eq(1..=self.setup.size())
        })?;
        let mut before = &text[..board[0].0];
        if text[board[0].1..board[1].0].contains(char::is_alphanumeric) {
            before = before
                .trim_end_matches(|last: char| !last.is_alphanumeric())
                .trim_end_matches(char::is_alphanumeric);
        }
        Some(format!("{before} {}", &text[board[board.len() - 1].1 + 1..]))
    }

    fn split(&mut self, mut rest: &str, line: &Quote) -> Result<(), Unreadable> {
        let is_mark =
            |byte: u8| matches!(byte, b'#' | b',' | b';' | b'(' | b')' | b'[' | b']' | b'{' | b'}');
        while let Some(at) = rest.bytes().position(is_mark) {
            self.text.push_str(&rest[..at]);
            let (from_mark, mark) = (&rest[at..], char::from(rest.as_bytes()[at]));
            rest = &from_mark[1..];
            match mark {
                '#' if SPREADSHEET_ERRORS.iter().any(|error| from_mark.starts_with(error)) => {
                    return Err(line.refused(Cause::Spreadsheet));
                }
                '#' if !self.may_be_numbered(rest) => rest = "",
                // What stands before a list of tuples, such as `moves = [`, is a title.
                '[' | '(' | '{' if self.bracket.is_some() => self.finish(line, Origin::Clause),
                '[' | '(' | '{' => self.bracket = Some(self.text.len()),
                ']' | ')' | '}'
                    if self.bracket.take().is_some_and(|open| self.text[open..].contains(',')) =>
                {
                    self.text.push(mark);
                    self.finish(line, Origin::Tuple);
                    continue;
                }
                ',' | ';' if self.holds_direction() => self.finish(line, Origin::Clause),
                _ => {}
            }
            self.text.push(mark);
        }
        self.text.push_str(rest);
        // In indented JSON, a bracket ends its line and its tuple goes on below.
        let first_line = |open: usize| self.text[open..].split('\n').next().unwrap_or_default();
        if self.bracket.is_some_and(|open| {
            first_line(open).trim_matches(['[', '(', '{', ' ', '\t']).is_empty()
        }) {
            self.text.push('\n');
            return if self.text.len() > LONGEST_LINE {
                Err(Unreadable::LongLine(line.line))
            } else {
                Ok(())
            };
        }
        self.bracket = None;
        self.finish(line, Origin::Clause);
        Ok(())
    }

    fn finish(&mut self, line: &Quote, origin: Origin) {
        if self.text.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '#') {
            self.ready.push_back(RawRecord { line: line.clone(), text: self.text.clone(), origin });
        }
        self.text.clear();
        self.bracket = self.bracket.map(|_| 0);
    }

    /// Whether a `#` here is part of `#1` or `Move #1`, and not the start of a comment.
    fn may_be_numbered(&self, after: &str) -> bool {
        let word = self
            .text
            .trim_end()
            .rsplit(|last: char| !last.is_alphabetic())
            .next()
            .unwrap_or_default();
        let is_given = self.notation.naming.as_ref().is_some_and(|naming| naming.gives(word));
        let is_noun = word.len() > 2 && !Naming::is_role(word) && !is_given;
        let after = if is_noun { after.trim_start() } else { after };
        after.starts_with(|next: char| next.is_ascii_digit())
            && (is_noun || self.text.trim().is_empty())
    }

    /// Whether an arrow or a "to" came since the last comma, which makes this comma a move's end.
    fn holds_direction(&self) -> bool {
        let clause = self.text.rsplit([',', ';']).next().unwrap_or_default();
        clause.contains(['>', '→']) || clause.len() > 5 && clause.contains(" to ")
    }
}

/// One pass over the line, since a `contains` for each word slows a check by a third.
fn has_crash_word(line: &str) -> bool {
    (0..line.len()).any(|at| {
        let rest = &line.as_bytes()[at..];
        CRASH_WORDS.iter().any(|word| rest.starts_with(word.as_bytes()))
    })
}
