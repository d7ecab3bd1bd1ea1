use super::{clock, counted, grouped};
use crate::game::{Help, Record, Score, Standing, Stars};
use crate::puzzle::MoveCount;

pub fn win(score: &Score) -> String {
    let help = match score.help {
        None => "",
        Some(Help::Explanation) => " with the explanation's help",
        Some(Help::Hint) => " with a hint's help",
        Some(Help::MoveList) => " with the move list",
        Some(Help::Solver) => " with the solver's help",
    };
    let against = score
        .shortest
        .map(|shortest| format!(", {}", against(score.moves, shortest)))
        .unwrap_or_default();
    format!("Solved{help} in {}{against}. Time {}", counted(score.moves, "move"), clock(score.time))
}

pub fn against(moves: MoveCount, shortest: MoveCount) -> String {
    if moves == shortest {
        "the shortest possible".into()
    } else {
        format!("against the shortest {}", grouped(shortest))
    }
}

pub fn slip(score: &Score) -> Option<String> {
    Some(format!("Move {} left the shortest path", grouped(score.first_wasted?)))
}

/// How a win compares with the record. A figure from another game is named as such.
pub fn record_news(score: &Score, Standing { before, after }: &Standing) -> Option<String> {
    after.fewest_moves.filter(|_| score.help.is_none())?;
    let is_fewest = after.fewest_moves != before.fewest_moves;
    let is_fastest = after.best_time() != before.best_time();
    let (moves, time) = (counted(score.moves, "move"), clock(score.time));
    let figures = match (is_fewest, is_fastest) {
        (true, true) => format!("{moves}, {time}"),
        (true, false) => moves,
        (false, true) => time,
        (false, false) => return Some(format!("Records: {}", record_summary(after)?)),
    };
    let news = match (is_fewest, is_fastest) {
        _ if before.fewest_moves.is_none() => "First record",
        (true, true) => "New record, in moves and time",
        (true, false) => "New record in moves",
        (false, _) => "New record time",
    };
    let mark = if score.stars == Stars::Perfect { ", perfect ★" } else { "" };
    Some(format!("{news}: {figures}{mark}"))
}

/// `fewest moves 15, best time 0:42`, which may come from two games.
pub fn record_summary(record: &Record) -> Option<String> {
    let time = record.best_time().map(|time| format!(", best time {}", clock(time)));
    Some(format!("fewest moves {}{}", grouped(record.fewest_moves?), time.unwrap_or_default()))
}
