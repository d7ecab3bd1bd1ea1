//! Writing lists of moves, and reading them as people and programs write them.
//!
//! One rule runs through the reading: a guess may accept a list, but only evidence may condemn it.
//!
//! 1. The [`splitter`] cuts the [`lines`] into records of at most one move each, by the list's
//!    [`pattern`] if one is given.
//! 2. [`phrases`] turns each record's [`tokens`] into a [`phrase`]: its wording and its fields.
//! 3. From the first phrases, [`infer`] chooses the moves' [`shape`] and the [`reading`] of its
//!    fields, which may use the list's [`own_names`] for the pegs.
//! 4. The [`reader`] holds every phrase to that reading, and hands the moves to the [`referee`].

mod infer;
mod lines;
mod naming;
mod own_names;
mod pattern;
mod phrase;
mod phrases;
mod reader;
mod reading;
mod referee;
mod shape;
mod splitter;
#[cfg(test)]
mod tests;
mod tokens;
mod unreadable;
mod waste_finder;
mod writer;

use std::io::Read;

use hanoi::puzzle::Setup;
pub use naming::{Naming, NamingError};
pub use pattern::Pattern;
pub use reading::read_one;
pub use referee::{IllegalMove, Judgement, MoveSink};
pub use unreadable::{Quote, Unreadable};
pub use waste_finder::{WasteFinder, Wasted};
pub use writer::{MoveFormat, MoveWriter};

use self::infer::Sample;
use self::phrases::Phrases;
use self::reader::Reader;
use self::shape::LineShape;
use self::splitter::Splitter;

/// What is known of a list beforehand. The rest is learnt from the list itself.
#[derive(Default)]
pub struct Notation {
    pub naming: Option<Naming>,
    pub pattern: Option<Pattern>,
}

/// Plays a list up to its end or its first illegal move.
pub fn read<S: MoveSink>(
    source: impl Read,
    setup: &Setup,
    notation: &Notation,
    sink: S,
) -> Result<(Judgement, S), Unreadable> {
    play(source, setup, notation, sink)
        .map_err(|refusal| refusal.under_pattern(notation.pattern.as_ref()))
}

fn play<S: MoveSink>(
    source: impl Read,
    setup: &Setup,
    notation: &Notation,
    sink: S,
) -> Result<(Judgement, S), Unreadable> {
    let mut splitter = Splitter::new(source, setup, notation);
    let namings = match &notation.naming {
        Some(given) => vec![given.clone()],
        None => {
            let own = own_names::orders(splitter.look_ahead(), setup.rules().pegs);
            Naming::USUAL.into_iter().chain(own).collect()
        }
    };
    let mut phrases = Phrases::new(splitter, setup, namings.last().map_or(&[], Naming::names));
    let (first, is_whole) = phrases.look_ahead();
    let shapes = LineShape::candidates(&first);
    let sample = Sample { setup, phrases: &first, is_whole, namings: &namings };
    let (reading, notes) = sample.infer(&shapes)?;
    let names = reading.peg_names(&first);
    let mut reader = Reader::new(&reading, sink);
    while let Some(quoted) = phrases.next()?
        && reader.read(&quoted)?.is_continue()
    {}
    let (mut judgement, sink) = reader.finish(notation.pattern.as_ref())?;
    judgement.names = names;
    judgement.notes.splice(..0, notes);
    Ok((judgement, sink))
}
