use std::io::Write;

use serde::Serialize;

use super::listing::{self, Format, ListingArgs};
use super::{Failure, Status};
use crate::game::Stars;
use crate::puzzle::{Contest, Level, MoveCount, Setup};
use crate::solver::Solver;

#[derive(Serialize)]
struct Entry {
    number: usize,
    title: &'static str,
    puzzle: &'static str,
    start: String,
    goal: String,
    shortest: MoveCount,
    stars: usize,
}

pub fn run(args: &ListingArgs, out: &mut impl Write) -> Result<Status, Failure> {
    let records = listing::records();
    let entry = |level: &'static Level| {
        let setup = Setup::of_level(level);
        Entry {
            number: level.number,
            title: &level.title,
            puzzle: setup.puzzle.name,
            start: setup.start.to_string(),
            goal: setup.goal.to_string(),
            shortest: Solver::new(&setup).shortest(),
            stars: records.stars(Contest::of_level(level)).count(),
        }
    };
    let entries: Vec<Entry> = Level::all().map(entry).collect();
    if args.format == Format::Json {
        return listing::write_json(&entries, out);
    }
    writeln!(out, "Level  Title             Puzzle     Shortest  Stars")?;
    for Entry { number, title, puzzle, shortest, stars, .. } in entries {
        let most = Stars::Perfect.count();
        writeln!(out, "{number:>5}  {title:<16}  {puzzle:<9}  {shortest:>8}  {stars} of {most}")?;
    }
    Ok(Status::DONE)
}
