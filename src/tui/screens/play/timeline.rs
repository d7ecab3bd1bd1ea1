//! The bar that shows the place in the game, and moves it.

use ratatui::layout::Rect;

use crate::game::Game;
use crate::puzzle::MoveCount;
use crate::tui::draw::Page;
use crate::tui::input::Spot;
use crate::tui::palette::Role;

pub fn draw(page: &mut Page, game: &Game, bar: Rect) {
    let span = MoveCount::from(bar.width - 1);
    let knob =
        (game.moves() * span + game.length() / 2).checked_div(game.length()).unwrap_or(0) as u16;
    page.fill(Rect { width: knob, ..bar }, '━', Role::Key);
    page.fill(Rect { x: bar.x + knob, width: bar.width - knob, ..bar }, '─', Role::Muted);
    page.put(bar.x + knob, bar.y, '●', Role::Key);
}

pub fn place_at(game: &Game, bar: Rect, spot: Spot) -> MoveCount {
    let span = MoveCount::from(bar.width - 1);
    let along = MoveCount::from(spot.x.saturating_sub(bar.x)).min(span);
    (along * game.length() + span / 2) / span
}
