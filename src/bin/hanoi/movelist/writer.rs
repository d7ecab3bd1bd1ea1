//! Writes moves about as fast as a pipe takes them: nothing is formatted in the loop.

use std::io::{self, Write};
use std::ops::Range;

use hanoi::puzzle::{Move, MoveCount, Route, Setup};
use hanoi::solver::{Moves, Plan};

use crate::text::route_name;

/// Large enough to make few system calls, and small enough to stay in the cache.
const BLOCK: usize = 128 * 1024;

/// Moves are written in batches whose numbers differ only in their last three digits.
const BATCH: usize = 1000;

/// Room for a batch, whose lines have up to three snippets each.
const BATCH_BYTES: usize = BATCH * 3 * Snippet::CAPACITY;

/// `000.` to `999.`
const UNITS: [[u8; 4]; BATCH] = {
    let (mut table, mut n) = ([[0; 4]; BATCH], 0);
    while n < BATCH {
        table[n] =
            [b'0' + (n / 100) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8, b'.'];
        n += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Numbered moves in words, under a header
    #[default]
    Words,
    /// Two peg numbers a line, counted from 1
    Pairs,
    /// One array of triples (disk, from, to), with pegs counted from 0
    Json,
}

pub struct Writer<'a> {
    setup: &'a Setup,
    format: Format,
    /// The text of a move on each route: all that follows its number, or in JSON its disk.
    routes: [Snippet; 16],
    /// How a move begins in JSON, by the size of its disk.
    disks: Vec<Snippet>,
}

impl<'a> Writer<'a> {
    pub fn new(setup: &'a Setup, format: Format) -> Self {
        let mut routes = [Snippet::default(); 16];
        for route @ Route { from, to } in setup.rules().allowed_routes() {
            routes[index(route)] = Snippet::of(&match format {
                Format::Words => format!(" {}\n", route_name(setup, route)),
                Format::Pairs => format!("{} {}\n", from.number(), to.number()),
                Format::Json => format!(",{},{}]", from.index(), to.index()),
            });
        }
        let disks = (0..=setup.size()).map(|size| Snippet::of(&format!(",[{size}"))).collect();
        Self { setup, format, routes, disks }
    }

    /// Writes the moves that come after `part.start` others. `on_progress` is told the
    /// size of each block that is out.
    pub fn write(
        &self,
        solution: &Plan,
        part: Range<MoveCount>,
        out: &mut impl Write,
        mut on_progress: impl FnMut(usize),
    ) -> io::Result<()> {
        let (opening, closing) = match self.format {
            Format::Words => {
                (format!("No. of disks: {}\nSequence of Moves\n", self.setup.size()), "")
            }
            Format::Pairs => (String::new(), ""),
            Format::Json => ("[".into(), "]\n"),
        };
        out.write_all(opening.as_bytes())?;
        let (mut block, mut filled) = (vec![0; BLOCK + BATCH_BYTES], 0);
        let (mut made, mut moves) = (part.start, solution.moves_after(part.start));
        while made < part.end {
            let batch = first_batch(made..part.end);
            let length = self.fill(&mut block[filled..], &mut moves, batch.clone());
            filled += length;
            if self.format == Format::Json && made == part.start {
                // The first move has no comma before it.
                block.copy_within(1..filled, 0);
                filled -= 1;
            }
            if filled >= BLOCK {
                out.write_all(&block[..filled])?;
                on_progress(std::mem::take(&mut filled));
            }
            made = batch.end;
        }
        out.write_all(&block[..filled])?;
        out.write_all(closing.as_bytes())?;
        out.flush()
    }

    /// Roughly how many bytes a part takes, judging by a batch from its middle.
    pub fn estimate(&self, solution: &Plan, part: Range<MoveCount>) -> u128 {
        let sample = first_batch(part.start.midpoint(part.end) / 1000 * 1000..part.end);
        let bytes = self.fill(
            &mut vec![0; BATCH_BYTES],
            &mut solution.moves_after(sample.start),
            sample.clone(),
        );
        ((part.end - part.start) * bytes as u128)
            .checked_div(sample.end - sample.start)
            .unwrap_or(0)
    }

    /// Puts one batch at the start of the block, and returns its length.
    fn fill(&self, block: &mut [u8], moves: &mut Moves, batch: Range<MoveCount>) -> usize {
        let count = (batch.end - batch.start) as usize;
        let route = |block: &mut [u8], at: usize, step: Move| {
            at + self.routes[index(step.route)].copy_to(&mut block[at..])
        };
        let (thousands, units) = ((batch.start + 1) / 1000, ((batch.start + 1) % 1000) as usize);
        match self.format {
            Format::Pairs => moves.fold_next(count, 0, |at, step| route(block, at, step)),
            Format::Json => moves.fold_next(count, 0, |at, step| {
                let at = at + self.disks[usize::from(step.disk.size)].copy_to(&mut block[at..]);
                route(block, at, step)
            }),
            Format::Words if thousands == 0 => {
                let line = |(at, number): (usize, usize), step| {
                    let at = at + Snippet::of(&format!("{number}.")).copy_to(&mut block[at..]);
                    (route(block, at, step), number + 1)
                };
                moves.fold_next(count, (0, units), line).0
            }
            Format::Words => {
                let thousands = Snippet::of(&thousands.to_string());
                let line = |(at, units): (usize, usize), step| {
                    let at = at + thousands.copy_to(&mut block[at..]);
                    block[at..at + 4].copy_from_slice(&UNITS[units]);
                    (route(block, at + 4, step), units + 1)
                };
                moves.fold_next(count, (0, units), line).0
            }
        }
    }
}

/// The moves up to the next whose number ends in 999.
fn first_batch(part: Range<MoveCount>) -> Range<MoveCount> {
    part.start..part.end.min((part.start + 1) / 1000 * 1000 + 999)
}

/// The remainder changes nothing, but spares the loop a bounds check.
#[inline]
fn index(route: Route) -> usize {
    (route.from.index() * 4 + route.to.index()) % 16
}

/// Short text, padded so that copying it is one move of a fixed size.
#[derive(Clone, Copy, Default)]
struct Snippet {
    bytes: [u8; Self::CAPACITY],
    length: usize,
}

impl Snippet {
    const CAPACITY: usize = 32;

    fn of(text: &str) -> Self {
        let mut snippet = Self { length: text.len(), ..Self::default() };
        snippet.bytes[..text.len()].copy_from_slice(text.as_bytes());
        snippet
    }

    #[inline]
    fn copy_to(&self, block: &mut [u8]) -> usize {
        block[..Self::CAPACITY].copy_from_slice(&self.bytes);
        self.length
    }
}
