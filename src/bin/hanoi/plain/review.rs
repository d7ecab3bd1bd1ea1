//! The review of a win, in lines.

use hanoi::game::{Game, Mistake};
use hanoi::puzzle::Setup;

use super::reports::{LONGEST_TOLD, MOST_WASTED, numbered, pegs};
use crate::text::{self, ShownIdea, counted, grouped};

/// A riddle's ideas, and a line for each mistake.
pub fn summary(game: &Game) -> Vec<String> {
    let ideas = text::ideas_to_review(game);
    let mut lines: Vec<String> = ideas.iter().flat_map(|idea| shown(game.setup(), idea)).collect();
    let mut mistakes = game.mistakes().peekable();
    let Some(first) = mistakes.peek().map(|mistake| grouped(mistake.number)) else {
        return if lines.is_empty() {
            vec![text::nothing_to_review(game).to_owned() + "."]
        } else {
            lines
        };
    };
    let told = |mistake: Mistake| {
        format!("{} The position was {}.", moves(game.setup(), &mistake), mistake.before)
    };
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

/// An idea, and the move that shows it.
fn shown(setup: &Setup, idea: &ShownIdea) -> Vec<String> {
    let place = idea.step().map(|step| {
        let (number, before) = (idea.index + 1, idea.way.position_after(idea.index));
        let step = text::moved(setup, step);
        format!("See move {number} of a shortest way: {step}, from the position {before}.")
    });
    [Some(idea.words.clone()), idea.instead.clone(), place].into_iter().flatten().collect()
}

fn moves(setup: &Setup, mistake: &Mistake) -> String {
    let (played, better) = (text::played_move(setup, mistake), text::better_move(setup, mistake));
    format!("{}. {played}. {better}.", text::mistake_cost(mistake))
}
