use std::mem;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::text::Charset;
use crate::tui::appearance::Appearance;

const LOWER_BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A part of a cell that a block character can cover. Heights are in eighths, from 0 to 8.
#[derive(Clone, Copy, Hash)]
pub enum CellPart {
    Lower(u16),
    Upper(u16),
    LeftHalf,
    RightHalf,
}

/// The part of the window that is being drawn again. Whatever falls outside it is ignored.
pub struct ClippedBuffer<'a> {
    buffer: &'a mut Buffer,
    pub appearance: &'a Appearance,
    ground: Style,
}

impl<'a> ClippedBuffer<'a> {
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

    /// Replaces a cell, whatever its style was.
    pub fn put(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        let (symbol, style) = (self.appearance.charset.fit(symbol), self.ground.patch(style));
        if let Some(cell) = self.cell(x, y) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// A full block. Its background fills the seams that some fonts leave between rows.
    pub fn put_solid(&mut self, x: i32, y: i32, style: Style) {
        let is_block = self.appearance.charset != Charset::Ascii;
        self.put(x, y, '█', Style { bg: style.fg.filter(|_| is_block), ..style });
    }

    pub fn put_if_blank(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        if self.cell(x, y).is_some_and(|cell| cell.symbol() == " ") {
            self.put(x, y, symbol, style);
        }
    }

    /// Copies the cells that have a symbol. A cell without a colour of its own gets the theme's.
    pub fn copy_from(&mut self, source: &Buffer) {
        let own = |colour| Some(colour).filter(|&colour| colour != Color::Reset);
        for row in source.area.intersection(self.area()).rows() {
            // Copying begins at the source's left edge, since a wide character may reach into the area.
            let mut is_covered = false;
            for x in source.area.left()..row.right() {
                let (cell, x, y) = (&source[(x, row.y)], i32::from(x), i32::from(row.y));
                if mem::take(&mut is_covered) {
                    // The painter must send nothing for the second half of a wide character.
                    self.cell(x, y).map(|cell| cell.set_symbol(""));
                } else if let Some(symbol) = cell.symbol().chars().next() {
                    let style = Style { fg: own(cell.fg), bg: own(cell.bg), ..cell.style() };
                    self.put(x, y, symbol, style);
                    is_covered =
                        !self.appearance.charset.fit(symbol).is_ascii() && cell.cell_width() > 1;
                }
            }
        }
    }

    /// Covers part of a cell. A peg or a disk that was there shows in the rest of it.
    pub fn cover(&mut self, x: i32, y: i32, part: CellPart, ink: Color) {
        let Some(cell) = self.cell(x, y) else { return };
        let behind = if cell.symbol() == "█" { cell.fg } else { cell.bg };
        let style =
            Style { bg: (behind != Color::Reset).then_some(behind), ..Style::new() }.fg(ink);
        let lower = |eighths: u16| LOWER_BLOCKS[usize::from(eighths)];
        match part {
            CellPart::Lower(0) | CellPart::Upper(0) => {}
            CellPart::Lower(8..) | CellPart::Upper(8..) => self.put_solid(x, y, style),
            CellPart::Lower(eighths) => self.put(x, y, lower(eighths), style),
            CellPart::Upper(4) => self.put(x, y, '▀', style),
            // No character fills a cell from the top in eighths, but reverse video makes one.
            CellPart::Upper(eighths) => self.put(x, y, lower(8 - eighths), style.reversed()),
            CellPart::LeftHalf => self.put(x, y, '▌', style),
            CellPart::RightHalf => self.put(x, y, '▐', style),
        }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.buffer.cell_mut((u16::try_from(x).ok()?, u16::try_from(y).ok()?))
    }
}
