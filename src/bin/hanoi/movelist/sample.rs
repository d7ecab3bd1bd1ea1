//! A list's first lines, from which it is learnt how the whole list is written.

use std::iter;

use hanoi::puzzle::{MoveCount, Setup};

use super::naming::{Naming, WrittenPegs, as_flag};
use super::numbering::Numbering;
use super::phrase::Phrase;
use super::pictures::Pictures;
use super::reading::{Entry, Part, Reading};
use super::splitter::SplitLine;
use super::unreadable::{Cause, Quote, Unreadable};
use super::wordings::{Wording, Wordings};
use super::{Notation, own_names, words};

/// The sample ends after this many lines, or this many bytes.
const MOST_LINES: usize = 512;
const MOST_BYTES: usize = 32 * 1024;

pub struct Sample<'a> {
    setup: &'a Setup,
    notation: &'a Notation,
    pub lines: Vec<Quote>,
    pictures: Pictures,
    has_pictures: bool,
    /// What may be a move in each line, which is nothing in a picture or a crash report. With
    /// patterns it is only their matches, in plain English.
    texts: Vec<String>,
    /// The names for the pegs that the table of words lacks.
    own_names: Vec<String>,
}

/// The sample's tokens, which its [`Reading`] borrows.
pub struct SplitSample<'a> {
    texts: Vec<SplitLine<'a>>,
    /// The lines that match none of the patterns, if there are any.
    unmatched: Vec<SplitLine<'a>>,
}

impl<'a> Sample<'a> {
    pub fn take(
        source: &mut impl Iterator<Item = Result<Quote, Unreadable>>,
        setup: &'a Setup,
        notation: &'a Notation,
    ) -> Result<Self, Unreadable> {
        let (mut lines, mut bytes) = (Vec::new(), 0);
        while lines.len() < MOST_LINES
            && bytes < MOST_BYTES
            && let Some(line) = source.next().transpose()?
        {
            bytes += line.text.len();
            lines.push(line);
        }
        let text = |Quote { text, .. }: &Quote| {
            if words::begins_crash_report(text) {
                String::new()
            } else if notation.patterns.is_empty() {
                text.to_string()
            } else {
                notation.matched(text).unwrap_or_default()
            }
        };
        let mut texts: Vec<String> = lines.iter().map(text).collect();
        let own_names = match &notation.naming {
            Some(given) => given.names(),
            None => own_names::find(&split(&texts, setup, &[]), setup.rules().pegs),
        };
        let pictures = Pictures::of(&lines, &own_names);
        let mut has_pictures = false;
        for (line, text) in iter::zip(&lines, &mut texts) {
            if !text.is_empty() && pictures.has(&line.text, &own_names) {
                has_pictures = true;
                text.clear();
            }
        }
        Ok(Self { setup, notation, lines, pictures, has_pictures, texts, own_names })
    }

    pub fn split(&self) -> SplitSample<'_> {
        let unmatched = iter::zip(&self.lines, &self.texts)
            .filter(|(_, text)| text.is_empty() && !self.notation.patterns.is_empty())
            .map(|(line, _)| SplitLine::new(&line.text, self.setup, &self.own_names));
        SplitSample {
            texts: split(&self.texts, self.setup, &self.own_names),
            unmatched: unmatched.collect(),
        }
    }

    pub fn reading<'s>(&'s self, split: &'s SplitSample) -> Result<Reading<'s>, Unreadable> {
        let phrases = |lines: &'s [SplitLine]| -> Vec<Phrase> {
            lines.iter().flat_map(SplitLine::phrases).collect()
        };
        let mut wordings = Wordings::of(&phrases(&split.texts), self.setup.size());
        wordings.add_remarks(&phrases(&split.unmatched));
        let naming = match (&self.notation.naming, &wordings.own) {
            (Some(given), _) => given.clone(),
            (None, None) => Naming::numbers(&[], self.setup, 1),
            (None, Some(own)) => {
                let moves: Vec<WrittenPegs> =
                    own.rows.iter().map(|&row| own.columns.pegs(row)).collect();
                let first_number = own.example().first_peg_number();
                Naming::of_moves(&moves, self.setup, first_number, self.notation.tower_peg)
                    .map_err(|names| self.without_order(names, split, own))?
            }
        };
        Ok(Reading { setup: self.setup, wordings, naming, has_pictures: self.has_pictures })
    }

    /// The refusal of pegs whose names have no order, at the first move.
    fn without_order(&self, names: Vec<String>, split: &SplitSample, own: &Wording) -> Unreadable {
        let has_move = |line: &SplitLine| line.phrases().any(|phrase| own.matches(phrase));
        let first = split.texts.iter().position(has_move).unwrap_or(0);
        let places = 0..usize::from(self.setup.rules().pegs);
        let flag = as_flag(places.map(|place| names.get(place).map(String::as_str)));
        self.lines[first].refused(Cause::NoOrder { names, flag })
    }

    /// Fails at a peg that does not fit, even after an illegal move: those fields may be no pegs.
    pub fn numbering(&self, reading: &Reading) -> Result<Numbering, Unreadable> {
        let (mut numbers, mut made) = (Vec::new(), 0);
        for line in &self.lines {
            for Part { span, entry } in &self.parts(reading, line, made) {
                match entry {
                    Entry::Move(listed) => {
                        numbers.extend(listed.disk.map(|disk| disk.number));
                        made += 1;
                    }
                    Entry::Doubtful(cause @ Cause::UnknownPeg(_)) => {
                        return Err(line.part(span.clone()).refused(cause.clone()));
                    }
                    Entry::Doubtful(_) | Entry::Remark(_) => {}
                }
            }
        }
        Ok(Numbering::of(&numbers, self.setup))
    }

    /// The parts of any line of the list. `made` moves come before it.
    pub fn parts(&self, reading: &Reading, line: &Quote, made: MoveCount) -> Vec<Part> {
        let (notation, text) = (self.notation, &*line.text);
        // A prompt is slow to look for, and comes early.
        let may_have_prompt =
            made == 0 && self.lines.last().is_some_and(|last| line.line <= last.line);
        let usual = |phrase: Phrase, made| reading.entry(phrase, made);
        if self.pictures.has(text, &self.own_names) {
            Vec::new()
        } else if notation.patterns.is_empty() {
            self.parts_by(reading, text, made, usual)
        } else if let Some(english) = notation.matched(text) {
            let matched = |phrase: Phrase, made| reading.matched_entry(phrase, made);
            without_spans(self.parts_by(reading, &english, made, matched))
        } else if may_have_prompt && let Some(english) = notation.matched_after_prompt(text) {
            without_spans(self.parts_by(reading, &english, made, usual))
        } else {
            let unmatched = |phrase: Phrase, made| reading.unmatched_entry(phrase, made);
            self.parts_by(reading, text, made, unmatched)
        }
    }

    fn parts_by(
        &self,
        reading: &Reading,
        text: &str,
        mut made: MoveCount,
        entry_of: impl Fn(Phrase, MoveCount) -> Entry,
    ) -> Vec<Part> {
        let part = |phrase: Phrase| {
            let entry = if reading.is_half_a_pair(phrase, text) {
                Entry::Doubtful(Cause::Broken)
            } else {
                entry_of(phrase, made)
            };
            made += MoveCount::from(matches!(entry, Entry::Move(_)));
            Part { span: Some(phrase.span(text)), entry }
        };
        SplitLine::new(text, self.setup, &self.own_names).phrases().map(part).collect()
    }
}

/// A place in the English for a line is no place in the line itself.
fn without_spans(parts: Vec<Part>) -> Vec<Part> {
    parts.into_iter().map(|part| Part { span: None, ..part }).collect()
}

fn split<'t>(texts: &'t [String], setup: &Setup, names: &[String]) -> Vec<SplitLine<'t>> {
    texts.iter().map(|text| SplitLine::new(text, setup, names)).collect()
}
