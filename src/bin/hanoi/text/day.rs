//! The two puzzles of a day: what a try counts as, and the line to share.

use hanoi::game::{FirstWin, Stars, Try};
use hanoi::puzzle::GameId;

use super::{Times, counted, stopwatch};

/// All that is known once the terminal has been asked to set the clipboard.
pub const COPIED: &str = "Copied, if this terminal allows it. Quitting prints the line too";

/// What a try counts as, for the player who is about to make it.
pub fn what_counts(day_try: Try) -> String {
    match day_try {
        Try::First => "Your first try counts, and an undo or a restart costs its third star".into(),
        Try::AfterSolver => "The solver was shown, so this puzzle gives no star".into(),
        Try::Practice(stars) => {
            let stars = counted(stars.count() as u128, "star");
            format!("This is practice: your first try stands, with {stars}")
        }
        Try::Watched => "This is practice: nothing counts while you watch".into(),
    }
}

/// What a win counted for, given the days in a row that it made.
pub fn what_counted(day_try: Try, streak: Option<usize>) -> String {
    match (day_try, streak) {
        (Try::First, Some(_)) => "Your first try stands, and later wins are practice".into(),
        (Try::First, None) => {
            "This is another day's puzzle, so it adds nothing to the streak".into()
        }
        _ => what_counts(day_try),
    }
}

/// None unless a shortest win has missed its third star. The other figures explain any fewer.
pub fn why_not_perfect(stars: Stars) -> Option<&'static str> {
    (stars == Stars::Shortest).then_some("Undo or restart cost the third star")
}

pub fn streak(days: usize) -> String {
    format!("{} in a row", counted(days as u128, "day"))
}

/// None if none of today's puzzles is left to win.
pub fn unwon_today(puzzles: &[GameId]) -> Option<&'static str> {
    match puzzles {
        [] => None,
        [GameId::Riddle(_)] => Some("Today's riddle is waiting"),
        [_] => Some("The daily puzzle is waiting"),
        _ => Some("Today's puzzles are waiting"),
    }
}

/// A day's result, to paste to a friend. A riddle has no time, but a mark for each move.
pub fn share_line(id: GameId, win: &FirstWin, times: Times) -> Option<String> {
    let (flag, time, marks) = match id {
        GameId::Riddle(_) => ("riddle", None, Some(move_marks(win))),
        _ => ("daily", times.show(win.time()).flatten().map(stopwatch), None),
    };
    let (won, most) = (win.stars.count(), Stars::Perfect.count());
    let parts = [
        Some(format!("hanoi --{flag}={}", id.day()?)),
        Some(format!("{}/{} moves", win.moves, win.shortest)),
        time,
        Some("★".repeat(won) + &"☆".repeat(most - won)),
        marks,
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" | "))
}

fn move_marks(win: &FirstWin) -> String {
    let mark = |number| if win.wasted.contains(&number) { '✕' } else { '●' };
    let more = (win.moves > FirstWin::MOST_MARKED).then_some('…');
    (1..=win.moves.min(FirstWin::MOST_MARKED)).map(mark).chain(more).collect()
}
