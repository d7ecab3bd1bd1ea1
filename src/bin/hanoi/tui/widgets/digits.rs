//! Large binary digits, from a few dots each. Two digits are not worth the build time of a crate.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::text::Charset;
use crate::tui::render::put;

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
    pub style: Style,
}

impl Widget for LargeDigit {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (dots, Scale(side)) = (DIGITS[usize::from(self.is_one)], self.scale);
        for Position { x, y } in area.positions() {
            let column = usize::from((x - area.x) / side);
            let has_dot = |half| {
                dots[usize::from((2 * (y - area.y) + half) / side)].as_bytes()[column] == b'#'
            };
            let symbol = match [0, 1].map(has_dot) {
                [false, false] => continue,
                [true, false] => '▀',
                [false, true] => '▄',
                [true, true] => '█',
            };
            put(buffer, x, y, symbol, self.style);
        }
    }
}
