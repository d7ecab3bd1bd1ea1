//! Large letters and stars, from a few dots each.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use crate::text::Charset;
use crate::tui::render::{ClippedBuffer, Sprite};

/// All the letters that are ever shown large. Each has a gap to its right and below it.
const LETTERS: &str = "SOLVED01";
const FONT: [&str; 6] = [
    ".#####..####..##.....##..##.######.#####...####....##...",
    "##.....##..##.##.....##..##.##.....##..##.##..##..###...",
    ".####..##..##.##.....##..##.#####..##..##.##..##...##...",
    "....##.##..##.##......####..##.....##..##.##..##...##...",
    "#####...####..######...##...######.#####...####...####..",
    "........................................................",
];

const STAR: [&str; 8] = [
    ".....#.....",
    "....###....",
    ".#########.",
    "..#######..",
    "...#####...",
    "...#####...",
    "..###.###..",
    "..#.....#..",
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

    pub fn letter(self) -> Size {
        self.cells(FONT[0].len() / LETTERS.len(), FONT.len())
    }

    pub fn star(self) -> Size {
        self.cells(STAR[0].len(), STAR.len())
    }

    fn cells(self, dots_across: usize, dots_down: usize) -> Size {
        Size::new(dots_across as u16 * self.0, dots_down as u16 * self.0 / 2)
    }
}

#[derive(Hash)]
pub struct Bitmap {
    area: Rect,
    scale: Scale,
    sheet: &'static [&'static str],
    /// The column of the sheet at which this bitmap begins.
    first_column: usize,
    style: Style,
}

impl Bitmap {
    pub fn letter(letter: char, corner: Position, scale: Scale, style: Style) -> Self {
        let first_column = LETTERS.find(letter).unwrap_or(0) * FONT[0].len() / LETTERS.len();
        Self {
            area: Rect::from((corner, scale.letter())),
            scale,
            sheet: &FONT,
            first_column,
            style,
        }
    }

    pub fn star(corner: Position, scale: Scale, style: Style) -> Self {
        Self {
            area: Rect::from((corner, scale.star())),
            scale,
            sheet: &STAR,
            first_column: 0,
            style,
        }
    }
}

impl Sprite for Bitmap {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, buffer: &mut ClippedBuffer) {
        let (style, Scale(side)) = (self.style, self.scale);
        for Position { x, y } in self.area.intersection(buffer.area()).positions() {
            let column = self.first_column + usize::from((x - self.area.x) / side);
            let has_dot = |half| {
                self.sheet[usize::from((2 * (y - self.area.y) + half) / side)].as_bytes()[column]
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
