//! Cuts a stream into phrases that hold at most one move each.
//!
//! A phrase is usually a line. It also ends after a bracketed tuple, and at a comma or
//! semicolon that follows a move, so that JSON on one endless line needs no more memory.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Unreadable;

pub const LONGEST_LINE: usize = 64 * 1024;

pub struct Phrase<'a> {
    pub line: u64,
    pub text: Cow<'a, str>,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Text,
    /// It ends in brackets with commas inside.
    Tuple,
}

pub struct Phrases<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    previous: u8,
    line: u64,
    /// Bytes since the last line break or tuple.
    line_length: usize,
    phrase: Vec<u8>,
    /// Where in the phrase the innermost open bracket is.
    bracket: Option<usize>,
}

impl<R: Read> Phrases<R> {
    /// Takes UTF-8, and UTF-16 with a byte-order mark.
    pub fn new(source: R) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self {
            source: BufReader::new(decoded),
            previous: 0,
            line: 1,
            line_length: 0,
            phrase: Vec::new(),
            bracket: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<Phrase<'_>>, Unreadable> {
        self.phrase.clear();
        self.bracket = self.bracket.map(|_| 0);
        let mut line = self.line;
        let mut in_comment = false;
        let shape = loop {
            if !in_comment {
                self.take_ordinary_bytes();
            }
            let Some(byte) = self.next_byte()? else {
                if self.phrase.is_empty() {
                    return Ok(None);
                }
                break Shape::Text;
            };
            match byte {
                b'\n' if self.tuple_spans_lines() => in_comment = false,
                b'\n' => {
                    self.bracket = None;
                    break Shape::Text;
                }
                _ if in_comment => continue,
                b'#' if !self.expects_number() => {
                    in_comment = true;
                    continue;
                }
                // What stands before a list of tuples, such as `moves = [`, is a title.
                b'[' | b'(' | b'{' if self.bracket.is_some() => break Shape::Text,
                b'[' | b'(' | b'{' => (self.bracket, line) = (Some(self.phrase.len()), self.line),
                b']' | b')' | b'}'
                    if self
                        .bracket
                        .take()
                        .is_some_and(|open| self.phrase[open..].contains(&b',')) =>
                {
                    self.phrase.push(byte);
                    self.line_length = 0;
                    break Shape::Tuple;
                }
                b',' | b';' if self.holds_direction() => break Shape::Text,
                _ => {}
            }
            self.phrase.push(byte);
        };
        let text = str::from_utf8(&self.phrase)
            .map_or_else(|_| String::from_utf8_lossy(&self.phrase), Cow::Borrowed);
        Ok(Some(Phrase { line, text, shape }))
    }

    /// A short cut over the buffered bytes that can't end a phrase, which are most of them.
    fn take_ordinary_bytes(&mut self) {
        let buffer = self.source.buffer();
        let is_ordinary = |byte: &&u8| {
            !matches!(byte, ..b' ' | b'#' | b',' | b';' | b'(' | b')' | b'[' | b']' | b'{' | b'}')
        };
        let ordinary = &buffer[..buffer.iter().take_while(is_ordinary).count()];
        self.phrase.extend_from_slice(ordinary);
        self.line_length += ordinary.len();
        self.previous = ordinary.last().copied().unwrap_or(self.previous);
        self.source.consume(ordinary.len());
    }

    /// The next byte, with any kind of line break as `\n`.
    fn next_byte(&mut self) -> Result<Option<u8>, Unreadable> {
        if self.line_length.max(self.phrase.len()) > LONGEST_LINE {
            return Err(Unreadable::LongLine(self.line));
        }
        while let Some(byte) = self.source.by_ref().bytes().next().transpose()? {
            match (std::mem::replace(&mut self.previous, byte), byte) {
                (_, 0) => return Err(Unreadable::Binary(self.line)),
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => {
                    self.line += 1;
                    self.line_length = 0;
                    return Ok(Some(b'\n'));
                }
                _ => {
                    self.line_length += 1;
                    return Ok(Some(byte));
                }
            }
        }
        Ok(None)
    }

    /// Whether the open bracket ended its line, as in indented JSON.
    fn tuple_spans_lines(&self) -> bool {
        self.bracket.is_some_and(|open| {
            let mut first_line = self.phrase[open..].iter().take_while(|&&byte| byte != b'\n');
            first_line.all(|byte| b"[({ \t".contains(byte))
        })
    }

    /// Whether a `#` here is part of `Move #1`, not the start of a comment.
    fn expects_number(&self) -> bool {
        let text = self.phrase.trim_ascii_end();
        let word = &text[text.len().saturating_sub(4)..];
        [b"move", b"step", b"disk", b"disc", b" peg", b" rod"]
            .iter()
            .any(|noun| word.eq_ignore_ascii_case(*noun))
    }

    /// Whether an arrow or a "to" came since the last comma, which makes this comma a move's end.
    fn holds_direction(&self) -> bool {
        let clause = self.phrase.rsplit(|byte| b",;".contains(byte)).next().unwrap_or_default();
        clause.contains(&b'>')
            || clause.windows(3).any(|bytes| bytes == "→".as_bytes())
            || clause.windows(4).any(|bytes| bytes == b" to ")
    }
}
