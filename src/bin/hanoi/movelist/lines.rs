//! The lines of a list, in UTF-8 or in UTF-16 with a byte-order mark, with any line ending.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::memchr3;

use super::unreadable::{LONGEST_LINE, Quote, Unreadable};
use super::words;

/// No item of JSON that holds one move is longer than this, in bytes.
const LONGEST_ITEM: usize = 256;

pub struct Lines<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: u64,
    bytes: Vec<u8>,
    after_return: bool,
    last_unindented: Option<Quote>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self {
            source: BufReader::new(text),
            line: 1,
            bytes: Vec::new(),
            after_return: false,
            last_unindented: None,
        }
    }

    /// The next line that may say something. The lines of one item of indented JSON are joined.
    pub fn next(&mut self) -> Result<Option<Quote>, Unreadable> {
        let Some(mut line) = self.next_outside_report()? else { return Ok(None) };
        let mut is_open = ends_open(&line.text);
        while is_open && line.text.len() < LONGEST_ITEM {
            let Some(next) = self.next_outside_report()? else { break };
            is_open = ends_open(&next.text) || is_one_value(&next.text);
            line = Quote {
                line: next.line,
                text: [line.text.trim(), next.text.trim()].join(" ").into(),
            };
        }
        Ok(Some(line))
    }

    /// The later lines of a crash report quote the program, which is full of pegs and numbers.
    fn next_outside_report(&mut self) -> Result<Option<Quote>, Unreadable> {
        while let Some(line) = self.next_in_text()? {
            let is_report = |last: &Quote| words::begins_crash_report(&last.text);
            let is_in_report = words::continues_crash_report(&line.text)
                && self.last_unindented.as_ref().is_some_and(is_report);
            if !is_in_report && !line.text.trim().is_empty() {
                if !line.text.starts_with([' ', '\t']) {
                    self.last_unindented = Some(line.clone());
                }
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The next line, without colour codes. One that is too long comes in parts, which end at a bracket.
    fn next_in_text(&mut self) -> Result<Option<Quote>, Unreadable> {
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
}

fn ends_open(line: &str) -> bool {
    line.trim_end().ends_with(['[', '(', '{'])
}

/// `1,` or `"from": "A",`
fn is_one_value(line: &str) -> bool {
    let value = line.split_once(':').map_or(line, |(_, value)| value);
    value.trim().trim_matches([',', '"', '\'']).chars().all(char::is_alphanumeric)
}
