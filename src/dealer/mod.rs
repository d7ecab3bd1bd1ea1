//! Deals each day's two puzzles, and the riddles by difficulty.

mod daily;
mod graded;
mod random;
mod riddle;
#[cfg(test)]
mod tests;

use std::iter;

use jiff::civil::{Date, date};

pub use self::daily::{daily, daily_puzzle_and_size};
pub use self::graded::graded_riddle;
pub use self::random::random_riddle;
pub use self::riddle::{riddle, riddle_puzzle_and_size};
use crate::puzzle::{DiskSize, GamePosition, Limits, Puzzle, SplitMix64};

const A_MONDAY: Date = date(2024, 1, 1);

/// Counts from a Monday.
fn day_number(day: Date) -> i64 {
    day.duration_since(A_MONDAY).as_hours() / 24
}

/// The entry whose turn it is, in a list that repeats for ever in both directions.
fn turn<T>(turns: &[T], number: i64) -> &T {
    &turns[number.rem_euclid(turns.len() as i64) as usize]
}

/// Random positions that fit on a board, without end.
fn random_positions(
    puzzle: &Puzzle,
    limits: Limits,
    size: DiskSize,
    random: &mut SplitMix64,
) -> impl Iterator<Item = GamePosition> {
    let rules = puzzle.rules.limited(limits);
    iter::repeat_with(move || puzzle.scattered(size, random))
        .filter(move |position| rules.overfull_peg(position).is_none())
}
