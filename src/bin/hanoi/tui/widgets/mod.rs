//! Parts that several screens are made of, beyond ratatui's own.

mod bars;
mod buttons;
mod digits;
mod list;
mod opaque_line;
mod star;

use hanoi::game::Stars;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};

pub use self::bars::Bars;
pub use self::buttons::{ButtonLine, Buttons, Footer, Priority, fitting};
pub use self::digits::{LargeDigit, Scale};
pub use self::list::{ArrowButton, ListScrollbar, Scroll, stepped};
pub use self::opaque_line::OpaqueLine;
pub use self::star::StarImage;
use super::palette::ThemePalette;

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

/// Words on one line if they fit, and else a line for each sentence, unless that takes more rows.
pub fn by_sentence(words: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let line = |words: &str| Line::from(Span::styled(words.trim().to_owned(), style));
    let (whole, apart): (_, Vec<_>) =
        (vec![line(words)], words.split_inclusive(". ").map(line).collect());
    if wrapped_height(&apart, width) <= wrapped_height(&whole, width) { apart } else { whole }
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

/// All that is above a screen's footer, and the footer.
pub fn body_and_footer(window: Rect) -> [Rect; 2] {
    Layout::vertical([Fill(1), Length(1)]).horizontal_margin(1).areas(window)
}
