//! The last row: the buttons that suit the situation.

use ratatui::layout::Rect;

use crate::keys::{Action, Keymap};
use crate::tui::draw::{Align, Page, Piece, Pieces, button, fitted, joined, width};

/// Each with its turn to give way, the highest first.
pub type Buttons = Vec<(u8, Pieces)>;

pub fn draw(page: &mut Page, area: Rect, buttons: Buttons) {
    let shown = fitted(buttons, area.width, 2, |line| width(line));
    let roomy = shown.iter().map(|line| width(line) + 3).sum::<u16>() <= area.width;
    page.line(area, joined(shown, &Piece::gap(if roomy { 3 } else { 2 })), Align::Left);
}

pub fn pair(keymap: &Keymap, first: Action, second: Action, caption: &str) -> Pieces {
    [button(keymap, first, ""), button(keymap, second, caption)].concat()
}
