use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::blocks::{Coverage, Polarity, nearest_block};
use crate::text::Charset;
use crate::tui::appearance::Appearance;
use crate::tui::palette::Role;

/// The part of the window that is being drawn again. Whatever falls outside it is ignored.
pub struct Surface<'a> {
    buffer: &'a mut Buffer,
    pub appearance: &'a Appearance,
    ground: Style,
}

impl<'a> Surface<'a> {
    /// Wipes the buffer.
    pub fn new(buffer: &'a mut Buffer, appearance: &'a Appearance) -> Self {
        let (ground, mut blank) = (appearance.palette.ground(), Cell::EMPTY);
        blank.set_style(ground);
        buffer.content.fill(blank);
        Self { buffer, appearance, ground }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn style(&self, role: Role) -> Style {
        self.appearance.palette.style(role)
    }

    /// Replaces a cell, whatever its style was.
    pub fn put(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        let (symbol, style) = (self.appearance.charset.fit(symbol), self.ground.patch(style));
        if let Some(cell) = self.cell(x, y) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// The background fills the seams that some fonts leave between rows.
    pub fn put_solid(&mut self, x: i32, y: i32, style: Style) {
        let is_block = self.appearance.charset != Charset::Ascii;
        self.put(x, y, '█', Style { bg: style.fg.filter(|_| is_block), ..style });
    }

    pub fn put_if_blank(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        if self.cell(x, y).is_some_and(|cell| cell.symbol() == " ") {
            self.put(x, y, symbol, style);
        }
    }

    /// For the cell behind a wide character, which must not be written to.
    pub fn put_nothing(&mut self, x: i32, y: i32) {
        self.cell(x, y).map(|cell| cell.set_symbol(""));
    }

    /// Covers part of a cell. A solid colour that was there shows in the rest of it.
    pub fn cover(&mut self, x: i32, y: i32, coverage: Coverage, ink: Color) {
        let Some(cell) = self.cell(x, y) else { return };
        let solid = (cell.symbol() == "█").then_some(cell.fg).filter(|&fg| fg != Color::Reset);
        let style = Style { bg: solid, ..Style::new() }.fg(ink);
        match nearest_block(coverage, self.appearance.charset) {
            (' ', _) => {}
            ('█', _) => self.put_solid(x, y, style),
            (symbol, Polarity::Upright) => self.put(x, y, symbol, style),
            (symbol, Polarity::Reversed) => self.put(x, y, symbol, style.reversed()),
        }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.buffer.cell_mut((u16::try_from(x).ok()?, u16::try_from(y).ok()?))
    }
}
