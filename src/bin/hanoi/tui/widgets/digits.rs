//! Large binary digits, from a few dots each.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use crate::text::Charset;
use crate::tui::render::{ClippedBuffer, Sprite};

/// The digits 0 and 1. Each has a gap to its right and below it.
#[rustfmt::skip]
const DIGITS: [[&str; 6]; 2] = [
    [".####..", "##..##.", "##..##.", "##..##.", ".####..", "......."],
    ["..##...", ".###...", "..##...", "..##...", ".####..", "......."],
];

/// The side of one dot, in columns. A row is as tall as two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

#[derive(Hash)]
pub struct LargeDigit {
    area: Rect,
    scale: Scale,
    dots: [&'static str; 6],
    style: Style,
}

impl LargeDigit {
    pub fn new(bit: char, corner: Position, scale: Scale, style: Style) -> Self {
        let dots = DIGITS[usize::from(bit == '1')];
        Self { area: Rect::from((corner, scale.digit())), scale, dots, style }
    }
}

impl Sprite for LargeDigit {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, buffer: &mut ClippedBuffer) {
        let (style, Scale(side)) = (self.style, self.scale);
        for Position { x, y } in self.area.intersection(buffer.area()).positions() {
            let column = usize::from((x - self.area.x) / side);
            let has_dot = |half| {
                self.dots[usize::from((2 * (y - self.area.y) + half) / side)].as_bytes()[column]
                    == b'#'
            };
            match [0, 1].map(has_dot) {
                [false, false] => {}
                [true, true] => buffer.put_solid(x.into(), y.into(), style),
                [upper, _] => buffer.put(x.into(), y.into(), if upper { '▀' } else { '▄' }, style),
            }
        }
    }
}
