//! Draws shapes cell by cell. Whatever falls outside the buffer is ignored, since a disk may be
//! partly out of the window.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

const LOWER_BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A part of a cell that a block character can cover. Heights are in eighths, from 0 to 8.
#[derive(Clone, Copy)]
pub enum CellPart {
    Lower(u16),
    Upper(u16),
}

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

/// Covers part of a cell. The colour that was there shows in the rest of it.
pub fn cover(
    buffer: &mut Buffer,
    x: impl Into<i32>,
    y: impl Into<i32>,
    part: CellPart,
    ink: Color,
) {
    let (x, y) = (x.into(), y.into());
    let Some(cell) = cell_at(buffer, x, y) else { return };
    let behind = if cell.symbol() == "█" { cell.fg } else { cell.bg };
    let style = Style::new().fg(ink).bg(behind);
    let lower = |eighths: u16| LOWER_BLOCKS[usize::from(eighths)];
    let (symbol, style) = match part {
        CellPart::Lower(0) | CellPart::Upper(0) => return,
        CellPart::Lower(8..) | CellPart::Upper(8..) => ('█', Style::new().fg(ink)),
        CellPart::Lower(eighths) => (lower(eighths), style),
        CellPart::Upper(4) => ('▀', style),
        // No character fills a cell from the top in eighths, but reverse video makes one.
        CellPart::Upper(eighths) => (lower(8 - eighths), style.reversed()),
    };
    put(buffer, x, y, symbol, style);
}

pub(super) fn cell_at(buffer: &mut Buffer, x: i32, y: i32) -> Option<&mut Cell> {
    buffer.cell_mut((u16::try_from(x).ok()?, u16::try_from(y).ok()?))
}
