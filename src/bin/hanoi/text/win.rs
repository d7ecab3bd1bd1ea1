//! A win, its stars and its record.

use std::fmt;
use std::time::Duration;

use hanoi::game::{Game, Help, Penalty, Record, RecordChange, Score, Stars, Timing};
use hanoi::puzzle::{MoveCount, Setup};

use super::{counted, fine_clock, grouped, stopwatch};

pub const NO_RECORDS: &str =
    "Win a level, a riddle or a puzzle in free play to see your results here.";

/// Whether the player wants to see any timing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Times {
    #[default]
    Shown,
    Hidden,
}

impl Times {
    /// A game without a clock shows no times, whatever the player wants.
    pub fn in_game(self, setup: &Setup) -> Self {
        if setup.is_timed() { self } else { Self::Hidden }
    }

    /// The clock starts with the first move, so a win in one move has no time.
    pub fn in_win(self, score: &Score) -> Self {
        if score.moves > 1 { self } else { Self::Hidden }
    }

    pub fn show<T>(self, timing: T) -> Option<T> {
        (self == Self::Shown).then_some(timing)
    }
}

pub fn solved(score: &Score) -> &'static str {
    match score.help {
        None => "Solved",
        Some(Help::Explanation) => "Solved with the explanation's help",
        Some(Help::Hint) => "Solved with a hint's help",
        Some(Help::MoveList) => "Solved with the move list",
        Some(Help::Solver) => "Solved with the solver's help",
    }
}

/// `Solved with a hint's help in 9 moves, against the shortest 7`
pub fn win(score: &Score) -> String {
    let against = against(score.moves, score.shortest);
    format!("{} in {}, {against}", solved(score), counted(score.moves, "move"))
}

pub fn against(moves: MoveCount, shortest: MoveCount) -> String {
    if moves == shortest {
        "the shortest possible".into()
    } else {
        format!("against the shortest {}", grouped(shortest))
    }
}

pub fn first_mistake(score: &Score) -> Option<String> {
    Some(format!("Move {} left the shortest path", grouped(score.first_wasted?)))
}

/// Why a win has no mistake to show.
pub fn nothing_to_review(game: &Game) -> &'static str {
    if game.is_shortest_win() {
        "No move was wasted, so there is nothing to review"
    } else {
        "On four pegs with over 12 disks, the solver can't tell which moves were wasted"
    }
}

/// What the player is about to lose, as the game says before it asks for a yes.
pub fn penalty(penalty: Penalty, game: &Game) -> String {
    let is_first_try = game.setup().id.day().is_some();
    let one_star = |help: &str| {
        if is_first_try {
            format!("After {help}, this puzzle can never give more than one star")
        } else {
            format!("After {help}, this attempt gives only one star, and no best time")
        }
    };
    match penalty {
        Penalty::UndoneMoves => {
            format!(
                "Playing on from here drops the {} that you undid",
                counted(game.undone_moves(), "move")
            )
        }
        Penalty::Undo => {
            "After an undo or a restart, this puzzle can never give three stars".into()
        }
        Penalty::Explanation => one_star("an explanation"),
        Penalty::Tip => one_star("a tip"),
        Penalty::Hint => one_star("a hint"),
        Penalty::Solver => {
            let what = if is_first_try { "your first try" } else { "this attempt" };
            let more = if game.undone_moves() > 0 { ", and drops the undone moves" } else { "" };
            format!("The solver ends {what}, with no star{more}")
        }
    }
}

/// What the next star takes.
pub fn next_star(score: &Score) -> Option<String> {
    Some(match score.stars {
        Stars::None => "Restart to play for a star".into(),
        Stars::Solved => format!("Two stars take {}, unhelped", counted(score.shortest, "move")),
        Stars::Shortest => "Three stars take no undo".into(),
        Stars::Perfect => return None,
    })
}

/// How a win compares with the record. A figure from another game is named as such.
pub fn record_news(
    score: &Score,
    RecordChange { before, after }: &RecordChange,
    times: Times,
) -> Option<String> {
    after.fewest_moves.filter(|_| score.help.is_none())?;
    let is_fewest = after.fewest_moves != before.fewest_moves;
    let is_fastest = times == Times::Shown && after.best_time() != before.best_time();
    let (moves, time) = (counted(score.moves, "move"), fine_clock(score.time));
    let (news, figures) = match (is_fewest, is_fastest) {
        (true, true) => ("New record, in moves and time", format!("{moves}, {time}")),
        (true, false) => ("New record in moves", moves),
        (false, true) => ("New record time", time),
        (false, false) => return Some(format!("Records: {}", record_summary(after, times)?)),
    };
    let news = if before.fewest_moves.is_none() { "First record" } else { news };
    let mark = if score.stars == Stars::Perfect { ", perfect ★" } else { "" };
    Some(format!("{news}: {figures}{mark}"))
}

/// `fewest moves 15, best time 9.31 s`, which may come from two games.
fn record_summary(record: &Record, times: Times) -> Option<String> {
    let time = times
        .show(record.best_time())
        .flatten()
        .map(|time| format!(", best time {}", stopwatch(time)));
    Some(format!("fewest moves {}{}", grouped(record.fewest_moves?), time.unwrap_or_default()))
}

/// A win's time beside the best time before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AgainstBest {
    /// `new best (−0.42)`
    Beaten { by: Duration },
    /// `best 9.31 s (+3.17)`
    Missed { best: Duration, by: Duration },
}

impl AgainstBest {
    /// None unless this time counted and there was one to beat.
    pub fn of(score: &Score, RecordChange { before, .. }: &RecordChange) -> Option<Self> {
        let best = before
            .best_time()
            .filter(|_| score.help.is_none() && score.timing == Timing::Counts)?;
        // The times are cut to hundredths, as they are shown, so that the three figures agree.
        let [time, best] =
            [score.time, best].map(|time| Duration::from_millis(time.as_millis() as u64 / 10 * 10));
        let by = time.abs_diff(best);
        Some(if time < best { Self::Beaten { by } } else { Self::Missed { best, by } })
    }
}

impl fmt::Display for AgainstBest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = |by| stopwatch(by).replace(" s", "");
        match *self {
            Self::Beaten { by } => write!(f, "new best (−{})", gap(by)),
            Self::Missed { best, by } => write!(f, "best {} (+{})", stopwatch(best), gap(by)),
        }
    }
}

/// `1.5 moves a second`
pub fn move_rate(score: &Score) -> Option<String> {
    let is_telling = score.stars > Stars::None && score.timing == Timing::Counts && score.moves > 0;
    is_telling
        .then(|| format!("{:.1} moves a second", score.moves as f64 / score.time.as_secs_f64()))
}

/// The mean of the last five times, as in `last five 13.02 s`.
pub fn recent_mean(record: &Record) -> Option<String> {
    let last: Vec<Duration> = record.recent_times().take(5).collect();
    let count = ["two", "three", "four", "five"].get(last.len().checked_sub(2)?)?;
    Some(format!("last {count} {}", stopwatch(last.iter().sum::<Duration>() / last.len() as u32)))
}
