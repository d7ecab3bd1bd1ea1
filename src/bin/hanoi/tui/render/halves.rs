//! Draws in the upper and lower halves of cells, which are about square. Quarters are missing from the
//! consoles' fonts, and macOS Terminal draws them with a notch.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Style};

use super::cell::{cell_at, put};

/// A cell's upper and lower half. None is the background.
type Halves = [Option<Color>; 2];

/// Paints the halves of a cell that `colour_at` has a colour for, and leaves the others as they were.
/// It is given their heights, in half rows from the top of the window.
pub fn paint(buffer: &mut Buffer, column: i32, row: i32, colour_at: impl Fn(i32) -> Option<Color>) {
    let Some(cell) = cell_at(buffer, column, row) else { return };
    let (upper, lower) = (colour_at(2 * row), colour_at(2 * row + 1));
    if upper.is_none() && lower.is_none() {
        return;
    }
    let [old_upper, old_lower] = halves_of(cell);
    let (symbol, ink, paper) = match (upper.or(old_upper), lower.or(old_lower)) {
        (upper, lower) if upper == lower => ('█', upper, None),
        (upper, None) => ('▀', upper, None),
        // The terminal's own colour for text can't be a background.
        (upper @ Some(Color::Reset), lower) => ('▀', upper, lower),
        (upper, lower) => ('▄', lower, upper),
    };
    let style = Style::new().fg(ink.unwrap_or_default()).bg(paper.unwrap_or_default());
    put(buffer, column, row, symbol, style);
}

/// Fills with dots the halves of a cell that `has_dots` names, if the cell is blank. It is given their
/// heights as [`paint`] gives them.
pub fn dot(buffer: &mut Buffer, column: i32, row: i32, ink: Color, has_dots: impl Fn(i32) -> bool) {
    let dots = match [2 * row, 2 * row + 1].map(has_dots) {
        [true, true] => '⣿',
        [true, false] => '⠛',
        [false, true] => '⣤',
        [false, false] => return,
    };
    if cell_at(buffer, column, row).is_some_and(|cell| cell.symbol() == " ") {
        put(buffer, column, row, dots, Style::new().fg(ink));
    }
}

/// What a cell shows. Of text, only the background counts.
pub fn halves_of(cell: &Cell) -> Halves {
    let (ink, paper) = (Some(cell.fg), Some(cell.bg).filter(|&paper| paper != Color::Reset));
    match cell.symbol() {
        "█" => [ink, ink],
        "▀" => [ink, paper],
        "▄" => [paper, ink],
        _ => [paper, paper],
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Color::{Blue, Red, Reset};

    use super::*;

    #[test]
    fn each_half_is_painted_without_changing_the_other() {
        let colours = [None, Some(Red), Some(Blue), Some(Reset)];
        for wanted in colours.into_iter().flat_map(|upper| colours.map(|lower| [upper, lower])) {
            for order in [[0, 1], [1, 0]] {
                let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 1));
                for half in order {
                    paint(&mut buffer, 0, 0, |y| wanted[half as usize].filter(|_| y == half));
                }
                assert_eq!(halves_of(&buffer[(0, 0)]), wanted);
            }
        }
    }
}
