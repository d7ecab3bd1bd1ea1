//! The buttons of the last row, which suit the situation.

use ratatui::text::Span;

use super::{Driver, Overlay, Review};
use crate::engine::Win;
use crate::keys::{Action, Pace, TerminalAction};
use crate::puzzle::GameId;
use crate::text::{Lesson, disk_count, rounded};
use crate::tui::context::Context;
use crate::tui::result::ResultCard;
use crate::tui::widgets::{ButtonLine, Priority};

type Buttons = Vec<(Priority, ButtonLine)>;

pub fn buttons(cx: &Context, driver: &Driver, overlay: &Overlay) -> Buttons {
    if let Overlay::GoTo(_) = overlay {
        return vec![
            (0, cx.captioned_button(Action::Enter, "Go")),
            (1, cx.captioned_button(Action::Escape, "Cancel")),
        ];
    }
    if let Overlay::Review(review) = overlay {
        return reviewing(cx, review);
    }
    let (mut buttons, menu_priority) = match (cx.engine.win(), driver) {
        (Some(win), _) => (after_win(cx, win, overlay.card()), 3),
        (None, Driver::Player(_)) => (playing(cx), 3),
        (None, Driver::Solver(_) | Driver::Loop(..)) => (watching(cx, driver), 9),
    };
    let quit = Action::Terminal(TerminalAction::Quit);
    buttons.extend(usual(cx, [(menu_priority, Action::Menu), (0, Action::Help), (7, quit)]));
    buttons
}

/// Buttons with their usual captions. Explain is left out where the puzzle has no lesson.
fn usual<const N: usize>(
    cx: &Context,
    actions: [(Priority, Action); N],
) -> impl Iterator<Item = (Priority, ButtonLine)> {
    let applies =
        |action| action != Action::Explain || Lesson::all_for(cx.game().setup()).next().is_some();
    actions
        .into_iter()
        .filter(move |&(_, action)| applies(action))
        .map(|(priority, action)| (priority, cx.button(action)))
}

fn playing(cx: &Context) -> Buttons {
    use Action::{Explain, Hint, Redo, Restart, Undo};
    let mut buttons: Buttons =
        usual(cx, [(1, Undo), (9, Redo), (4, Hint), (7, Explain), (6, Restart)]).collect();
    let [slow, fast] = [Pace::Slow, Pace::Fast].map(Action::Solve);
    if cx.window.width >= 88 {
        let title =
            ButtonLine::from(Span::styled("Solve: ", cx.palette().muted)).on(Action::ToggleSolver);
        buttons.push((2, title.then(cx.button(slow)).then(Span::raw("  ")).then(cx.button(fast))));
    } else {
        buttons.extend([(2, cx.captioned_button(slow, "Solve")), (8, cx.button(fast))]);
    }
    buttons.push((10, cx.button(Action::Theme)));
    buttons
}

fn watching(cx: &Context, driver: &Driver) -> Buttons {
    use Action::{Back, Explain, Faster, Forward, GoTo, Restart, Slower};
    // The two captions have one width, so that the other buttons stay where they are.
    let caption = if driver.is_running() { "Pause" } else { "Play " };
    let others =
        [(3, Back), (3, Forward), (2, Slower), (2, Faster), (10, GoTo), (4, Explain), (6, Restart)];
    [(1, cx.captioned_button(Action::ToggleSolver, caption))]
        .into_iter()
        .chain(usual(cx, others))
        .collect()
}

fn reviewing(cx: &Context, review: &Review) -> Buttons {
    let is_wide = cx.window.width >= 60;
    // Pause is padded, so that the other buttons stay where they are.
    let play = match (review.is_running(), is_wide) {
        (false, true) => "Play better line",
        (false, false) => "Better",
        (true, true) => "Pause           ",
        (true, false) => "Pause ",
    };
    let next = if review.later_mistake(cx.game()).is_some() { "Next" } else { "Done" };
    let mut buttons = vec![
        (0, cx.captioned_button(Action::Review, next)),
        (1, cx.captioned_button(Action::Enter, play)),
        (2, cx.captioned_button(Action::BackToMistake, "Take over")),
        (3, cx.button(Action::Escape)),
    ];
    buttons.extend(usual(cx, [(5, Action::Help), (4, Action::Terminal(TerminalAction::Quit))]));
    buttons
}

fn after_win(cx: &Context, win: &Win, card: Option<&ResultCard>) -> Buttons {
    let next = match (card, win.next.id) {
        (None, _) if cx.game().setup().is_free_play() => {
            cx.captioned_button(Action::MoreDisks, "Larger")
        }
        (None, _) => cx.captioned_button(Action::MoreDisks, "Next"),
        (Some(_), id) => {
            let caption = match id {
                _ if cx.window.width < 60 => "Next".into(),
                GameId::Level(level) => format!("Next: level {}", level.number),
                GameId::Scramble(..) => "Next scramble".into(),
                _ => format!("Next: {}", disk_count(win.next.puzzle, win.next.size())),
            };
            cx.captioned_button(Action::Enter, caption)
        }
    };
    let wasted = card.map_or(win.score.first_wasted, |card| card.chosen_move(cx.game(), win));
    let retry = wasted.map(|wasted| {
        cx.captioned_button(Action::BackToMistake, format!("Retry move {}", rounded(wasted)))
    });
    let mut buttons = vec![(0, next), (2, cx.captioned_button(Action::Restart, "Again"))];
    buttons.extend(wasted.map(|_| (1, cx.button(Action::Review))));
    buttons.extend(retry.map(|retry| (4, retry)));
    buttons.push((8, cx.button(Action::Back)));
    buttons
}
