//! Sends the cells that have changed, a frame in one write.
//!
//! ratatui's own terminal is not used: it asks for the cursor's position to clear, panics when
//! dropped on a closed terminal, and sends the sixteen colours in 256-colour codes.

use std::io::{self, Write};
use std::mem;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use crate::tui::app::App;

/// A window that claims to be larger is drawn at this size, not allocated for.
const LARGEST: Size = Size::new(1000, 500);

#[derive(Default)]
pub struct Painter {
    /// What the terminal shows. None when that is not known.
    shown: Option<Buffer>,
    next: Buffer,
}

impl Painter {
    /// Makes the next frame a whole one, and returns the size that it will have.
    pub fn reset(&mut self, size: Size) -> Size {
        let area = Rect::new(0, 0, size.width.min(LARGEST.width), size.height.min(LARGEST.height));
        self.shown = None;
        self.next.resize(area);
        area.as_size()
    }

    pub fn paint(&mut self, app: &App) -> io::Result<()> {
        self.next.reset();
        app.render(self.next.area, &mut self.next);

        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        let nothing = frame.len();
        if self.shown.is_none() {
            queue!(frame, Clear(ClearType::All))?;
        }
        let shown = self.shown.get_or_insert_with(|| Buffer::empty(self.next.area));
        write_changes(&mut frame, shown, &self.next)?;
        mem::swap(shown, &mut self.next);
        if frame.len() == nothing {
            return Ok(());
        }
        queue!(frame, EndSynchronizedUpdate)?;
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }
}

/// The pen is plain before and after.
fn write_changes(frame: &mut Vec<u8>, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    // In some fonts a block spills a pixel into the cell beside it, which would leave a trail.
    let with_neighbours = |(x, y, _): (u16, u16, &Cell)| {
        let was_block = shown[(x, y)].symbol().starts_with(|symbol| ('▀'..='▟').contains(&symbol));
        let wiped = move |side: Option<u16>| {
            side.filter(|&side| {
                was_block && next.cell((side, y)).is_some_and(|cell| cell.symbol() == " ")
            })
        };
        [wiped(x.checked_sub(1)), Some(x), wiped(Some(x + 1))]
            .into_iter()
            .flatten()
            .map(move |x| (y, x))
    };
    let (mut cursor, mut pen) = (None, &Cell::EMPTY);
    for (y, x) in shown.diff_iter(next).flat_map(with_neighbours) {
        match cursor {
            Some(cursor) if (y, x) < cursor => continue,
            Some(cursor) if (y, x) == cursor => {}
            _ => queue!(frame, MoveTo(x, y))?,
        }
        let cell = &next[(x, y)];
        change_pen(frame, pen, cell)?;
        frame.extend(cell.symbol().bytes());
        (cursor, pen) = (Some((y, x + 1)), cell);
    }
    change_pen(frame, pen, &Cell::EMPTY)
}

fn change_pen(frame: &mut Vec<u8>, old: &Cell, new: &Cell) -> io::Result<()> {
    let mut codes = Vec::new();
    for (modifier, on, off) in [(Modifier::BOLD, "1", "22"), (Modifier::REVERSED, "7", "27")] {
        if (old.modifier ^ new.modifier).contains(modifier) {
            codes.push(if new.modifier.contains(modifier) { on } else { off }.to_owned());
        }
    }
    for (old, new, base) in [(old.fg, new.fg, 30), (old.bg, new.bg, 40)] {
        codes.extend((old != new).then(|| colour_code(new, base)));
    }
    if codes.is_empty() { Ok(()) } else { write!(frame, "\x1b[{}m", codes.join(";")) }
}

/// `base` is 30 for the text and 40 for its background.
fn colour_code(colour: Color, base: u8) -> String {
    use Color::{Black, Blue, Cyan, Gray, Green, Magenta, Red, Yellow};
    use Color::{
        DarkGray, LightBlue, LightCyan, LightGreen, LightMagenta, LightRed, LightYellow, White,
    };
    let normal = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray].into_iter().zip(0..);
    let bright =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White]
            .into_iter()
            .zip(60..);
    match colour {
        Color::Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", base + 8),
        Color::Indexed(index) => format!("{};5;{index}", base + 8),
        _ => (base
            + normal
                .chain(bright)
                .find(|&(named, _)| named == colour)
                .map_or(9, |(_, offset)| offset))
        .to_string(),
    }
}
