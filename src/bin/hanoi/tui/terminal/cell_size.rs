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

/// Finds the answer to [`QUESTION`], such as `ESC [6;29;14t`, in what the terminal has sent.
pub fn answer_in(text: &str) -> Option<CellSize> {
    let (numbers, _) = text.split_once("\x1b[6;")?.1.split_once('t')?;
    let (height, width) = numbers.split_once(';')?;
    Some(CellSize { width: width.parse().ok()?, height: height.parse().ok()? })
}

/// None if the terminal does not give the window's size, or gives one that can't be true.
pub fn current(answered: Option<CellSize>) -> Option<CellSize> {
    in_window(&window_size().ok()?, answered)
}

fn in_window(window: &WindowSize, answered: Option<CellSize>) -> Option<CellSize> {
    let largest = CellSize {
        width: window.width.checked_div(window.columns)?,
        height: window.height.checked_div(window.rows)?,
    };
    // A terminal that leaves no pixel over, as kitty never does, has counted only its cells.
    let has_leftover =
        !window.width.is_multiple_of(window.columns) || !window.height.is_multiple_of(window.rows);
    // An answer that does not fit the window is from before a change of font.
    let fits = |cell: &CellSize| {
        window.width.checked_div(cell.width) == Some(window.columns)
            && window.height.checked_div(cell.height) == Some(window.rows)
    };
    let cell = answered.filter(|cell| has_leftover && fits(cell)).unwrap_or(largest);
    let is_likely = cell.width >= SMALLEST_CELL.width
        && cell.height >= SMALLEST_CELL.height
        && window.width <= MOST_PIXELS[0]
        && window.height <= MOST_PIXELS[1];
    is_likely.then_some(cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KONSOLE: WindowSize = WindowSize { columns: 80, rows: 22, width: 1125, height: 664 };

    #[test]
    fn a_window_with_no_pixel_left_over_tells_the_size_of_a_new_font() {
        let kitty = WindowSize { columns: 80, rows: 16, width: 800, height: 336 };
        assert_eq!(in_window(&kitty, answer_in("\x1b[6;20;10t")).unwrap().height, 21);
    }

    #[test]
    fn an_answer_counts_only_while_it_fits_the_window() {
        let height =
            |answer| in_window(&KONSOLE, answer_in(&format!("13\x1b[{answer}q"))).unwrap().height;
        assert_eq!(["6;29;14t", "6;20;10t", "6;0;0t", "<0;1;1M"].map(height), [29, 30, 30, 30]);
    }
}
