//! `hanoi levels` and `hanoi records`.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::{Failure, Status, tell};
use crate::game::{Record, Stars};
use crate::puzzle::{Contest, Level, MoveCount, Setup, Size};
use crate::solver::{Solver, daily};
use crate::store::{Records, Store};
use crate::text::{clock, grouped};

#[derive(Args)]
pub struct ListingArgs {
    /// How to write it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

fn saved_records() -> Records {
    let mut store = Store::of_user();
    let records = store.records().clone();
    if let Some(warning) = store.next_warning() {
        tell(format_args!("{warning}."));
    }
    records
}

fn write_json(rows: &impl Serialize, out: &mut impl Write) -> Result<Status, Failure> {
    serde_json::to_writer_pretty(&mut *out, rows).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(Status::DONE)
}

#[derive(Serialize)]
struct LevelRow {
    number: usize,
    title: &'static str,
    puzzle: &'static str,
    start: String,
    goal: String,
    shortest: MoveCount,
    stars: usize,
}

pub fn levels(args: &ListingArgs, out: &mut impl Write) -> Result<Status, Failure> {
    let records = saved_records();
    let row = |level: &'static Level| {
        let setup = Setup::of_level(level);
        LevelRow {
            number: level.number,
            title: &level.title,
            puzzle: setup.puzzle.name,
            start: setup.start.to_string(),
            goal: setup.goal.to_string(),
            shortest: Solver::new(&setup).shortest(),
            stars: records.stars(Contest::of_level(level)).count(),
        }
    };
    let rows: Vec<LevelRow> = Level::all().map(row).collect();
    if args.format == Format::Json {
        return write_json(&rows, out);
    }
    writeln!(out, "Level  Title             Puzzle     Shortest  Stars")?;
    for LevelRow { number, title, puzzle, shortest, stars, .. } in rows {
        let most = Stars::Perfect.count();
        writeln!(out, "{number:>5}  {title:<16}  {puzzle:<9}  {shortest:>8}  {stars} of {most}")?;
    }
    Ok(Status::DONE)
}

#[derive(Serialize)]
struct RecordRow {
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

pub fn records(args: &ListingArgs, out: &mut impl Write) -> Result<Status, Failure> {
    let records = saved_records();
    match args.format {
        Format::Text => write_free_play(&records, out),
        Format::Json => write_json(&records.iter().map(record_row).collect::<Vec<_>>(), out),
    }
}

fn record_row((contest, record): (Contest, &Record)) -> RecordRow {
    let sized = |setup: Setup| (setup.puzzle, setup.size());
    let ((puzzle, disks), level, day) = match contest {
        Contest::Free(puzzle, size) => ((puzzle, size), None, None),
        Contest::Level(level) => (sized(Setup::of_level(level)), Some(level.number), None),
        Contest::Daily(day) => (sized(daily(day)), None, Some(day.to_string())),
    };
    RecordRow {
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

fn write_free_play(records: &Records, out: &mut impl Write) -> Result<Status, Failure> {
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
