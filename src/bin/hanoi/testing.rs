//! Short ways to say things in the program's tests, beside those of the library.

#[allow(dead_code, reason = "some of it is only for the library's own tests")]
#[path = "../../testing.rs"]
mod library;

use std::cell::Cell;

use hanoi::game::{Attempt, Game, Marks, Segment, Timing};
use jiff::civil::{DateTime, date};

pub use self::library::*;

/// A calendar that stands still, on a Friday.
pub fn christmas() -> DateTime {
    date(2026, 12, 25).at(12, 0, 0, 0)
}

thread_local! {
    static NOW: Cell<DateTime> = Cell::new(christmas());
}

/// A calendar that stands at Christmas until [`set_calendar`] moves it.
pub fn calendar() -> DateTime {
    NOW.get()
}

/// Takes a time such as `2026-12-26 00:30`.
pub fn set_calendar(time: &str) {
    NOW.set(time.parse().unwrap());
}

/// All that can be told of a game, to compare two.
pub fn described(game: &Game) -> String {
    let (attempts, current) = game.attempts();
    let attempts = attempts.iter().map(|attempt| {
        let segments = attempt.history.segments().map(|(_, segment)| match segment {
            Segment::PlayerMoves(log) => format!("{:?}", log.moves_after(0).collect::<Vec<_>>()),
            Segment::Run(run) => format!("{} {} {}", run.first, run.last, run.length),
        });
        let Attempt { moves, position, clock, marks: Marks { help, undone, timing }, .. } = attempt;
        let splits = (*timing == Timing::Counts).then_some(&attempt.splits);
        format!(
            "{:?}",
            (moves, position, clock, splits, help, undone, segments.collect::<Vec<_>>())
        )
    });
    format!("{current} of {:#?}", attempts.collect::<Vec<_>>())
}

/// Stands in for [`crate::system::variable`], with only these variables set, as in `A=1 B=2`.
pub fn environment(set: &str) -> impl Fn(&str) -> String + Copy {
    move |name| {
        let mut pairs = set.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.find(|&(set, _)| set == name).map_or("", |(_, value)| value).to_owned()
    }
}
