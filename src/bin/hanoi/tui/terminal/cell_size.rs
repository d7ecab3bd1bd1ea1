//! How many pixels a cell has.
//!
//! Konsole and Ghostty count the pixels that are left over beside the cells as part of the window.
//! With a large font those may be more than there are rows, and then only the terminal can tell.

use crossterm::terminal::{WindowSize, window_size};

use crate::tui::render::CellSize;

pub const QUESTION: &[u8] = b"\x1b[16t";

/// A window that claims more pixels than this is drawn in cells, and not allocated for.
const MOST_PIXELS: [u16; 2] = [8192, 4608];

/// A smaller cell is not one that anybody reads text in.
const SMALLEST_CELL: CellSize = CellSize { width: 3, height: 6 };

/// Reads what follows `ESC [` in the answer to [`QUESTION`], such as `6;29;14t`.
pub fn parse_answer(text: &str) -> Option<CellSize> {
    let (height, width) = text.strip_prefix("6;")?.strip_suffix('t')?.split_once(';')?;
    Some(CellSize { width: width.parse().ok()?, height: height.parse().ok()? })
}

/// None if the terminal does not say, or says something that can't be true.
pub fn current(answered: Option<CellSize>) -> Option<CellSize> {
    in_window(&window_size().ok()?, answered)
}

/// Whether the window's size leaves the cell's in doubt, so that [`QUESTION`] has to be asked.
pub fn is_in_doubt() -> bool {
    window_size().is_ok_and(|window| has_two_readings(&window))
}

fn in_window(window: &WindowSize, answered: Option<CellSize>) -> Option<CellSize> {
    let largest = CellSize {
        width: window.width.checked_div(window.columns)?,
        height: window.height.checked_div(window.rows)?,
    };
    // An answer that does not fit the window is from before a change of font.
    let fits = |cell: &CellSize| {
        fills(cell.width, window.columns, window.width)
            && fills(cell.height, window.rows, window.height)
    };
    let cell = answered.filter(|cell| has_two_readings(window) && fits(cell)).unwrap_or(largest);
    let is_likely = cell.width >= SMALLEST_CELL.width
        && cell.height >= SMALLEST_CELL.height
        && window.width <= MOST_PIXELS[0]
        && window.height <= MOST_PIXELS[1];
    is_likely.then_some(cell)
}

/// A terminal that leaves no pixel over either way, as kitty never does, has counted only its cells.
fn has_two_readings(window: &WindowSize) -> bool {
    let sides = [(window.columns, window.width), (window.rows, window.height)];
    let has_leftover = |&(cells, pixels): &(u16, u16)| !pixels.is_multiple_of(cells);
    let has_smaller_fit = |&(cells, pixels): &(u16, u16)| {
        pixels.checked_div(cells).is_some_and(|each| fills(each.saturating_sub(1), cells, pixels))
    };
    sides.iter().any(has_leftover) && sides.iter().any(has_smaller_fit)
}

/// Whether a window of these pixels has room for this many cells of that size, and for no more.
fn fills(each: u16, cells: u16, pixels: u16) -> bool {
    pixels.checked_div(each) == Some(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KONSOLE: WindowSize = WindowSize { columns: 80, rows: 22, width: 1125, height: 664 };

    #[test]
    fn the_terminal_is_asked_only_where_leftover_pixels_could_be_a_larger_cell() {
        assert!(has_two_readings(&KONSOLE));
        let small_font = WindowSize { columns: 80, rows: 30, width: 645, height: 490 };
        let kitty = WindowSize { columns: 40, rows: 12, width: 560, height: 360 };
        let silent = WindowSize { columns: 0, rows: 0, width: 0, height: 0 };
        assert!(![small_font, kitty, silent].iter().any(has_two_readings));
    }

    #[test]
    fn an_answer_counts_only_while_it_fits_the_window() {
        let height = |answer| in_window(&KONSOLE, parse_answer(answer)).unwrap().height;
        assert_eq!(["6;29;14t", "6;20;10t", "6;0;0t", "<0;1;1M"].map(height), [29, 30, 30, 30]);
    }
}
