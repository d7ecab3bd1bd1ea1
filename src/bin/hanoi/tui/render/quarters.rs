//! Draws in quarters of a cell: as blocks, or as dots through which the background shows.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Style};

use super::cell::{cell_at, put};

/// A cell's upper left, upper right, lower left and lower right quarter. None is the background.
type Quarters = [Option<Color>; 4];

/// The bit of each quarter, and the block for each set of those bits.
const BITS: [usize; 4] = [1, 2, 4, 8];
const BLOCKS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// The bit of each dot of a braille character, by row and column.
const DOTS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// Paints the quarters of a cell that `colour_at` has a colour for, and leaves the others as they
/// were. It is given their places in the window, counted in halves of a cell.
///
/// A cell has only two colours, and the background is one of them wherever it shows. So an outline
/// is always exact, and a third colour gives way to a commoner one.
pub fn paint(
    buffer: &mut Buffer,
    column: i32,
    row: i32,
    colour_at: impl Fn(i32, i32) -> Option<Color>,
) {
    let Some(cell) = cell_at(buffer, column, row) else { return };
    let (x, y) = (2 * column, 2 * row);
    let mut quarters =
        [colour_at(x, y), colour_at(x + 1, y), colour_at(x, y + 1), colour_at(x + 1, y + 1)];
    if quarters.contains(&None) {
        for (quarter, old) in quarters.iter_mut().zip(quarters_of(cell)) {
            *quarter = quarter.or(old);
        }
    }
    let Some(first) = commonest(quarters) else { return };
    let second = commonest(quarters.map(|quarter| quarter.filter(|&colour| colour != first)));
    let (ink, paper) = match second {
        _ if quarters.contains(&None) => (first, None),
        // The terminal's own colour for text can't be a background.
        Some(Color::Reset) => (Color::Reset, Some(first)),
        _ => (first, second),
    };
    let mut inked = 0;
    for (quarter, bit) in quarters.into_iter().zip(BITS) {
        if quarter.is_some() && quarter != paper {
            inked |= bit;
        }
    }
    put(buffer, column, row, BLOCKS[inked], Style::new().fg(ink).bg(paper.unwrap_or(Color::Reset)));
}

/// The braille character with those of its two columns and four rows of dots that `has_dot` names.
/// None if it names none.
pub fn braille(has_dot: impl Fn(i32, i32) -> bool) -> Option<char> {
    let mut bits = 0;
    for (row, dots) in (0..).zip(DOTS) {
        for (column, bit) in (0..).zip(dots) {
            if has_dot(column, row) {
                bits |= bit;
            }
        }
    }
    char::from_u32(0x2800 + u32::from(bits)).filter(|_| bits > 0)
}

/// What a cell shows. Of text, only the background counts.
pub fn quarters_of(cell: &Cell) -> Quarters {
    let inked = BLOCKS.iter().position(|&block| cell.symbol().starts_with(block)).unwrap_or(0);
    let paper = Some(cell.bg).filter(|&paper| paper != Color::Reset);
    BITS.map(|bit| if inked & bit > 0 { Some(cell.fg) } else { paper })
}

/// Of four quarters, a colour that comes twice is as common as any.
fn commonest(quarters: Quarters) -> Option<Color> {
    let mut any = None;
    for index in (0..quarters.len()).rev() {
        if quarters[index].is_some() && quarters[..index].contains(&quarters[index]) {
            return quarters[index];
        }
        any = any.or(quarters[index]);
    }
    any
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Color::{Blue, Red, Reset};

    use super::*;

    fn painted(layers: &[Quarters]) -> Quarters {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 1));
        for &layer in layers {
            paint(&mut buffer, 0, 0, |x, y| layer[(x + 2 * y) as usize]);
        }
        quarters_of(&buffer[(0, 0)])
    }

    #[test]
    fn any_two_colours_are_exact() {
        for (one, other) in [(Some(Red), None), (Some(Red), Some(Blue)), (Some(Red), Some(Reset))] {
            for set in 0..16 {
                let wanted = BITS.map(|bit| if set & bit > 0 { one } else { other });
                let over = wanted.map(|quarter| quarter.filter(|_| quarter == one));
                assert_eq!(painted(&[[other; 4], over]), wanted);
            }
        }
    }

    #[test]
    fn a_third_colour_leaves_the_outline_as_it_is() {
        let layers = [[None, None, Some(Blue), Some(Blue)], [None, Some(Red), None, None]];
        assert_eq!(painted(&layers), [None, Some(Blue), Some(Blue), Some(Blue)]);
    }
}
