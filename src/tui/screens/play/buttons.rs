//! The buttons of the footer. Each has its turn to give way, the highest first.

use super::state::{Entry, Play};
use crate::engine::Win;
use crate::keys::{Action, Keymap, Pace, Request};
use crate::puzzle::Setup;
use crate::tui::draw::{Piece, button};
use crate::tui::palette::Role;
use crate::tui::screens::Context;
use crate::tui::screens::footer::Buttons;
use crate::words::{disk_count, rounded};

pub fn for_situation(play: &Play, context: &Context) -> Buttons {
    let keymap = &context.keymap;
    if let Some(Entry::Typing(_)) = play.entry {
        return listed(keymap, &[(0, Action::Enter, "Go"), (1, Action::Escape, "Cancel")]);
    }
    let (mut buttons, menu_turn) = match context.engine.win() {
        Some(win) => (after_win(keymap, win, context.game().setup()), 5),
        None if play.playback.is_on() => (watching(keymap, play), 9),
        None => (playing(keymap), 5),
    };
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

fn playing(keymap: &Keymap) -> Buttons {
    let solve = [
        vec![Piece::new(Role::Muted, "Solve: ").on(Action::ToggleSolver)],
        button(keymap, Action::Solve(Pace::Slow), "Slow"),
        vec![Piece::gap(2)],
        button(keymap, Action::Solve(Pace::Fast), "Fast"),
    ];
    let before = [
        (1, Action::Undo, "Undo"),
        (8, Action::Redo, "Redo"),
        (4, Action::Hint, "Hint"),
        (6, Action::Restart, "Restart"),
    ];
    let after = [(9, Action::Explain, "Explain"), (10, Action::Theme, "Theme")];
    [listed(keymap, &before), vec![(2, solve.concat())], listed(keymap, &after)].concat()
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

fn after_win(keymap: &Keymap, win: &Win, setup: &Setup) -> Buttons {
    let next = Some(setup.size() + 1).filter(|next| setup.puzzle.sizes.contains(next));
    let larger = next.map(|next| {
        (1, button(keymap, Action::MoreDisks, &format!("Try {}", disk_count(setup.puzzle, next))))
    });
    let retry = win.score.first_wasted.map(|wasted| {
        (2, button(keymap, Action::BackToMistake, &format!("Retry move {}", rounded(wasted))))
    });
    let rest = listed(keymap, &[(3, Action::Restart, "Restart"), (8, Action::Back, "Back")]);
    larger.into_iter().chain(retry).chain(rest).collect()
}
