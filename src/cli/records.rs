use std::io::Write;

use serde::Serialize;

use super::listing::{self, Format, ListingArgs};
use super::{Failure, Status};
use crate::game::{Record, Stars};
use crate::puzzle::{Contest, MoveCount, Setup, Size};
use crate::solver::daily;
use crate::store::Records;
use crate::words::{clock, grouped};

#[derive(Serialize)]
struct Entry {
    puzzle: &'static str,
    disks: Size,
    level: Option<usize>,
    daily: Option<String>,
    stars: usize,
    perfect: bool,
    fewest_moves: Option<MoveCount>,
    best_time_ms: Option<u128>,
    /// Oldest first.
    recent_times_ms: Vec<u128>,
}

pub fn run(args: &ListingArgs, out: &mut impl Write) -> Result<Status, Failure> {
    let records = listing::records();
    match args.format {
        Format::Text => write_table(&records, out),
        Format::Json => listing::write_json(&records.iter().map(entry).collect::<Vec<_>>(), out),
    }
}

fn entry((contest, record): (Contest, &Record)) -> Entry {
    let sized = |setup: Setup| (setup.puzzle, setup.size());
    let ((puzzle, disks), level, day) = match contest {
        Contest::Free(puzzle, size) => ((puzzle, size), None, None),
        Contest::Level(level) => (sized(Setup::of_level(level)), Some(level.number), None),
        Contest::Daily(day) => (sized(daily(day)), None, Some(day.to_string())),
    };
    Entry {
        puzzle: puzzle.name,
        disks,
        level,
        daily: day,
        stars: record.stars.count(),
        perfect: record.stars == Stars::Perfect,
        fewest_moves: record.fewest_moves,
        best_time_ms: record.fastest.as_ref().map(|fastest| fastest.time.as_millis()),
        recent_times_ms: record.recent.iter().map(|win| win.time.as_millis()).collect(),
    }
}

fn write_table(records: &Records, out: &mut impl Write) -> Result<Status, Failure> {
    let row = |(contest, record): (Contest, &Record)| {
        let Contest::Free(puzzle, size) = contest else { return None };
        let moves = grouped(record.fewest_moves?);
        let time = record.fastest.as_ref().map_or("-".into(), |fastest| clock(fastest.time));
        let mark = if record.stars == Stars::Perfect { "  perfect" } else { "" };
        Some(format!("{:<10} {size:>5}  {moves:>12}  {time:>9}{mark}\n", puzzle.name))
    };
    match records.iter().filter_map(row).collect::<String>().as_str() {
        "" => writeln!(out, "No records yet. Win a puzzle without help to set one.")?,
        rows => write!(out, "Puzzle     Disks  Fewest moves  Best time\n{rows}")?,
    }
    Ok(Status::DONE)
}
