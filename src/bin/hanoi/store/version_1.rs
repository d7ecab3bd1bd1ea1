//! Files of format version 1, read into today's forms. They are rewritten when they next change.

use std::collections::BTreeMap;
use std::time::Duration;

use hanoi::game::{Fastest, Help, Record, Splits, Stars};
use hanoi::puzzle::{DiskSize, MoveCount, Puzzle, Seed, Setup};
use hanoi::solver::Solver;
use serde::Deserialize;

use super::saved_game::{SavedAttempt, SavedEntry, SavedGame, SavedPlace};

#[derive(Deserialize)]
struct OldGame {
    start: String,
    attempt: usize,
    moves: MoveCount,
    position: String,
    attempts: Vec<OldAttempt>,
}

#[derive(Deserialize)]
struct OldAttempt {
    clock_ms: u64,
    help: Option<Help>,
    undone: bool,
    entries: Vec<SavedEntry>,
}

#[derive(Deserialize)]
struct OldRecords {
    records: BTreeMap<String, BTreeMap<DiskSize, Best>>,
}

#[derive(Clone, Copy, Deserialize)]
struct Best {
    fewest_moves: MoveCount,
    best_time_ms: u64,
    perfect: bool,
}

/// Only the current attempt had a place. Undo entered the others at their end, and redo at their start.
pub fn game(text: &str) -> Option<SavedGame> {
    let OldGame { start, attempt, moves, position, attempts } = serde_json::from_str(text).ok()?;
    let migrated =
        |(index, OldAttempt { clock_ms, help, undone, entries }): (usize, OldAttempt)| {
            let place = match index.cmp(&attempt) {
                std::cmp::Ordering::Less => None,
                std::cmp::Ordering::Equal => Some(SavedPlace { moves, position: position.clone() }),
                std::cmp::Ordering::Greater => {
                    Some(SavedPlace { moves: 0, position: start.clone() })
                }
            };
            let splits = Some(Splits::default());
            SavedAttempt {
                place,
                clock: Duration::from_millis(clock_ms),
                splits,
                help,
                undone,
                entries,
            }
        };
    let attempts = attempts.into_iter().enumerate().map(migrated).collect();
    Some(SavedGame { setup: serde_json::from_str(text).ok()?, attempt, attempts })
}

/// The records by the names of their games.
pub fn records(text: &str) -> Option<BTreeMap<String, Record>> {
    let OldRecords { records } = serde_json::from_str(text).ok()?;
    let all = records.iter().flat_map(|(puzzle, sizes)| {
        sizes
            .iter()
            .map(move |(&size, &best)| (format!("{puzzle}-{size}"), record(puzzle, size, best)))
    });
    Some(all.collect())
}

fn record(
    puzzle: &str,
    size: DiskSize,
    Best { fewest_moves, best_time_ms, perfect }: Best,
) -> Record {
    let shortest = || {
        let puzzle = Puzzle::named(puzzle).filter(|puzzle| puzzle.sizes.contains(&size))?;
        Some(Solver::shortest_of(&Setup::standard(puzzle, size, Seed(0))))
    };
    let stars = match perfect {
        true => Stars::Perfect,
        false if shortest() == Some(fewest_moves) => Stars::Shortest,
        false => Stars::Solved,
    };
    let time = Duration::from_millis(best_time_ms);
    let fastest = Some(Fastest { time, moves: None, splits: Splits::default() });
    Record { stars, fewest_moves: Some(fewest_moves), fastest, recent: Vec::new() }
}
