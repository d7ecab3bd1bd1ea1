//! Large binary digits, from a few dots each. Two digits are not worth the build time of a crate.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use crate::text::Charset;
use crate::tui::render::paint;

/// The digits 0 and 1. Each has a gap to its right and below it.
#[rustfmt::skip]
const DIGITS: [[&str; 6]; 2] = [
    [".####..", "##..##.", "##..##.", "##..##.", ".####..", "......."],
    ["..##...", ".###...", "..##...", "..##...", ".####..", "......."],
];

/// The side of one dot, in columns. A row is as tall as two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale(u16);

impl Scale {
    /// Largest first. ASCII has no half rows.
    pub fn all(charset: Charset) -> impl Iterator<Item = Self> {
        [4, 2, 1]
            .into_iter()
            .filter(move |side| side % 2 == 0 || charset != Charset::Ascii)
            .map(Self)
    }

    pub fn digit(self) -> Size {
        Size::new(DIGITS[0][0].len() as u16 * self.0, DIGITS[0].len() as u16 * self.0 / 2)
    }
}

/// Its area has the size that [`Scale::digit`] gives.
pub struct LargeDigit {
    pub is_one: bool,
    pub scale: Scale,
    pub ink: Color,
}

impl Widget for LargeDigit {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (dots, Scale(side)) = (DIGITS[usize::from(self.is_one)], self.scale);
        for Position { x, y } in area.positions() {
            let column = usize::from((x - area.x) / side);
            paint(buffer, x.into(), y.into(), |half_row| {
                let row = usize::from((half_row as u16 - 2 * area.y) / side);
                (dots[row].as_bytes()[column] == b'#').then_some(self.ink)
            });
        }
    }
}
