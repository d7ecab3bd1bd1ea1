//! The bar that shows how far the game has got, and along which the player can seek.

use ratatui::layout::Rect;

use crate::game::{Fastest, Game};
use crate::puzzle::MoveCount;
use crate::tui::context::Context;
use crate::tui::render::Page;

/// The moves that the whole bar stands for.
pub fn length(game: &Game) -> MoveCount {
    game.length().max(game.shortest().unwrap_or(0))
}

/// The best run's marker moves towards the column at which a shortest solution ends.
pub fn draw(
    page: &mut Page,
    cx: &Context,
    bar: Rect,
    moves: MoveCount,
    best_run: Option<&Fastest>,
) {
    let (game, palette, span) = (cx.game(), cx.palette(), MoveCount::from(bar.width - 1));
    let column = |moves: MoveCount| {
        (moves * span + length(game) / 2).checked_div(length(game)).unwrap_or(0) as u16
    };
    let knob = column(moves);
    page.fill(Rect { width: knob, ..bar }, '━', palette.key);
    page.fill(Rect { x: bar.x + knob, width: bar.width - knob, ..bar }, '─', palette.muted);
    if let Some((best_run, shortest)) = best_run.zip(game.shortest()) {
        let marker = f64::from(column(shortest)) * best_run.share_at(game.attempt().clock);
        page.put(bar.x + marker as u16, bar.y, '○', palette.muted);
    }
    page.put(bar.x + knob, bar.y, '●', palette.key);
}

/// The number of the move that a column of the window stands for.
pub fn move_at(game: &Game, bar: Rect, x: u16) -> MoveCount {
    let span = MoveCount::from(bar.width - 1);
    let column = MoveCount::from(x.saturating_sub(bar.x)).min(span);
    ((column * length(game) + span / 2) / span).min(game.length())
}
