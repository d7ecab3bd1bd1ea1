//! Deals each day's two puzzles: the daily puzzle and the riddle.

mod daily;
mod riddle;

use jiff::civil::{Date, date};

pub use self::daily::{daily, daily_puzzle_and_size};
pub use self::riddle::{riddle, riddle_puzzle_and_size};

const A_MONDAY: Date = date(2024, 1, 1);

/// Counts from a Monday.
fn day_number(day: Date) -> i64 {
    day.duration_since(A_MONDAY).as_hours() / 24
}

/// The entry whose turn it is, in a list that repeats for ever in both directions.
fn turn<T>(turns: &[T], number: i64) -> &T {
    &turns[number.rem_euclid(turns.len() as i64) as usize]
}
