//! Writing lists of moves, and reading them as people and programs write them.
//!
//! The text alone decides what the moves are. Playing them may cast doubt on that reading, and so
//! make the list unreadable, but it never chooses another.
//!
//! 1. The [`splitter`] cuts each of the [`lines`] into [`tokens`], and those into [`phrase`]s.
//! 2. The [`sample`] of the first lines gives the moves' [`wordings`], the [`naming`] of the pegs and
//!    the [`numbering`] of the disks.
//! 3. By that [`reading`], each phrase is a move, a remark, or doubtful.
//! 4. The [`reader`] hands the moves to the [`referee`], and keeps the doubts.
//!
//! A new name for a peg, or a word in another language, needs only `assets/move-words.toml`. Add a
//! new wording of a move to the tables of `movelist/tests/students.rs` first, which checks that no
//! verdict is false. A wording that needs a rule of its own is better left unreadable.

mod columns;
mod labels;
mod lines;
mod naming;
mod numbering;
mod own_names;
mod pattern;
mod phrase;
mod reader;
mod reading;
mod referee;
mod sample;
mod splitter;
#[cfg(test)]
mod tests;
mod tokens;
mod typed;
mod unreadable;
mod waste_finder;
mod wordings;
mod words;
mod writer;

use std::borrow::Cow;
use std::io::Read;
use std::iter;

use hanoi::puzzle::{MoveCount, Setup};
pub use naming::{Naming, NamingError, TowerPeg};
pub use pattern::Pattern;
pub use referee::{IllegalMove, Judgement, MoveSink};
pub use typed::read_one;
pub use unreadable::{Quote, Unreadable};
pub use waste_finder::{WasteFinder, Wasted};
pub use writer::{MoveFormat, MoveWriter};

use self::lines::Lines;
use self::reader::Reader;
use self::sample::Sample;
use self::unreadable::Cause;

/// What is known of a list beforehand. The rest is learnt from the list itself.
#[derive(Default)]
pub struct Notation {
    pub naming: Option<Naming>,
    pub pattern: Option<Pattern>,
    pub tower_peg: TowerPeg,
}

impl Notation {
    /// What is read of a line: itself, or with a pattern its moves in plain English.
    fn text_of<'l>(&self, line: &'l Quote, made: MoveCount) -> Cow<'l, str> {
        match &self.pattern {
            Some(pattern) => pattern.in_english(&line.text, made).into(),
            None => Cow::Borrowed(&line.text),
        }
    }
}

/// Plays a list up to its end or its first illegal move.
pub fn read<S: MoveSink>(
    source: impl Read,
    setup: &Setup,
    notation: &Notation,
    sink: S,
) -> Result<(Judgement, S), Unreadable> {
    let mut lines = Lines::new(source);
    let sample = Sample::take(&mut lines, setup, notation)?;
    let split = sample.split();
    let reading = sample.reading(&split)?;
    let mut reader = Reader::new(&reading, sample.numbering(&reading)?, sink);
    let rest = iter::from_fn(|| lines.next().transpose());
    for line in sample.lines.iter().cloned().map(Ok).chain(rest) {
        let line = line?;
        let made = reader.made();
        let text = notation.text_of(&line, made);
        let parts = sample.parts(&reading, &text, made);
        if reader.read(&line, &parts)?.is_break() {
            break;
        }
    }
    let pattern = notation.pattern.as_ref();
    reader.finish(pattern.map_or(Cause::NoMoves, |pattern| Cause::NoMatch(pattern.to_string())))
}
