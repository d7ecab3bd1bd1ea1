//! Cuts a stream into phrases that hold at most one move each.
//!
//! A phrase is usually a line. It also ends after a bracketed tuple, and at a comma or
//! semicolon that follows a move, so that JSON on one endless line needs no more memory.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::{memchr2, memchr3};

use super::Naming;
use super::phrase::{Field, Phrase, Value};
use super::unreadable::{Cause, LONGEST_LINE, Quote, Unreadable};
use crate::puzzle::Setup;

const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"];

const MOST_KNOWN: usize = 4096;

pub struct Splitter<'a, R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    setup: &'a Setup,
    naming: &'a Naming,
    line: u64,
    bytes: Vec<u8>,
    after_return: bool,
    /// The phrase so far, and where in it the innermost open bracket is.
    text: String,
    bracket: Option<usize>,
    ready: VecDeque<Phrase>,
    known: HashMap<Vec<u8>, Phrase>,
}

impl<'a, R: Read> Splitter<'a, R> {
    /// Takes UTF-8, and UTF-16 with a byte-order mark.
    pub fn new(source: R, setup: &'a Setup, naming: &'a Naming) -> Self {
        let source = BufReader::new(
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source),
        );
        let (bytes, text, ready, known) = Default::default();
        Self {
            source,
            setup,
            naming,
            line: 1,
            bytes,
            after_return: false,
            text,
            bracket: None,
            known,
            ready,
        }
    }

    pub fn next(&mut self) -> Result<Option<Phrase>, Unreadable> {
        while self.ready.is_empty() {
            let Some(line) = self.next_line()? else { break };
            let cleaned = self.without_picture(&line.text);
            self.split(cleaned.as_deref().unwrap_or(&line.text), &line)?;
        }
        Ok(self.ready.pop_front())
    }

    /// Without colour codes. A line that is too long comes in parts, which end at a bracket.
    fn next_line(&mut self) -> Result<Option<Quote>, Unreadable> {
        let line = self.line;
        let end = loop {
            let buffer = self.source.fill_buf()?;
            let stop = memchr3(b'\n', b'\r', 0, buffer);
            let ending = stop.map(|at| buffer[at]);
            let length = stop.unwrap_or(buffer.len());
            self.bytes.extend(&buffer[..length]);
            self.source.consume(length + usize::from(stop.is_some()));
            let after_return = std::mem::replace(&mut self.after_return, ending == Some(b'\r'));
            match ending {
                Some(0) => return Err(Unreadable::Binary(line)),
                Some(b'\n') if after_return && length == 0 => {}
                None if length == 0 && self.bytes.is_empty() => return Ok(None),
                None if length > 0 && self.bytes.len() <= LONGEST_LINE => {}
                None if length > 0 => {
                    break self
                        .bytes
                        .iter()
                        .rposition(|byte| b"])}".contains(byte))
                        .ok_or(Unreadable::LongLine(line))?
                        + 1;
                }
                _ => {
                    self.line += 1;
                    break self.bytes.len();
                }
            }
        };
        let mut text = String::from_utf8_lossy(&self.bytes[..end]);
        if text.contains('\x1b') {
            text = anstream::adapter::strip_str(&text).to_string().into();
        }
        let quote = Quote { line, text: text.into() };
        self.bytes.drain(..end);
        Ok(Some(quote))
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
            let mut sizes: Vec<u8> =
                numbers.filter_map(|number| number.parse().ok()).filter(|&size| size > 0).collect();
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
                '[' | '(' | '{' if self.bracket.is_some() => self.finish(line, false),
                '[' | '(' | '{' => self.bracket = Some(self.text.len()),
                ']' | ')' | '}'
                    if self.bracket.take().is_some_and(|open| self.text[open..].contains(',')) =>
                {
                    self.finish(line, true);
                    continue;
                }
                ',' | ';' if self.holds_direction() => self.finish(line, false),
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
        self.finish(line, false);
        Ok(())
    }

    fn finish(&mut self, line: &Quote, is_tuple: bool) {
        // But for its counter, a program prints the same few phrases over and over.
        let mut key = self.text.as_bytes().to_vec();
        for digits in key.split_mut(|byte| !byte.is_ascii_digit()).filter(|digits| digits.len() > 2)
        {
            digits[1..].fill(b'0');
        }
        let phrase = self.known.get(&key).cloned().unwrap_or_else(|| {
            let phrase = Phrase::of(&self.text, self.setup, self.naming);
            let is_large = |field: &Field| matches!(field.value, Value::Number(100..));
            if self.known.len() < MOST_KNOWN
                && key.len() < 256
                && !phrase.fields.iter().any(is_large)
                && phrase.disk_count.is_none()
            {
                self.known.insert(key, phrase.clone());
            }
            phrase
        });
        self.ready.push_back(Phrase { is_tuple, quote: line.clone(), ..phrase });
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
        let is_noun = word.len() > 2 && !Naming::is_role(word) && !self.naming.is_given(word);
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
