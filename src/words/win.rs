use super::{clock, counted, grouped};
use crate::game::{Help, Record, Score};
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

/// How a win compares with the record that stood before it.
pub fn record_news(won: Record, before: Option<Record>) -> String {
    let news = match before {
        None => "First record",
        Some(before) => {
            match (won.fewest_moves < before.fewest_moves, won.best_time < before.best_time) {
                (true, true) => "New record, in moves and time",
                (true, false) => "New record in moves",
                (false, true) => "New record time",
                (false, false) => "Record",
            }
        }
    };
    format!("{news}: {}", record_summary(before.map_or(won, |before| before.merged(won))))
}

/// `15 moves, 0:42, perfect ★`
pub fn record_summary(record: Record) -> String {
    let mark = if record.perfect { ", perfect ★" } else { "" };
    format!("{}, {}{mark}", counted(record.fewest_moves, "move"), clock(record.best_time))
}
