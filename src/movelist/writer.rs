//! Writes moves about as fast as a pipe takes them: nothing is formatted in the loop.

use std::io::{self, Write};

use crate::puzzle::{Disk, Move, MoveCount, Route, Setup};
use crate::words::route_name;

/// The capacity of a pipe on Linux.
const BLOCK: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// "1. Source → Destination", under a header
    #[default]
    Words,
    /// "1 3", with pegs counted from 1
    Pairs,
    /// One array of [disk, from, to], with pegs counted from 0
    Json,
}

pub struct Writer<'a> {
    setup: &'a Setup,
    format: Format,
    /// The text of every possible move, without its number.
    texts: Vec<Snippet>,
}

impl<'a> Writer<'a> {
    pub fn new(setup: &'a Setup, format: Format) -> Self {
        let mut texts = vec![Snippet::default(); (usize::from(setup.size()) + 1) * 16];
        for size in 1..=setup.size() {
            for route @ Route { from, to } in setup.rules().allowed_routes() {
                texts[index(Move { disk: Disk::plain(size), route })] =
                    Snippet::of(&match format {
                        Format::Words => format!(". {}\n", route_name(setup, route)),
                        Format::Pairs => format!("{} {}\n", from.number(), to.number()),
                        Format::Json => format!(",[{size},{},{}]", from.0, to.0),
                    });
            }
        }
        Self { setup, format, texts }
    }

    /// Writes moves that come after `skipped` others. `on_progress` is told how many are out.
    pub fn write(
        &self,
        mut moves: impl Iterator<Item = Move>,
        skipped: MoveCount,
        out: &mut impl Write,
        mut on_progress: impl FnMut(u64),
    ) -> io::Result<()> {
        match self.format {
            Format::Words => {
                write!(out, "No. of disks: {}\nSequence of Moves\n", self.setup.size())?
            }
            Format::Pairs => {}
            Format::Json => {
                out.write_all(b"[")?;
                if let Some(first) = moves.next() {
                    out.write_all(&self.texts[index(first)].text()[1..])?;
                }
            }
        }
        let mut block = vec![0; BLOCK + 3 * Snippet::CAPACITY];
        let (mut filled, mut written) = (0, 0);
        let mut number = Counter::at(skipped);
        for step in moves {
            if self.format == Format::Words {
                filled += number.write_next(&mut block[filled..]);
            }
            filled += self.texts[index(step)].copy_to(&mut block[filled..]);
            written += 1;
            if filled >= BLOCK {
                out.write_all(&block[..BLOCK])?;
                block.copy_within(BLOCK..filled, 0);
                filled -= BLOCK;
                on_progress(written);
            }
        }
        out.write_all(&block[..filled])?;
        if self.format == Format::Json {
            out.write_all(b"]\n")?;
        }
        out.flush()
    }

    /// Roughly how many bytes `count` moves take, of which `moves` are the first.
    pub fn estimate(
        &self,
        moves: impl Iterator<Item = Move>,
        skipped: MoveCount,
        count: MoveCount,
    ) -> u128 {
        const SAMPLE: usize = 4096;
        let sample: usize = moves.take(SAMPLE).map(|step| self.texts[index(step)].length).sum();
        let digits =
            if self.format == Format::Words { (skipped + count / 2).to_string().len() } else { 0 };
        count * (sample + digits * SAMPLE) as u128 / SAMPLE as u128
    }
}

fn index(Move { disk, route }: Move) -> usize {
    usize::from(disk.size) * 16 + route.from.index() * 4 + route.to.index()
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

    fn text(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    fn copy_to(&self, block: &mut [u8]) -> usize {
        block[..Self::CAPACITY].copy_from_slice(&self.bytes);
        self.length
    }
}

/// A move number as text. Its thousands are formatted once for every thousand moves.
struct Counter {
    thousands: MoveCount,
    prefix: Snippet,
    units: usize,
}

impl Counter {
    const UNITS: [[u8; 3]; 1000] = {
        let mut table = [[0; 3]; 1000];
        let mut n = 0;
        while n < 1000 {
            table[n] = [b'0' + (n / 100) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8];
            n += 1;
        }
        table
    };

    fn at(number: MoveCount) -> Self {
        let thousands = number / 1000;
        Self {
            thousands,
            prefix: Snippet::of(&thousands.to_string()),
            units: (number % 1000) as usize,
        }
    }

    fn write_next(&mut self, block: &mut [u8]) -> usize {
        self.units += 1;
        if self.units == 1000 {
            *self = Self::at((self.thousands + 1) * 1000);
        }
        if self.thousands == 0 {
            return Snippet::of(&self.units.to_string()).copy_to(block);
        }
        let length = self.prefix.copy_to(block);
        block[length..length + 3].copy_from_slice(&Self::UNITS[self.units]);
        length + 3
    }
}
