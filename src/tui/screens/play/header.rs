use ratatui::layout::Rect;

use crate::game::Game;
use crate::keys::Action;
use crate::puzzle::{MoveCount, Seed};
use crate::tui::draw::{Align, Page, Piece, Pieces, fitted, joined, size_buttons, width};
use crate::tui::palette::Role;
use crate::tui::screens::Context;
use crate::words::{clock, disk_count, grouped, rounded};

const SEPARATOR: &str = " · ";

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
}

pub fn draw(page: &mut Page, context: &Context, area: Rect) {
    let separator = Piece::new(Role::Muted, SEPARATOR);
    let gap = width(std::slice::from_ref(&separator));
    let fit = |items| fitted(items, area.width, gap, |(_, line): &(Side, Pieces)| width(line));
    // The other numbers are rounded before anything is dropped.
    let exact = items(context.game(), grouped);
    let shown = if fit(exact.clone()).len() == exact.len() {
        fit(exact)
    } else {
        fit(items(context.game(), rounded))
    };
    for (side, align) in [(Side::Left, Align::Left), (Side::Right, Align::Right)] {
        let lines =
            shown.iter().filter(|(its_side, _)| *its_side == side).map(|(_, line)| line.clone());
        page.line(area, joined(lines, &separator), align);
    }
}

/// Each with its turn to give way, the highest first.
fn items(game: &Game, number: fn(MoveCount) -> String) -> Vec<(u8, (Side, Pieces))> {
    let setup = game.setup();
    let one = |role, text: String| vec![Piece::new(role, text)];
    // Padded, so that the buttons stay under the pointer as the count changes.
    let longest = disk_count(setup.puzzle, *setup.puzzle.sizes.end()).len();
    let count = one(Role::Text, format!("{:<longest$} ", disk_count(setup.puzzle, setup.size())));
    let shortest = game.shortest().map_or("…".into(), number);
    let items = [
        Some((6, Side::Left, vec![Piece::new(Role::Strong, setup.puzzle.title).on(Action::Menu)])),
        Some((1, Side::Left, [count, size_buttons()].concat())),
        setup.seed.map(|Seed(seed)| (4, Side::Left, one(Role::Muted, format!("seed {seed}")))),
        game.attempt().help.map(|_| (2, Side::Right, one(Role::Muted, "helped".into()))),
        Some((0, Side::Right, one(Role::Strong, format!("Moves {}", grouped(game.moves()))))),
        Some((5, Side::Right, one(Role::Muted, format!("shortest {shortest}")))),
        Some((3, Side::Right, one(Role::Muted, clock(game.attempt().clock)))),
    ];
    items.into_iter().flatten().map(|(turn, side, line)| (turn, (side, line))).collect()
}
