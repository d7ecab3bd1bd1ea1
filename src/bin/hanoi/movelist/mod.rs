//! Writing lists of moves, and reading them as people and programs write them.
//!
//! The text alone decides what the moves are. Playing them may cast doubt on that reading, and so
//! make the list unreadable, but it never chooses another.
//!
//! 1. The [`splitter`] cuts each of the [`lines`] into [`tokens`], and those into [`phrase`]s.
//! 2. The [`sample`] of the first lines gives the [`pictures`] to pass over, the moves' [`wordings`],
//!    the [`naming`] of the pegs and the [`numbering`] of the disks.
//! 3. By that [`reading`], each phrase is a move, a remark, or doubtful.
//! 4. The [`reader`] hands the moves to the [`referee`], and keeps the doubts.
//! 5. The [`transcript`] of a wrong list gives the [`diagnosis`]: its program's [`bug`], or the
//!    [`runs`] that it holds.
//!
//! A new name for a peg, or a word in another language, needs only `assets/move-words.toml`. Add a
//! new wording of a move to the tables of `movelist/tests/students.rs` first, which checks that no
//! verdict is false. A wording that needs a rule of its own is better left unreadable.

mod bug;
mod columns;
mod diagnosis;
mod labels;
mod lines;
mod naming;
mod notation;
mod numbering;
mod own_names;
mod pattern;
mod phrase;
mod pictures;
mod reader;
mod reading;
mod referee;
mod runs;
mod sample;
mod splitter;
#[cfg(test)]
mod tests;
mod tokens;
mod transcript;
mod typed;
mod unreadable;
mod waste_finder;
mod wordings;
mod words;
mod writer;
mod written_move;

use std::io::Read;
use std::iter;

pub use bug::Bug;
use hanoi::puzzle::Setup;
pub use naming::{Naming, NamingError, TowerPeg};
pub use notation::Notation;
pub use pattern::Pattern;
pub use referee::{IllegalMove, Judgement, MoveSink};
pub use typed::read_one;
pub use unreadable::{Quote, Unreadable};
pub use waste_finder::{WasteFinder, Wasted};
pub use writer::{MoveFormat, MoveWriter};

use self::diagnosis::Diagnosis;
use self::lines::Lines;
use self::reader::Reader;
use self::sample::Sample;
use self::transcript::Transcript;

/// Plays a list up to its end or its first illegal move, and reads on from there to find its bug.
pub fn read<S: MoveSink>(
    source: impl Read,
    setup: &Setup,
    notation: &Notation,
    sink: S,
) -> Result<(Judgement, S), Unreadable> {
    let mut source = Lines::new(source);
    // A terminal would wait for more if it were asked again after its end.
    let mut rest = iter::from_fn(|| source.next().transpose()).fuse();
    let sample = Sample::take(&mut rest, setup, notation)?;
    let split = sample.split();
    let reading = sample.reading(&split)?;
    let numbering = sample.numbering(&reading)?;
    let mut reader = Reader::new(&reading, notation, numbering, sink);
    let mut transcript = Transcript::new(numbering, setup.size());
    let mut lines = sample.lines.iter().cloned().map(Ok).chain(rest);
    for line in &mut lines {
        let line = line?;
        let parts = sample.parts(&reading, &line, reader.made());
        transcript.add(&line, &parts);
        if reader.read(&line, &parts)?.is_break() {
            break;
        }
    }
    // What follows an illegal move is only compared, and need not be readable.
    while transcript.is_whole()
        && let Some(line) = lines.next()
    {
        match line {
            Ok(line) => transcript.add(&line, &sample.parts(&reading, &line, transcript.length())),
            Err(_) => transcript.cut_short(),
        }
    }
    let diagnosis = if reader.is_solved() {
        Diagnosis::default()
    } else {
        Diagnosis::of(&transcript, reader.made(), setup, notation.tower_peg)
    };
    reader.finish(diagnosis)
}
