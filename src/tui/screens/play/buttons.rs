//! The buttons of the footer. Each has its turn to give way, the highest first.

use super::state::{Entry, Play};
use crate::engine::Win;
use crate::keys::{Action, Keymap, Pace, Request};
use crate::puzzle::GameId;
use crate::text::{Lesson, disk_count, rounded};
use crate::tui::draw::{Click, Piece, button};
use crate::tui::palette::Role;
use crate::tui::screens::Context;
use crate::tui::screens::footer::Buttons;

pub fn for_situation(play: &Play, context: &Context) -> Buttons {
    let keymap = &context.keymap;
    if let Some(Entry::Typing(_)) = play.entry {
        return listed(keymap, &[(0, Action::Enter, "Go"), (1, Action::Escape, "Cancel")]);
    }
    let (mut buttons, menu_turn) = match context.engine.win() {
        Some(win) => (after_win(play, context, win), 3),
        None if play.playback.is_on() => (watching(keymap, play), 9),
        None => (playing(keymap, context.window.width), 3),
    };
    if Lesson::all_for(context.game().setup()).next().is_none() {
        buttons.retain(|(_, button)| button[0].click != Some(Click::Action(Action::Explain)));
    }
    let quit = Action::Request(Request::Quit);
    buttons.extend(listed(
        keymap,
        &[(menu_turn, Action::Menu, "Menu"), (0, Action::Help, "Help"), (7, quit, "Quit")],
    ));
    buttons
}

fn listed(keymap: &Keymap, buttons: &[(u8, Action, &str)]) -> Buttons {
    buttons.iter().map(|&(turn, action, caption)| (turn, button(keymap, action, caption))).collect()
}

fn playing(keymap: &Keymap, room: u16) -> Buttons {
    let [slow, fast] = [Pace::Slow, Pace::Fast].map(Action::Solve);
    let solve = if room >= 88 {
        let title = vec![Piece::new(Role::Muted, "Solve: ").on(Action::ToggleSolver)];
        vec![(
            2,
            [
                title,
                button(keymap, slow, "Slow"),
                vec![Piece::gap(2)],
                button(keymap, fast, "Fast"),
            ]
            .concat(),
        )]
    } else {
        listed(keymap, &[(2, slow, "Solve"), (8, fast, "Fast")])
    };
    let before = [
        (1, Action::Undo, "Undo"),
        (9, Action::Redo, "Redo"),
        (4, Action::Hint, "Hint"),
        (7, Action::Explain, "Explain"),
        (6, Action::Restart, "Restart"),
    ];
    [listed(keymap, &before), solve, listed(keymap, &[(10, Action::Theme, "Theme")])].concat()
}

fn watching(keymap: &Keymap, play: &Play) -> Buttons {
    // Of one width, so that the other buttons stay where they are.
    let toggle = if play.playback.is_running() { "Pause" } else { "Play " };
    let buttons = [
        (1, Action::ToggleSolver, toggle),
        (3, Action::Back, "Back"),
        (3, Action::Forward, "Step"),
        (2, Action::Slower, "Slower"),
        (2, Action::Faster, "Faster"),
        (10, Action::AskMoveNumber, "Go to"),
        (4, Action::Explain, "Explain"),
        (6, Action::Restart, "Restart"),
    ];
    listed(keymap, &buttons)
}

fn after_win(play: &Play, context: &Context, win: &Win) -> Buttons {
    let (keymap, next) = (&context.keymap, &win.next);
    let (onward, wasted) = match &play.card {
        Some(card) => {
            let caption = match next.id {
                _ if context.window.width < 60 => "Next".into(),
                GameId::Level(level) => format!("Next: level {}", level.number),
                GameId::Scramble(..) => "Next scramble".into(),
                _ => {
                    format!("Next: {}", disk_count(next.puzzle, next.size()))
                }
            };
            (button(keymap, Action::Enter, &caption), card.chosen_move(context.game(), win))
        }
        None => {
            let caption = if context.game().setup().is_free_play() { "Larger" } else { "Next" };
            (button(keymap, Action::MoreDisks, caption), win.score.first_wasted)
        }
    };
    let retry = wasted.map(|wasted| {
        (4, button(keymap, Action::BackToMistake, &format!("Retry move {}", rounded(wasted))))
    });
    let (again, back) =
        (button(keymap, Action::Restart, "Again"), button(keymap, Action::Back, "Back"));
    [(0, onward), (1, again)].into_iter().chain(retry).chain([(8, back)]).collect()
}
