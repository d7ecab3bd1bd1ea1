//! The menu's pages, in lines.

use hanoi::dealer::{daily, riddle};
use hanoi::game::{Record, Stars};
use hanoi::puzzle::{Chapter, GameId, Puzzle, Seed, Setup, days_of_month, parse_day};
use hanoi::solver::Solver;
use jiff::civil::Date;

use super::reports::stars;
use crate::engine::Engine;
use crate::store::Records;
use crate::text::{self, NO_RECORDS, Times, counted, grouped, time_taken};

/// Nobody wants more times than this read out.
const MOST_TIMES: usize = 10;

const RIDDLES: &str =
    "New riddles: type riddle and easy, medium, hard or expert, as in riddle easy.";

pub fn overview(engine: &Engine) -> Vec<String> {
    let mut lines = days_puzzles(engine).to_vec();
    let records = engine.records();
    let (won, all) = records.level_stars();
    lines.push(format!("Levels: {won} of {all} stars. Type levels to list them, or level 1."));
    lines.push(RIDDLES.into());
    lines.push("Free play: type play, a puzzle and a size, as in play bicolor 3.".into());
    for puzzle in Puzzle::all() {
        let starred =
            puzzle.sizes.clone().map(|size| (size, records.stars(GameId::Standard(puzzle, size))));
        let sizes: Vec<String> = starred
            .filter(|&(_, won)| won > Stars::None)
            .map(|(size, won)| format!("{}, {}", text::disk_count(puzzle, size), stars(won)))
            .collect();
        let sizes = if sizes.is_empty() { stars(Stars::None) } else { sizes.join("; ") };
        lines.push(format!("{}: {sizes}.", puzzle.name));
    }
    lines.push("For more, type today, calendar, puzzles or records.".into());
    lines
}

pub fn today(engine: &Engine) -> Vec<String> {
    let best = counted(engine.records().best_streak() as u128, "day");
    let more = format!("Your best streak is {best}. Type calendar for the other days.");
    days_puzzles(engine).into_iter().chain([more]).collect()
}

fn days_puzzles(engine: &Engine) -> [String; 2] {
    let today = engine.today();
    let (records, setup) = (engine.records(), daily(today));
    [
        format!(
            "Today: {}, {}, {}, {}. Type daily.",
            setup.puzzle.title,
            counted(Solver::new(&setup).shortest(), "move"),
            stars(records.stars(GameId::Daily(today))),
            text::streak(records.streak(today))
        ),
        format!(
            "Today's riddle: {}, {}. Type riddle.",
            counted(Solver::new(&riddle(today)).shortest(), "move"),
            stars(records.stars(GameId::Riddle(today)))
        ),
    ]
}

/// The days of a month that have stars. The month is written as `2027-01`, or is empty for this one.
pub fn calendar(engine: &Engine, month: &str) -> Vec<String> {
    let first = match month {
        "" => Ok(engine.today().first_of_month()),
        _ => parse_day(&format!("{month}-01")),
    };
    let Ok(first) = first else {
        return vec!["Write the month as year-month, as in calendar 2027-01.".into()];
    };
    let records = engine.records();
    let told = |day: Date| {
        let [daily, riddle] = GameId::of_day(day).map(|id| stars(records.stars(id)));
        format!("{day}: daily {daily}, riddle {riddle}.")
    };
    let won: Vec<String> =
        days_of_month(first).filter(|&day| records.has_star_on(day)).map(told).collect();
    let heading =
        format!("{}: stars on {}.", first.strftime("%B %Y"), counted(won.len() as u128, "day"));
    let advice = format!("Any day opens, as in daily {first} or riddle {first}.");
    [vec![heading], won, vec![advice]].concat()
}

pub fn levels(records: &Records) -> Vec<String> {
    let chapter = |chapter: &'static Chapter| {
        let levels = chapter.levels.iter().map(|level| {
            format!(
                "Level {}, {}: {}.",
                level.number,
                level.title,
                stars(records.stars(level.record_key()))
            )
        });
        [format!("{}:", chapter.title)].into_iter().chain(levels)
    };
    Chapter::all().iter().flat_map(chapter).collect()
}

pub fn puzzles() -> Vec<String> {
    let told = |puzzle: &'static Puzzle| {
        let rule = text::task_and_rule(&Setup::standard(puzzle, puzzle.default_size, Seed(0)));
        let (name, least, most) = (puzzle.name, puzzle.sizes.start(), puzzle.sizes.end());
        format!("{}: {rule} Type play {name} and a size from {least} to {most}.", puzzle.title)
    };
    Puzzle::all().iter().map(told).chain([RIDDLES.into()]).collect()
}

pub fn records(records: &Records, times: Times) -> Vec<String> {
    let (won, all) = records.level_stars();
    let totals = format!(
        "{} won, {} perfect. Levels: {won} of {all} stars. Best streak: {}.",
        counted(records.won().into(), "puzzle"),
        records.perfect(),
        counted(records.best_streak() as u128, "day")
    );
    let mut rows: Vec<String> = records.tallies().into_iter().map(text::tally).collect();
    rows.extend(records.bests().map(|(id, record)| bests(id, record, times)));
    [vec![totals], if rows.is_empty() { vec![NO_RECORDS.into()] } else { rows }].concat()
}

fn bests(id: GameId, record: &Record, times: Times) -> String {
    let recent: Vec<String> = record.recent_times().take(MOST_TIMES).map(time_taken).collect();
    let facts = [
        Some(stars(record.stars)),
        record.fewest_moves.map(|moves| format!("fewest moves {}", grouped(moves))),
        times
            .show(record.best_time())
            .flatten()
            .map(|time| format!("best time {}", time_taken(time))),
        times
            .show(recent)
            .filter(|recent| !recent.is_empty())
            .map(|recent| format!("latest first {}", recent.join(", "))),
    ];
    format!(
        "{}: {}.",
        text::record_name(id),
        facts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    )
}
