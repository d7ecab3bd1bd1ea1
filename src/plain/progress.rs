//! What the menu and the result show, in lines.

use crate::engine::{Engine, Win};
use crate::game::{Game, Stars};
use crate::puzzle::{Chapter, Contest, Puzzle};
use crate::solver::{Solver, daily};
use crate::store::Records;
use crate::words::{self, Times, counted, grouped};

/// Nobody wants more of them read out.
const MOST_WASTED: usize = 20;

/// In words, since a screen reader makes little of a row of symbols.
fn stars(stars: Stars) -> String {
    if stars == Stars::None { "no stars".into() } else { counted(stars.count() as u128, "star") }
}

pub fn menu(engine: &mut Engine) -> Vec<String> {
    let today = engine.today();
    let (records, setup) = (engine.records(), daily(today));
    let (won, all) = records.level_stars();
    let mut lines = vec![
        format!(
            "Today: {}, {}, {}, {}. Type daily.",
            setup.puzzle.title,
            counted(Solver::new(&setup).shortest(), "move"),
            stars(records.stars(Contest::Daily(today))),
            words::streak(records.streak(today))
        ),
        format!("Levels: {won} of {all} stars. Type levels to list them, or level 1."),
        "Free play: type play, a puzzle and a size, as in play bicolor 3.".into(),
    ];
    for puzzle in Puzzle::all() {
        let starred =
            puzzle.sizes.clone().map(|size| (size, records.stars(Contest::Free(puzzle, size))));
        let sizes: Vec<String> = starred
            .filter(|&(_, won)| won > Stars::None)
            .map(|(size, won)| format!("{}, {}", words::disk_count(puzzle, size), stars(won)))
            .collect();
        let sizes = if sizes.is_empty() { stars(Stars::None) } else { sizes.join("; ") };
        lines.push(format!("{}: {sizes}.", puzzle.name));
    }
    lines
}

pub fn levels(records: &Records) -> Vec<String> {
    let chapter = |chapter: &'static Chapter| {
        let levels = chapter.levels.iter().map(|level| {
            format!(
                "Level {}, {}: {}.",
                level.number,
                level.title,
                stars(records.stars(Contest::of_level(level)))
            )
        });
        [format!("{}:", chapter.title)].into_iter().chain(levels)
    };
    Chapter::all().iter().flat_map(chapter).collect()
}

pub fn result(
    game: &Game,
    Win { score, standing, streak, next }: &Win,
    times: Times,
) -> Vec<String> {
    let time = times.show(format!(". Time {}", words::fine_clock(score.time))).unwrap_or_default();
    let standing = standing.as_ref();
    let timing = [
        words::move_rate(score),
        standing.and_then(|standing| words::against_best(score, standing)),
        standing
            .and_then(|standing| words::recent_mean(&standing.after))
            .map(|mean| format!("mean of the {mean}")),
    ];
    let timing: Vec<String> = timing.into_iter().flatten().collect();
    let advice = words::next_star(score).map(|advice| format!(". {advice}")).unwrap_or_default();
    let sentences = [
        Some(words::win(score) + &time),
        words::slip(score),
        standing.and_then(|standing| words::record_news(score, standing, times)),
        wasted(game),
        Some(format!("You get {}{advice}", stars(score.stars))),
        times
            .show(timing.join(", "))
            .filter(|timing| !timing.is_empty())
            .map(|timing| format!("Pace: {timing}")),
        streak.map(words::streak),
        Some(format!("Type next for {}", words::setup_name(next))),
    ];
    sentences.into_iter().flatten().map(|text| text + ".").collect()
}

fn wasted(game: &Game) -> Option<String> {
    let after = |&place: &u128| game.first_wasted(place..game.moves());
    let mut all: Vec<String> =
        std::iter::successors(after(&0), after).take(MOST_WASTED + 1).map(grouped).collect();
    let first = all.first()?.clone();
    if let Some(last) = all.get_mut(MOST_WASTED) {
        *last = "and more".into();
    }
    Some(format!("Wasted moves: {}. Type retry {first} to go back there", all.join("; ")))
}
