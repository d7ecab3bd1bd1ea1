//! Shapes finer than a cell. Each cell is sampled on an 8×8 grid and drawn with the block
//! character that is nearest to what is covered.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::text::Charset;

/// A bit for each sample: a byte for each row from the top, the left sample lowest.
pub type Coverage = u64;

pub const FULL: Coverage = Coverage::MAX;

const fn lower(eighths: u32) -> Coverage {
    FULL << (8 * (8 - eighths))
}

const fn left(eighths: u32) -> Coverage {
    0x0101_0101_0101_0101 * ((1 << eighths) - 1)
}

/// Where two are equally near, the earlier is used. A shape's mirror images stand together
/// here, so that its corners come out alike.
#[rustfmt::skip]
const BLOCKS: [(char, Coverage); 26] = [
    (' ', 0), ('█', FULL), ('▀', !lower(4)), ('▄', lower(4)), ('▐', !left(4)), ('▌', left(4)),
    ('▖', lower(4) & left(4)), ('▗', lower(4) & !left(4)), ('▘', !lower(4) & left(4)), ('▝', !lower(4) & !left(4)),
    ('▙', lower(4) | left(4)), ('▟', lower(4) | !left(4)), ('▛', !lower(4) | left(4)), ('▜', !lower(4) | !left(4)),
    ('▁', lower(1)), ('▂', lower(2)), ('▃', lower(3)), ('▅', lower(5)), ('▆', lower(6)), ('▇', lower(7)),
    ('▏', left(1)), ('▎', left(2)), ('▍', left(3)), ('▋', left(5)), ('▊', left(6)), ('▉', left(7)),
];

/// The blocks from here on are finer than halves.
const FIRST_QUARTER: usize = 6;

/// The blocks from here on have no character for their opposite.
const FIRST_EIGHTH: usize = 14;

/// A rectangle with rounded corners, measured in eighths of a cell.
#[derive(Clone, Copy, Hash)]
pub struct RoundedRect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    /// The corners' radius downwards. Across it is twice that, since cells are tall.
    pub radius: i32,
}

impl RoundedRect {
    pub fn columns(&self) -> Range<i32> {
        self.left.div_euclid(8)..(self.left + self.width + 7).div_euclid(8)
    }

    pub fn rows(&self) -> Range<i32> {
        self.top.div_euclid(8)..(self.top + self.height + 7).div_euclid(8)
    }

    /// The cells that the shape touches, as far as they lie right of and below the window's corner.
    pub fn bounds(&self) -> Rect {
        let within = |cells: Range<i32>| {
            [cells.start, cells.end].map(|at| at.clamp(0, u16::MAX.into()) as u16)
        };
        let ([left, right], [top, bottom]) = (within(self.columns()), within(self.rows()));
        Rect::new(left, top, right - left, bottom - top)
    }

    pub fn row(&self, y: i32) -> RowSpans {
        RowSpans([0, 1, 2, 3, 4, 5, 6, 7].map(|line| self.span(y * 8 + line)))
    }

    fn span(&self, line: i32) -> Range<i32> {
        let from_edge = (line - self.top).min(self.top + self.height - 1 - line);
        let inset = match from_edge {
            ..0 => return 0..0,
            _ if from_edge >= self.radius => 0,
            _ => {
                let (radius, rise) = (self.radius as f32, (self.radius - from_edge) as f32 - 0.5);
                (2.0 * (radius - (radius * radius - rise * rise).sqrt())).round() as i32
            }
        };
        self.left + inset..self.left + self.width - inset
    }
}

/// What a shape covers of each of the eight lines of a row.
pub struct RowSpans([Range<i32>; 8]);

impl RowSpans {
    pub fn coverage(&self, x: i32) -> Coverage {
        let line = |span: &Range<i32>| {
            let [from, to] = [span.start, span.end].map(|end| (end - x * 8).clamp(0, 8));
            ((1_u16 << to) - (1_u16 << from.min(to))) as u8
        };
        Coverage::from_le_bytes(self.0.each_ref().map(line))
    }
}

/// The block that fills so many eighths of a cell from below.
pub fn lower_block(eighths: usize) -> char {
    [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths.min(8)]
}

/// No characters fill a cell from the right or the top in eighths, but reverse video makes
/// them out of those that fill it from the left or the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    Upright,
    Reversed,
}

pub fn nearest_block(coverage: Coverage, charset: Charset) -> (char, Polarity) {
    let known = if charset == Charset::Unicode { BLOCKS.len() } else { FIRST_QUARTER };
    let mut nearest = (u32::MAX, ' ', Polarity::Upright);
    for (index, (symbol, block)) in BLOCKS.into_iter().take(known).enumerate() {
        let wrong = (block ^ coverage).count_ones();
        let (wrong, polarity) = match Coverage::BITS - wrong {
            reversed if index >= FIRST_EIGHTH && reversed < wrong => (reversed, Polarity::Reversed),
            _ => (wrong, Polarity::Upright),
        };
        if wrong == 0 {
            return (symbol, polarity);
        } else if wrong < nearest.0 {
            nearest = (wrong, symbol, polarity);
        }
    }
    (nearest.1, nearest.2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_a_disk_move_by_eighths() {
        let outline = RoundedRect { left: 3, top: 0, width: 16, height: 8, radius: 0 };
        let cells: Vec<_> = outline
            .columns()
            .map(|x| nearest_block(outline.row(0).coverage(x), Charset::Unicode))
            .collect();
        assert_eq!(
            cells,
            [('▍', Polarity::Reversed), ('█', Polarity::Upright), ('▍', Polarity::Upright)]
        );
    }
}
