//! The board and the result, in lines.

use hanoi::game::{Game, Stars};
use hanoi::puzzle::{Disk, GamePosition, Move, MoveCount, Peg, Setup};

use crate::engine::{Engine, Win};
use crate::text::{self, AgainstBest, NextReason, Times, counted, grouped};

pub fn board(game: &Game) -> Vec<String> {
    let setup = game.setup();
    let mut lines = pegs(setup, game.position());
    if !setup.ends_in_plain_tower() {
        lines.push("The goal:".into());
        lines.extend(pegs(setup, &setup.goal));
        let settled: Vec<String> =
            setup.settled(game.position()).iter().map(Disk::to_string).collect();
        lines.extend(
            (!settled.is_empty()).then(|| format!("In their final place: {}.", settled.join(", "))),
        );
    }
    let helped = if game.attempt().marks.help.is_some() { ", helped" } else { "" };
    let (moves, shortest) = (grouped(game.moves()), grouped(game.shortest()));
    lines.push(format!("Moves {moves}, shortest {shortest}{helped}."));
    lines.extend(game.dead_end().map(|_| dead_end()));
    lines
}

pub fn dead_end() -> String {
    format!("{}. Type undo to go back.", text::DEAD_END)
}

pub fn numbered(setup: &Setup, number: MoveCount, step: Move) -> String {
    format!("Move {}: {}.", grouped(number), text::moved(setup, step))
}

pub fn pegs(setup: &Setup, position: &GamePosition) -> Vec<String> {
    let line = |peg: Peg| {
        let (number, name) = (text::numbered_peg(peg), text::peg_name(setup, peg));
        let title = if name == number { number.into() } else { format!("{number}, {name}") };
        let holds = setup.short_peg_height(peg).map(|holds| format!(" (holds {holds})"));
        let title = title + &holds.unwrap_or_default();
        match position.stack(peg).iter().map(Disk::to_string).collect::<Vec<_>>() {
            disks if disks.is_empty() => format!("{title}: empty."),
            disks => format!("{title}, from the bottom: {}.", disks.join(", ")),
        }
    };
    position.pegs().map(line).collect()
}

/// Nobody wants more moves than this read out, or more wasted moves.
pub const LONGEST_TOLD: MoveCount = 1023;
pub const MOST_WASTED: usize = 20;

/// Stars in words, since a screen reader makes little of a row of symbols.
pub fn stars(stars: Stars) -> String {
    if stars == Stars::None { "no stars".into() } else { counted(stars.count() as u128, "star") }
}

pub fn result(engine: &Engine, win: &Win, times: Times) -> Vec<String> {
    let Win { score, record_change, day_try, streak, more_to_play, next, next_reason, .. } = win;
    let game = engine.game();
    let times = times.in_game(game.setup()).in_win(score);
    let time = times.show(format!(". Time {}", text::fine_clock(score.time))).unwrap_or_default();
    let record_change = record_change.as_ref();
    let timing = [
        text::move_rate(score),
        record_change
            .and_then(|record_change| AgainstBest::of(score, record_change))
            .map(|best| best.to_string()),
        record_change
            .and_then(|record_change| text::recent_mean(&record_change.after))
            .map(|mean| format!("mean of the {mean}")),
    ];
    let timing: Vec<String> = timing.into_iter().flatten().collect();
    let advice = day_try.map(|day_try| text::what_counted(day_try, *streak));
    let advice = advice
        .or_else(|| text::next_star(score))
        .map(|advice| format!(". {advice}"))
        .unwrap_or_default();
    let sentences = [
        Some(text::win(score) + &time),
        engine.idea().map(|idea| idea.trim_end_matches('.').into()),
        text::first_mistake(score),
        record_change.and_then(|record_change| text::record_news(score, record_change, times)),
        wasted(game),
        Some(format!("You get {}{advice}", stars(score.stars))),
        day_try.and(text::why_not_perfect(score.stars)).map(String::from),
        times
            .show("The time is not kept".into())
            .filter(|_| score.is_by_hand() && !win.keeps_time()),
        times
            .show(timing.join(", "))
            .filter(|timing| !timing.is_empty())
            .map(|timing| format!("Pace: {timing}")),
        streak.map(text::streak),
        win.perfect_in_a_row.map(text::perfect_in_a_row),
        more_to_play.map(|more| format!("{more}: type menu")),
        (!matches!(next_reason, NextReason::Follows | NextReason::Harder))
            .then(|| text::next_puzzle(next, *next_reason)),
        Some(format!(
            "Type next for {}",
            next.id.difficulty().map_or_else(|| text::setup_name(next), text::a_riddle)
        )),
        win.offers_riddle_beside_next(game.setup()).then(|| {
            format!("For another riddle, type riddle {}", engine.records().riddle_difficulty())
        }),
    ];
    sentences.into_iter().flatten().map(|text| text + ".").collect()
}

fn wasted(game: &Game) -> Option<String> {
    let mut all: Vec<String> = game.wasted_moves().take(MOST_WASTED + 1).map(grouped).collect();
    let first = all.first()?.clone();
    if let Some(last) = all.get_mut(MOST_WASTED) {
        *last = "and more".into();
    }
    Some(format!(
        "Wasted moves: {}. Type retry {first} to go back there, or review to see better moves",
        all.join("; ")
    ))
}
