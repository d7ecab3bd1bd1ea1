//! The bar that shows the place in the game, and moves it.

use ratatui::layout::Rect;

use crate::game::{Fastest, Game};
use crate::puzzle::MoveCount;
use crate::tui::draw::Page;
use crate::tui::input::Spot;
use crate::tui::palette::Role;

/// The moves that the whole bar stands for.
fn scale(game: &Game) -> MoveCount {
    game.length().max(game.shortest().unwrap_or(0))
}

/// The marker of the fastest game runs towards the place where a shortest solution ends.
pub fn draw(page: &mut Page, game: &Game, bar: Rect, rival: Option<&Fastest>) {
    let span = MoveCount::from(bar.width - 1);
    let along = |moves: MoveCount| {
        (moves * span + scale(game) / 2).checked_div(scale(game)).unwrap_or(0) as u16
    };
    let knob = along(game.moves());
    page.fill(Rect { width: knob, ..bar }, '━', Role::Key);
    page.fill(Rect { x: bar.x + knob, width: bar.width - knob, ..bar }, '─', Role::Muted);
    if let Some((rival, shortest)) = rival.zip(game.shortest()) {
        let marker = f64::from(along(shortest)) * rival.share_at(game.attempt().clock);
        page.put(bar.x + marker as u16, bar.y, '○', Role::Muted);
    }
    page.put(bar.x + knob, bar.y, '●', Role::Key);
}

pub fn place_at(game: &Game, bar: Rect, spot: Spot) -> MoveCount {
    let span = MoveCount::from(bar.width - 1);
    let along = MoveCount::from(spot.x.saturating_sub(bar.x)).min(span);
    ((along * scale(game) + span / 2) / span).min(game.length())
}
