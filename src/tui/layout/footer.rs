//! The buttons that suit the situation. Each has its turn to give way, the highest first.

use ratatui::layout::Rect;

use super::help_overflow;
use super::text::{Align, Line, Piece, Sheet, button, fitted, joined, width};
use crate::puzzle::Setup;
use crate::store::Pace;
use crate::tui::action::{Action, Request};
use crate::tui::app::{App, Menu, Screen, Solving, Win};
use crate::tui::palette::Role;
use crate::words::{disk_count, rounded};

type Items = Vec<(u8, Line)>;

const QUIT: Action = Action::Request(Request::Quit);

pub fn lay_out(sheet: &mut Sheet, app: &App, area: Rect) {
    let items = match (&app.screen, &app.win) {
        (Screen::Help { .. }, _) => in_help(app),
        (Screen::Menu(menu), _) => in_menu(menu),
        (Screen::MoveNumber(_), _) => {
            vec![(0, button(Action::Enter, "Go")), (1, button(Action::Escape, "Cancel"))]
        }
        (Screen::Board, win) => {
            let mut items = match (win, app.playback.solving) {
                (Some(win), _) => after_win(win, app.game.setup()),
                (None, Solving::Off) => playing(),
                (None, solving) => watching(solving),
            };
            let menu_turn =
                if win.is_none() && app.playback.solving != Solving::Off { 9 } else { 5 };
            items.extend([
                (menu_turn, button(Action::Menu, "Menu")),
                (0, button(Action::Help, "Help")),
                (7, button(QUIT, "Quit")),
            ]);
            items
        }
    };
    let shown = fitted(items, area.width, 2, |line| width(line));
    let roomy = shown.iter().map(|line| width(line) + 3).sum::<u16>() <= area.width;
    sheet.line(area, joined(shown, &Piece::gap(if roomy { 3 } else { 2 })), Align::Left);
}

fn playing() -> Items {
    let solve = [
        vec![Piece::new(Role::Muted, "Solve: ").on(Action::ToggleSolver)],
        button(Action::Solve(Pace::Slow), "Slow"),
        vec![Piece::gap(2)],
        button(Action::Solve(Pace::Fast), "Fast"),
    ];
    vec![
        (1, button(Action::Undo, "Undo")),
        (8, button(Action::Redo, "Redo")),
        (4, button(Action::Hint, "Hint")),
        (6, button(Action::Restart, "Restart")),
        (2, solve.concat()),
        (9, button(Action::Explain, "Explain")),
        (10, button(Action::Theme, "Theme")),
    ]
}

fn watching(solving: Solving) -> Items {
    vec![
        // Of one width, so that the other buttons stay where they are.
        (
            1,
            button(
                Action::ToggleSolver,
                if solving == Solving::Running { "Pause" } else { "Play " },
            ),
        ),
        (3, button(Action::Back, "Back")),
        (3, button(Action::Forward, "Step")),
        (2, button(Action::Slower, "Slower")),
        (2, button(Action::Faster, "Faster")),
        (10, button(Action::AskMoveNumber, "Go to")),
        (4, button(Action::Explain, "Explain")),
        (6, button(Action::Restart, "Restart")),
    ]
}

fn after_win(win: &Win, setup: &Setup) -> Items {
    let next = setup.size() + 1;
    let items = [
        setup.puzzle.sizes.contains(&next).then(|| {
            (1, button(Action::MoreDisks, &format!("Try {}", disk_count(setup.puzzle, next))))
        }),
        win.score.first_wasted.map(|wasted| {
            (2, button(Action::BackToMistake, &format!("Retry move {}", rounded(wasted))))
        }),
        Some((3, button(Action::Restart, "Restart"))),
        Some((8, button(Action::Back, "Back"))),
    ];
    items.into_iter().flatten().collect()
}

fn in_menu(menu: &Menu) -> Items {
    let items = [
        Some((3, pair(Action::Up, Action::Down, "Choose"))),
        Some((5, pair(Action::Left, Action::Right, "Size"))),
        Some((0, button(Action::Enter, "Play"))),
        menu.setup().puzzle.is_seeded().then(|| (4, button(Action::Restart, "New scramble"))),
        Some((1, button(Action::Escape, "Back"))),
    ];
    items.into_iter().flatten().collect()
}

fn in_help(app: &App) -> Items {
    let scroll = (help_overflow(app) > 0).then(|| (1, pair(Action::Up, Action::Down, "More")));
    [Some((0, button(Action::Escape, "Back"))), scroll].into_iter().flatten().collect()
}

fn pair(first: Action, second: Action, caption: &str) -> Line {
    [button(first, ""), button(second, caption)].concat()
}
