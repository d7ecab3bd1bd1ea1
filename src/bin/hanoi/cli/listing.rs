//! `hanoi levels` and `hanoi records`.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use hanoi::dealer::{daily_puzzle_and_size, riddle_puzzle_and_size};
use hanoi::game::{Record, Stars, Tally};
use hanoi::puzzle::{Difficulty, DiskSize, GameId, Level, MoveCount, Puzzle, Setup};
use hanoi::solver::Solver;
use jiff::civil::Date;
use serde::Serialize;

use super::{Failure, Status};
use crate::store::{Records, Store};
use crate::text::{self, clock, counted, grouped};

#[derive(Args)]
pub struct ListingArgs {
    /// How to write it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ListingFormat,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum ListingFormat {
    #[default]
    Text,
    Json,
}

fn write_json(rows: &impl Serialize, out: &mut impl Write) -> Result<Status, Failure> {
    // Through memory, since standard output would write each line by itself.
    let text = serde_json::to_string_pretty(rows).map_err(io::Error::from)? + "\n";
    out.write_all(text.as_bytes())?;
    Ok(Status::DONE)
}

#[derive(Serialize)]
struct LevelRow {
    number: usize,
    title: &'static str,
    puzzle: &'static str,
    start: String,
    goal: String,
    heights: Option<String>,
    routes: Option<String>,
    shortest: MoveCount,
    stars: usize,
}

pub fn levels(args: &ListingArgs, out: &mut impl Write) -> Result<Status, Failure> {
    let records = Store::of_user().saved_records()?;
    let row = |level: &'static Level| {
        let setup = Setup::of_level(level);
        let [heights, routes] = setup.limits.texts();
        LevelRow {
            heights,
            routes,
            number: level.number,
            title: &level.title,
            puzzle: setup.puzzle.name,
            start: setup.start.to_string(),
            goal: setup.goal.to_string(),
            shortest: Solver::new(&setup).shortest(),
            stars: records.stars(level.record_key()).count(),
        }
    };
    let rows: Vec<LevelRow> = Level::all().map(row).collect();
    if args.format == ListingFormat::Json {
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
    /// None for the riddles of a difficulty, which have several sizes.
    disks: Option<DiskSize>,
    level: Option<usize>,
    daily: Option<Date>,
    riddle: Option<Date>,
    difficulty: Option<Difficulty>,
    stars: usize,
    perfect: bool,
    fewest_moves: Option<MoveCount>,
    best_time_ms: Option<u128>,
    /// The latest times, oldest first.
    recent_times_ms: Vec<u128>,
    /// A day's riddle has a tally of one.
    riddles: Option<TallyRow>,
}

#[derive(Serialize)]
struct TallyRow {
    solved: u64,
    #[serde(flatten)]
    tally: Tally,
}

impl From<Tally> for TallyRow {
    fn from(tally: Tally) -> Self {
        Self { solved: tally.solved(), tally }
    }
}

pub fn records(args: &ListingArgs, out: &mut impl Write) -> Result<Status, Failure> {
    let records = Store::of_user().saved_records()?;
    match args.format {
        ListingFormat::Text => write_free_play(&records, out),
        ListingFormat::Json => {
            let rows = records.iter().filter_map(|(key, record)| record_row(key, record, &records));
            let riddles = Difficulty::ALL.map(|difficulty| difficulty_row(difficulty, &records));
            write_json(&rows.chain(riddles.into_iter().flatten()).collect::<Vec<_>>(), out)
        }
    }
}

fn record_row(key: GameId, record: &Record, records: &Records) -> Option<RecordRow> {
    let (puzzle, disks) = match key {
        GameId::Standard(puzzle, size)
        | GameId::Scramble(puzzle, size, _)
        | GameId::Custom(puzzle, size, _) => (puzzle, size),
        GameId::Level(level) => {
            let setup = Setup::of_level(level);
            (setup.puzzle, setup.size())
        }
        GameId::Daily(day) => daily_puzzle_and_size(day),
        GameId::Riddle(day) => riddle_puzzle_and_size(day),
        GameId::GradedRiddle(..) => return None,
    };
    let riddle = if let GameId::Riddle(day) = key { Some(day) } else { None };
    let first_win = riddle.and_then(|_| records.first_try(key).win);
    Some(RecordRow {
        puzzle: puzzle.name,
        disks: Some(disks),
        level: if let GameId::Level(level) = key { Some(level.number) } else { None },
        daily: if let GameId::Daily(day) = key { Some(day) } else { None },
        riddle,
        difficulty: None,
        stars: record.stars.count(),
        perfect: record.stars == Stars::Perfect,
        fewest_moves: record.fewest_moves,
        best_time_ms: record.best_time().map(|time| time.as_millis()),
        recent_times_ms: record.recent_times().rev().map(|time| time.as_millis()).collect(),
        riddles: first_win.map(|win| Tally::from_iter([win.outcome()]).into()),
    })
}

fn difficulty_row(difficulty: Difficulty, records: &Records) -> Option<RecordRow> {
    let record = records.riddle_record(difficulty).filter(|record| record.tally.solved() > 0)?;
    Some(RecordRow {
        puzzle: Puzzle::four_pegs().name,
        disks: None,
        level: None,
        daily: None,
        riddle: None,
        difficulty: Some(difficulty),
        stars: record.stars.count(),
        perfect: record.stars == Stars::Perfect,
        fewest_moves: None,
        best_time_ms: None,
        recent_times_ms: Vec::new(),
        riddles: Some(record.tally.clone().into()),
    })
}

fn write_free_play(records: &Records, out: &mut impl Write) -> Result<Status, Failure> {
    let row = |(key, record): (GameId, &Record)| {
        let GameId::Standard(puzzle, size) = key else { return None };
        let moves = grouped(record.fewest_moves?);
        let time = record.best_time().map_or("-".into(), clock);
        let mark = if record.stars == Stars::Perfect { "  perfect" } else { "" };
        Some(format!("{:<10} {size:>5}  {moves:>12}  {time:>9}{mark}\n", puzzle.name))
    };
    match records.iter().filter_map(row).collect::<String>().as_str() {
        "" => write_other_wins(records, out)?,
        rows => write!(out, "Puzzle     Disks  Fewest moves  Best time\n{rows}")?,
    }
    Ok(Status::DONE)
}

/// Says what has been won and where to see it, when there is no row for the table of free play.
fn write_other_wins(records: &Records, out: &mut impl Write) -> io::Result<()> {
    if records.is_empty() {
        return writeln!(out, "No records yet. Win a puzzle without help to set one.");
    }
    let (mut levels, mut days, mut riddles, mut scrambles, mut helped) = (0, 0, 0, 0, 0);
    for (key, _) in records.iter() {
        match key {
            GameId::Level(_) => levels += 1,
            GameId::Daily(_) => days += 1,
            GameId::Riddle(_) => riddles += 1,
            GameId::Standard(puzzle, _) if puzzle.is_seeded() => scrambles += 1,
            // An unhelped win of free play would have had a row.
            _ => helped += 1,
        }
    }
    riddles += u128::from(records.riddles_won());
    if levels > 0 {
        writeln!(
            out,
            "You have won {}. `hanoi levels` lists your stars.",
            counted(levels, "level")
        )?;
    }
    if days > 0 {
        writeln!(out, "You have won {}.", counted(days, "daily puzzle"))?;
    }
    if riddles > 0 {
        writeln!(out, "You have won {}.", counted(riddles, "riddle"))?;
    }
    for tally in records.tallies() {
        writeln!(out, "{}", text::tally(tally))?;
    }
    if scrambles > 0 {
        writeln!(out, "You have won scrambles of {}.", counted(scrambles, "size"))?;
    }
    if helped > 0 {
        writeln!(out, "You have won {} with help.", counted(helped, "puzzle"))?;
    }
    writeln!(
        out,
        "`hanoi records --format json` prints every result, and the game's menu (m) has your stars."
    )?;
    writeln!(
        out,
        "The table here is for unhelped wins of the towers in free play, and has no rows so far."
    )
}
