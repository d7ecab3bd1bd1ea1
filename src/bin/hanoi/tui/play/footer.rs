//! The buttons of the last row, which suit the situation. Quit is always there, and always last.

use hanoi::puzzle::GameId;

use super::{Driver, Overlay};
use crate::engine::Win;
use crate::keys::{Action, Pace};
use crate::text::{Lesson, rounded};
use crate::tui::context::AppContext;
use crate::tui::result::ResultCard;
use crate::tui::widgets::{ButtonLine, Buttons};

pub fn buttons(
    cx: &AppContext,
    driver: &Driver,
    overlay: &Overlay,
    lesson: Option<Lesson>,
) -> Buttons {
    let mut buttons = match (overlay, cx.engine.win(), driver.playback()) {
        (Overlay::GoTo(_), ..) => vec![
            (1, cx.captioned_button(Action::Enter, "Go")),
            (1, cx.captioned_button(Action::Escape, "Cancel")),
        ],
        (_, Some(win), _) => after_win(cx, win, overlay.card()),
        (_, None, _) if lesson == Some(Lesson::Recursion) => stepping(cx, driver),
        (_, None, None) => playing(cx),
        (_, None, Some(_)) => watching(cx, driver, lesson),
    };
    buttons.extend([(1, cx.button(Action::HELP)), (0, cx.button(Action::QUIT))]);
    buttons
}

fn playing(cx: &AppContext) -> Buttons {
    let can_redo = cx.game().moves() < cx.game().length();
    // Whoever is stuck in a riddle wants a nudge sooner than the answer.
    let other_help = if cx.game().setup().is_riddle() {
        cx.button(Action::Tip)
    } else {
        cx.captioned_button(Action::Solve(Pace::Slow), "Solve")
    };
    vec![
        (2, cx.button(Action::Undo)),
        // Redo is padded, so that the other buttons stay where they are.
        (
            6,
            if can_redo {
                cx.captioned_button(Action::Redo, "Redo   ")
            } else {
                cx.button(Action::Restart)
            },
        ),
        (5, cx.button(Action::Hint)),
        (3, other_help),
        (4, cx.button(Action::MENU)),
    ]
}

fn watching(cx: &AppContext, driver: &Driver, lesson: Option<Lesson>) -> Buttons {
    // An open lesson has its own button for the next.
    let can_explain = lesson.is_none() && Lesson::all_for(cx.game().setup()).next().is_some();
    vec![
        (2, play_or_pause(cx, driver)),
        (0, cx.button(Action::Solve(Pace::Slow))),
        (0, cx.button(Action::Solve(Pace::Fast))),
        (3, cx.button(if can_explain { Action::Explain } else { Action::Restart })),
        (4, cx.button(Action::MENU)),
    ]
}

fn stepping(cx: &AppContext, driver: &Driver) -> Buttons {
    let undo = || cx.button(Action::Undo);
    vec![
        (0, cx.button(Action::StepOver)),
        (0, cx.button(Action::StepInto)),
        (2, driver.playback().map_or_else(undo, |_| play_or_pause(cx, driver))),
        (4, cx.button(Action::MENU)),
    ]
}

/// The two captions have one width, so that the other buttons stay where they are.
fn play_or_pause(cx: &AppContext, driver: &Driver) -> ButtonLine {
    cx.captioned_button(Action::ToggleSolver, if driver.is_running() { "Pause" } else { "Play " })
}

fn after_win(cx: &AppContext, win: &Win, card: Option<&ResultCard>) -> Buttons {
    let setup = cx.game().setup();
    let more = |caption| cx.captioned_button(Action::MoreDisks, caption);
    let next = match (card, setup.id) {
        (Some(_), _) => Some(cx.captioned_button(Action::Enter, "Next")),
        (None, GameId::Level(_)) => Some(more("Next")),
        (None, GameId::Daily(_)) => None,
        (None, GameId::Riddle(_)) => Some(more("New riddle")),
        (None, GameId::GradedRiddle(difficulty, _)) => difficulty.harder().map(|_| more("Harder")),
        (None, _) => (setup.size() < *setup.puzzle.sizes.end()).then(|| more("Larger")),
    };
    let wasted = card.map_or(win.score.first_wasted, |card| card.chosen_move(cx.game(), win));
    let retry = |wasted| {
        cx.captioned_button(Action::BackToMistake, format!("Retry move {}", rounded(wasted)))
    };
    let review = match wasted {
        Some(_) => Some(cx.button(Action::Review)),
        None => setup.is_riddle().then(|| cx.captioned_button(Action::Review, "Show idea")),
    };
    let can_share = card.is_some() && cx.engine.share_line(cx.appearance.times).is_some();
    let buttons = [
        next.map(|next| (1, next)),
        can_share.then(|| (2, cx.button(Action::Copy))),
        review.map(|review| (3, review)),
        wasted.map(|wasted| (6, retry(wasted))),
        Some((5, cx.captioned_button(Action::Restart, "Again"))),
        Some((4, cx.button(Action::MENU))),
    ];
    buttons.into_iter().flatten().collect()
}
