//! A ratatui back end that writes a frame into memory.
//!
//! ratatui's own for crossterm won't do. It sends the sixteen colours as `38;5;n`, which not every
//! terminal takes, and crossterm drops all colour under `NO_COLOR`, even for a theme that is named.
//! Symbols must also be fitted to the terminal's character set.

use std::convert::Infallible;
use std::io::{self, Write};
use std::mem;

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use crate::text::Charset;

/// The back end for a terminal of one size, which has just been cleared. It sends colours, bold
/// and reverse, and no other style.
pub struct MemoryBackend {
    charset: Charset,
    /// What the terminal shows, once it has been sent the bytes.
    shown: Buffer,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    ink: Color,
    paper: Color,
    modifier: Modifier,
}

impl MemoryBackend {
    pub fn new(window: Size, charset: Charset) -> Self {
        Self { charset, shown: Buffer::empty(window.into()), bytes: Vec::new() }
    }

    /// What has been drawn since the last call. The pen is plain before and after it.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        mem::take(&mut self.bytes)
    }

    /// A cell as this terminal can show it.
    fn fitted(&self, cell: &Cell) -> Cell {
        let mut fitted = cell.clone();
        if self.charset != Charset::Unicode {
            fitted.set_char(self.charset.fit(cell.symbol().chars().next().unwrap_or(' ')));
        }
        // Some terminals leave seams between blocks, and in macOS Terminal a block stops short of
        // the top of its cell. So the upper half of a cell is always coloured by its background.
        match (fitted.symbol(), cell.fg) {
            ("▀", _) => fitted.set_char('▄').modifier.toggle(Modifier::REVERSED),
            ("█", Color::Reset) => fitted.set_char(' ').modifier = Modifier::REVERSED,
            ("█", Color::Rgb(..) | Color::Indexed(_)) => {
                fitted.set_char(' ').set_bg(cell.fg).modifier = Modifier::empty()
            }
            // Of the sixteen basic colours, not all can be a background everywhere.
            ("█", basic) => fitted.bg = basic,
            _ => {}
        }
        fitted
    }

    /// Whether a cell is blank, and is not the second half of a wide character.
    fn is_blank(&self, at: Position) -> bool {
        let before = at.x.checked_sub(1).and_then(|x| self.shown.cell((x, at.y)));
        self.shown.cell(at).is_some_and(|cell| cell.symbol() == " ")
            && before.is_none_or(|cell| cell.cell_width() == 1)
    }

    fn write_cells(&mut self, positions: &[Position]) -> io::Result<()> {
        let (mut cursor, mut pen) = (None, Pen::default());
        for &at in positions {
            match cursor {
                Some(from) if from == at => {}
                Some(Position { x, y }) if y == at.y && x < at.x => {
                    queue!(self.bytes, MoveRight(at.x - x))?
                }
                _ => queue!(self.bytes, MoveTo(at.x, at.y))?,
            }
            let cell = self.fitted(&self.shown[at]);
            // A blank shows no ink, so the pen may keep what it has.
            let has_ink = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
            let wanted = Pen {
                ink: if has_ink { cell.fg } else { pen.ink },
                paper: cell.bg,
                modifier: cell.modifier & (Modifier::BOLD | Modifier::REVERSED),
            };
            change_pen(&mut self.bytes, pen, wanted)?;
            pen = wanted;
            self.bytes.extend(cell.symbol().bytes());
            // The stand-in for a wide character must cover both of its cells.
            let width = self.shown[at].cell_width();
            self.bytes.extend((cell.cell_width()..width).map(|_| b' '));
            // Terminals disagree on the width of anything but one plain character.
            let is_plain = width == 1 && cell.symbol().chars().count() == 1;
            cursor = is_plain.then_some(Position::new(at.x + 1, at.y));
        }
        change_pen(&mut self.bytes, pen, Pen::default())
    }
}

impl Backend for MemoryBackend {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, content: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let (mut to_send, mut beside_blocks) = (Vec::new(), Vec::new());
        for (x, y, cell) in content {
            let old = mem::replace(&mut self.shown[(x, y)], cell.clone());
            to_send.push(Position::new(x, y));
            if self.fitted(&old).symbol().starts_with(|symbol| ('▀'..='▟').contains(&symbol)) {
                beside_blocks.extend([x.wrapping_sub(1), x + 1].map(|x| Position::new(x, y)));
            }
        }
        // In some fonts a block spills a pixel into the cell beside it, which would leave a trail.
        to_send.extend(beside_blocks.into_iter().filter(|&at| self.is_blank(at)));
        to_send.sort_by_key(|at| (at.y, at.x));
        to_send.dedup();
        // Writing to memory can't fail.
        let _ = self.write_cells(&to_send);
        Ok(())
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.shown.area.as_size())
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.shown.area.as_size(), pixels: Size::ZERO })
    }

    // `modes.rs` hides the cursor for the whole game, and a screen is cleared by making a new back
    // end. So the rest have nothing to do.

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _: P) -> Result<(), Infallible> {
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn clear_region(&mut self, _: ClearType) -> Result<(), Infallible> {
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

/// Writes the one escape sequence that turns the old pen into the new, if they differ.
fn change_pen(out: &mut Vec<u8>, old: Pen, new: Pen) -> io::Result<()> {
    if old == new {
        return Ok(());
    }
    if new == Pen::default() {
        return out.write_all(b"\x1b[m");
    }
    out.extend(b"\x1b[");
    for (modifier, on, off) in [(Modifier::BOLD, "1;", "22;"), (Modifier::REVERSED, "7;", "27;")] {
        if (old.modifier ^ new.modifier).contains(modifier) {
            out.extend(if new.modifier.contains(modifier) { on } else { off }.bytes());
        }
    }
    for (old, new, base) in [(old.ink, new.ink, 30), (old.paper, new.paper, 40)] {
        if old != new {
            write_colour(out, new, base)?;
        }
    }
    // The last code's semicolon gives way to the letter that ends the sequence.
    out.pop();
    out.write_all(b"m")
}

/// `base` is 30 for the text and 40 for its background.
fn write_colour(out: &mut Vec<u8>, colour: Color, base: u8) -> io::Result<()> {
    use Color::*;
    let normal = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    match colour {
        Rgb(red, green, blue) => write!(out, "{};2;{red};{green};{blue};", base + 8),
        Indexed(index) => write!(out, "{};5;{index};", base + 8),
        _ => {
            let mut named = normal.into_iter().zip(0..).chain(bright.into_iter().zip(60..));
            let offset = named.find(|&(name, _)| name == colour).map_or(9, |(_, offset)| offset);
            write!(out, "{};", base + offset)
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::text::Line;

    use super::*;

    /// The bytes of the last of some frames of one row.
    fn sent(charset: Charset, frames: &[Line]) -> String {
        let Ok(mut terminal) = Terminal::new(MemoryBackend::new(Size::new(8, 1), charset));
        let mut bytes = Vec::new();
        for line in frames {
            let Ok(_) = terminal.draw(|frame| frame.render_widget(line, frame.area()));
            bytes = terminal.backend_mut().take_bytes();
        }
        String::from_utf8(bytes).unwrap().replace('\x1b', "^")
    }

    #[test]
    fn only_what_has_changed_is_sent() {
        assert_eq!(sent(Charset::Unicode, &["abcd".into(), "abcd".into()]), "");
        assert_eq!(sent(Charset::Unicode, &["abcd".into(), "axcy".into()]), "^[1;2Hx^[1Cy");
    }

    #[test]
    fn a_full_block_is_sent_as_a_background() {
        let block = |colour| [Line::from(ratatui::text::Span::styled("█", colour))];
        assert_eq!(sent(Charset::Unicode, &block(Color::Indexed(9))), "^[1;1H^[48;5;9m ^[m");
        assert_eq!(sent(Charset::Unicode, &block(Color::Red)), "^[1;1H^[31;41m█^[m");
        assert_eq!(sent(Charset::Ascii, &block(Color::Indexed(9))), "^[1;1H^[38;5;9m#^[m");
    }

    #[test]
    fn no_ink_is_sent_for_the_upper_half_of_a_cell() {
        let upper = [Line::from(ratatui::text::Span::styled("▀", Color::Red))];
        assert_eq!(sent(Charset::Console, &upper), "^[1;1H^[7;31m▄^[m");
        assert_eq!(sent(Charset::Unicode, &["█".into()]), "^[1;1H^[7m ^[m");
    }

    #[test]
    fn the_blanks_beside_a_block_that_goes_are_sent_again() {
        assert_eq!(sent(Charset::Unicode, &["  ▄".into(), "".into()]), "^[1;2H   ");
        assert_eq!(sent(Charset::Unicode, &["a▄b".into(), "a b".into()]), "^[1;2H ");
        assert_eq!(sent(Charset::Unicode, &["塔▄".into(), "塔".into()]), "^[1;3H  ");
    }

    #[test]
    fn a_stand_in_takes_the_cells_of_its_symbol() {
        assert_eq!(sent(Charset::Ascii, &["abcd".into(), "→塔d".into()]), "^[1;1H>? ");
    }
}
