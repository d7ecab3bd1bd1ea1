//! A list's first lines, from which it is learnt how the whole list is written.

use std::io::Read;

use hanoi::puzzle::{MoveCount, Setup};

use super::lines::Lines;
use super::naming::{Naming, WrittenPegs};
use super::numbering::Numbering;
use super::phrase::Phrase;
use super::reading::{Entry, Part, Reading};
use super::splitter::SplitLine;
use super::unreadable::{Cause, Quote, Unreadable};
use super::wordings::Wordings;
use super::{Notation, own_names};

/// The sample ends after this many lines, or this many bytes.
const MOST_LINES: usize = 512;
const MOST_BYTES: usize = 32 * 1024;

pub struct Sample<'a> {
    setup: &'a Setup,
    notation: &'a Notation,
    pub lines: Vec<Quote>,
    /// What is read of each line, which with a pattern is its moves in plain English.
    texts: Vec<String>,
    /// The names for the pegs that the table of words lacks.
    own_names: Vec<String>,
}

impl<'a> Sample<'a> {
    pub fn take(
        source: &mut Lines<impl Read>,
        setup: &'a Setup,
        notation: &'a Notation,
    ) -> Result<Self, Unreadable> {
        let (mut lines, mut bytes) = (Vec::new(), 0);
        while lines.len() < MOST_LINES
            && bytes < MOST_BYTES
            && let Some(line) = source.next()?
        {
            bytes += line.text.len();
            lines.push(line);
        }
        // A prompt is no part of the wording, so every line is taken as one after the first move.
        let texts: Vec<String> =
            lines.iter().map(|line| notation.text_of(line, 1).into()).collect();
        let own_names = match &notation.naming {
            Some(given) => given.names(),
            None => own_names::find(&split(&texts, setup, &[]), setup.rules().pegs),
        };
        Ok(Self { setup, notation, lines, texts, own_names })
    }

    pub fn split(&self) -> Vec<SplitLine<'_>> {
        split(&self.texts, self.setup, &self.own_names)
    }

    /// `split` is what [`Self::split`] gave.
    pub fn reading<'s>(&'s self, split: &'s [SplitLine]) -> Result<Reading<'s>, Unreadable> {
        let phrases: Vec<Phrase> = split.iter().flat_map(SplitLine::phrases).collect();
        let wordings = Wordings::of(&phrases, self.setup.size());
        let naming = match (&self.notation.naming, &wordings.own) {
            (Some(given), _) => given.clone(),
            (None, None) => Naming::numbers(&[], self.setup, 1),
            (None, Some(own)) => {
                let moves: Vec<WrittenPegs> =
                    own.rows.iter().map(|&row| own.columns.pegs(row)).collect();
                let first_number = own.example().first_peg_number();
                Naming::of_moves(&moves, self.setup, first_number, self.notation.tower_peg)
                    .map_err(|names| {
                        let first =
                            split.iter().position(|line| line.phrases().any(|it| own.matches(it)));
                        self.lines[first.unwrap_or(0)].refused(Cause::NoOrder(names))
                    })?
            }
        };
        Ok(Reading { setup: self.setup, wordings, naming })
    }

    /// Fails at a peg that does not fit, even after an illegal move: those fields may be no pegs.
    pub fn numbering(&self, reading: &Reading) -> Result<Numbering, Unreadable> {
        let (mut numbers, mut made) = (Vec::new(), 0);
        for line in &self.lines {
            let text = self.notation.text_of(line, made);
            for Part { span, entry } in self.parts(reading, &text, made).iter() {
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

    /// The parts of any line of the list, by its `text`. `made` moves come before it.
    pub fn parts(&self, reading: &Reading, text: &str, mut made: MoveCount) -> Vec<Part> {
        let part = |phrase: Phrase| {
            let entry = reading.entry(phrase, made);
            made += MoveCount::from(matches!(entry, Entry::Move(_)));
            Part { span: self.notation.pattern.is_none().then(|| phrase.span(text)), entry }
        };
        SplitLine::new(text, self.setup, &self.own_names).phrases().map(part).collect()
    }
}

fn split<'t>(texts: &'t [String], setup: &Setup, names: &[String]) -> Vec<SplitLine<'t>> {
    texts.iter().map(|text| SplitLine::new(text, setup, names)).collect()
}
