//! Writes a list of moves.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use hanoi::puzzle::{MoveCount, Route, Setup};
use hanoi::solver::Plan;

use crate::text::route_name;

/// Large enough to make few system calls, and small enough to stay in the cache.
const BUFFER_BYTES: usize = 128 * 1024;

/// How many moves an estimate of the size is made from.
const SAMPLE_MOVES: MoveCount = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveFormat {
    #[default]
    Words,
    Pairs,
    Json,
}

pub struct MoveWriter<'a> {
    setup: &'a Setup,
    format: MoveFormat,
    /// What follows a move's number, or in JSON its disk, by the pegs that it leaves and reaches.
    routes: [[String; 4]; 4],
}

impl<'a> MoveWriter<'a> {
    pub fn new(setup: &'a Setup, format: MoveFormat) -> Self {
        let mut routes: [[String; 4]; 4] = Default::default();
        for route @ Route { from, to } in setup.rules().allowed_routes() {
            routes[from.index()][to.index()] = match format {
                MoveFormat::Words => format!(". {}\n", route_name(setup, route)),
                MoveFormat::Pairs => format!("{} {}\n", from.number(), to.number()),
                MoveFormat::Json => format!(",{},{}]", from.index(), to.index()),
            };
        }
        Self { setup, format, routes }
    }

    /// Writes the moves that come after `part.start` others.
    pub fn write(
        &self,
        solution: &Plan,
        part: Range<MoveCount>,
        out: impl Write,
    ) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
        match self.format {
            MoveFormat::Words => {
                writeln!(out, "No. of disks: {}\nSequence of Moves", self.setup.size())?
            }
            MoveFormat::Pairs => {}
            MoveFormat::Json => write!(out, "[")?,
        }
        self.write_moves(solution, part, &mut out)?;
        if self.format == MoveFormat::Json {
            writeln!(out, "]")?;
        }
        out.flush()
    }

    /// Roughly how many bytes a part takes, judging by some moves from its middle.
    pub fn estimate(&self, solution: &Plan, part: Range<MoveCount>) -> io::Result<u128> {
        let middle = part.start.midpoint(part.end);
        let count = SAMPLE_MOVES.min(part.end - middle);
        let mut sample = Vec::new();
        self.write_moves(solution, middle..middle + count, &mut sample)?;
        Ok((part.end - part.start) * sample.len() as u128 / count.max(1))
    }

    fn write_moves(
        &self,
        solution: &Plan,
        part: Range<MoveCount>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        // Formatting each number afresh would take most of the time.
        let mut number = (part.start + 1).to_string().into_bytes();
        let disks: Vec<String> = (0..=self.setup.size()).map(|size| format!("[{size}")).collect();
        // A `zip` of the moves with their numbers is not inlined, which slows the whole list.
        let mut moves = solution.moves_after(part.start);
        for made in part.clone() {
            let Some(step) = moves.next() else { break };
            match self.format {
                MoveFormat::Words => {
                    out.write_all(&number)?;
                    count_up(&mut number);
                }
                MoveFormat::Pairs => {}
                MoveFormat::Json => {
                    if made > part.start {
                        out.write_all(b",")?;
                    }
                    out.write_all(disks[usize::from(step.disk.size)].as_bytes())?;
                }
            }
            let Route { from, to } = step.route;
            out.write_all(self.routes[from.index()][to.index()].as_bytes())?;
        }
        Ok(())
    }
}

/// Adds one to a number that is written in digits.
fn count_up(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}
