//! Draws shapes cell by cell. Whatever falls outside the buffer is ignored, since a disk may be
//! partly out of the window.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;

/// Replaces a cell, whatever its style was.
pub fn put(buffer: &mut Buffer, x: impl Into<i32>, y: impl Into<i32>, symbol: char, style: Style) {
    if let Some(cell) = cell_at(buffer, x.into(), y.into()) {
        cell.reset();
        cell.set_char(symbol).set_style(style);
    }
}

/// Replaces every cell of an area.
pub fn fill(buffer: &mut Buffer, area: Rect, symbol: char, style: Style) {
    for at in area.positions() {
        put(buffer, at.x, at.y, symbol, style);
    }
}

pub(super) fn cell_at(buffer: &mut Buffer, x: i32, y: i32) -> Option<&mut Cell> {
    buffer.cell_mut((u16::try_from(x).ok()?, u16::try_from(y).ok()?))
}
