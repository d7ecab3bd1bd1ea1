use ratatui::layout::Rect;

use super::Canvas;
use crate::game::Game;
use crate::puzzle::MoveCount;
use crate::tui::palette::Role;

pub fn draw(canvas: &mut Canvas, game: &Game, bar: Rect) {
    let span = MoveCount::from(bar.width - 1);
    let knob = (game.moves() * span + game.length() / 2).checked_div(game.length()).unwrap_or(0);
    for (along, x) in (0..).zip(bar.left()..bar.right()) {
        let (symbol, role) = match knob.cmp(&along) {
            std::cmp::Ordering::Greater => ('━', Role::Key),
            std::cmp::Ordering::Equal => ('●', Role::Key),
            std::cmp::Ordering::Less => ('─', Role::Muted),
        };
        canvas.put(x.into(), bar.y.into(), symbol, canvas.style(role));
    }
}
