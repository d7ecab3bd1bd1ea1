//! Parts that several screens are made of, beyond ratatui's own.

mod bars;
mod buttons;
mod digits;
mod star;

use hanoi::game::Stars;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};

pub use self::bars::BarChart;
pub use self::buttons::{ButtonLine, Buttons, Priority, draw_footer, fitting};
pub use self::digits::{LargeDigit, Scale};
pub use self::star::StarImage;
use super::palette::ThemePalette;
use super::render::Page;

/// Text that is broken at spaces, and keeps its indents.
pub fn wrapped(text: impl Into<Text<'static>>) -> Paragraph<'static> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

/// The rows that some lines take once they are [`wrapped`].
pub fn wrapped_height<'a>(lines: impl IntoIterator<Item = &'a Line<'static>>, width: u16) -> u16 {
    let rows = |line: &Line<'static>| {
        if line.width() <= width.into() { 1 } else { wrapped(line.clone()).line_count(width) }
    };
    lines.into_iter().map(rows).sum::<usize>().try_into().unwrap_or(u16::MAX)
}

/// Draws a line in as many rows as it needs, and returns them. They are taken off the top of `area`.
pub fn draw_wrapped(page: &mut Page, area: &mut Rect, line: Line<'static>) -> Rect {
    let height = wrapped_height([&line], area.width);
    let rows = take_top(area, height);
    if height == 1 {
        page.line(rows, line);
    } else {
        page.widget(rows, wrapped(line));
    }
    rows
}

pub fn joined(
    parts: impl IntoIterator<Item = Line<'static>>,
    separator: &Span<'static>,
) -> Line<'static> {
    parts.into_iter().map(|part| part.spans).collect::<Vec<_>>().join(separator).into()
}

pub fn stars(won: Stars, palette: &ThemePalette) -> Line<'static> {
    let missing = Stars::Perfect.count() - won.count();
    Span::styled("★".repeat(won.count()), palette.star)
        + Span::styled("☆".repeat(missing), palette.muted)
}

/// Takes rows off the top of an area. `Layout` takes about 0.2 ms to solve five rows, so this is
/// for what the first frame waits for, and for what is laid out in every frame.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: taken.right(), width: area.width - taken.width, ..*area };
    taken
}

pub fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}
