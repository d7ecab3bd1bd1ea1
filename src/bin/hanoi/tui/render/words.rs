//! Keeps words whole or absent when something is drawn over text, such as a disk in the air.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// What belongs to a word if it follows a letter, as in `can't`, `4,095` and `0:07`.
const JOINERS: [&str; 5] = ["'", ",", ".", ":", "-"];

/// Blanks every word that lies even partly in an area. Its background stays.
pub fn erase_words(buffer: &mut Buffer, area: Rect) {
    let window = buffer.area;
    for row in area.intersection(window).rows().filter(|row| !row.is_empty()) {
        let in_word = |x: &u16| is_in_word(buffer, *x, row.y);
        let left = (window.left()..=row.left()).rev().take_while(in_word).last();
        let right = (row.right() - 1..window.right()).take_while(in_word).last();
        let columns = left.unwrap_or(row.left())..=right.unwrap_or(row.right() - 1);
        let letters: Vec<u16> = columns.filter(in_word).collect();
        for x in letters {
            buffer[(x, row.y)].set_char(' ');
        }
    }
}

fn is_in_word(buffer: &Buffer, x: u16, y: u16) -> bool {
    let symbol = |x| buffer.cell((x, y)).map_or("", |cell| cell.symbol());
    let is_letter = |x| symbol(x).starts_with(char::is_alphanumeric);
    is_letter(x) || JOINERS.contains(&symbol(x)) && x > 0 && is_letter(x - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_that_an_area_touches_go_and_all_else_stays() {
        let mut buffer =
            Buffer::with_lines(["It can't be (=4,095=) now", "It can't be (=4,095=) now"]);
        erase_words(&mut buffer, Rect::new(7, 0, 8, 1));
        erase_words(&mut buffer, Rect::new(2, 1, 1, 9));
        erase_words(&mut buffer, Rect::new(0, 1, 0, 1));
        let rest = ["It          (=     =) now", "It can't be (=4,095=) now"];
        assert_eq!(buffer, Buffer::with_lines(rest));
    }
}
