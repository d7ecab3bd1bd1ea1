//! The review of a win, in lines.

use hanoi::game::{Game, Mistake};
use hanoi::puzzle::Setup;

use super::reports::{LONGEST_TOLD, MOST_WASTED, numbered, pegs};
use crate::text::{self, counted, grouped};

/// A level's idea, and a line for each mistake.
pub fn summary(game: &Game, idea: Option<&str>) -> Vec<String> {
    let mut mistakes = game.wasted_moves().filter_map(|number| game.mistake(number)).peekable();
    let Some(first) = mistakes.peek().map(|mistake| grouped(mistake.number)) else {
        return vec![text::nothing_to_review(game).to_owned() + "."];
    };
    let told = |mistake: Mistake| {
        format!("{} The position was {}.", moves(game.setup(), &mistake), mistake.before)
    };
    let mut lines = Vec::from_iter(idea.map(String::from));
    lines.extend(mistakes.by_ref().take(MOST_WASTED).map(told));
    lines.extend(
        mistakes
            .next()
            .map(|next| format!("There are more, from move {} on.", grouped(next.number))),
    );
    lines.push(format!(
        "Type review {first} for the better way, or retry {first} to take over there."
    ));
    lines
}

/// The position before a mistake, the mistake, and the better way from there to the goal.
pub fn in_full(setup: &Setup, mistake: &Mistake) -> Vec<String> {
    let (number, way) = (grouped(mistake.number), &mistake.better_way);
    let mut lines = vec![format!("Before move {number}:")];
    lines.extend(pegs(setup, &mistake.before));
    lines.push(moves(setup, mistake));
    let cut = if way.length() > LONGEST_TOLD { ", and begins" } else { "" };
    lines.push(format!("The better way takes {} from there{cut}:", counted(way.length(), "move")));
    let better = (mistake.number..).zip(way.moves_after(0)).take(LONGEST_TOLD as usize);
    lines.extend(better.map(|(number, step)| numbered(setup, number, step)));
    lines.push(format!("Type retry {number} to take over there."));
    lines
}

fn moves(setup: &Setup, mistake: &Mistake) -> String {
    let (played, better) = (text::moved(setup, mistake.played), text::better_move(setup, mistake));
    format!("{}. You played {played}. {better}.", text::mistake_cost(mistake))
}
