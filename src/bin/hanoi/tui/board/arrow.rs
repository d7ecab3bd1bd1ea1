//! The arrow of a move, from above one peg to above another.

use hanoi::puzzle::Route;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::{Board, Geometry, Measures, Scene, pixels};
use crate::settings::{Rgb, Theme};
use crate::tui::appearance::Resolution;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{ButtonsAndImages, CellPart, cover, erase_words, fill, put};
use crate::tui::widgets::OpaqueLine;

/// Half the height of a bold arrow's shaft, and of each column of its head, in eighths of a row.
const SHAFT: u16 = 1;
const HEAD: [u16; 5] = [1, 2, 3, 4, 5];

/// What an arrow says of its move.
#[derive(Clone, Copy)]
pub enum ArrowKind {
    Next,
    Refused,
}

impl ArrowKind {
    fn style(self, palette: &ThemePalette) -> Style {
        match self {
            Self::Next => palette.key,
            Self::Refused => palette.bad,
        }
    }

    fn colour(self, theme: &Theme) -> Rgb {
        match self {
            Self::Next => theme.accent,
            Self::Refused => theme.bad,
        }
    }
}

/// An arrow that reads from the back of a room, if the board has two rows for it. `y` is the row
/// just above the pegs.
pub fn draw(
    buffer: &mut Buffer,
    state: &mut ButtonsAndImages,
    board: Board,
    route: Route,
    y: u16,
    kind: ArrowKind,
) {
    let Board { geometry: board, scene: &Scene { setup, .. }, appearance } = board;
    let style = kind.style(&appearance.palette);
    // A bold arrow would cover the words above short pegs.
    if board.pegs().any(|peg| setup.short_peg_height(peg).is_some()) {
        return draw_with_word(buffer, board, route, y, Span::styled("", style));
    }
    let above = |y: u16| y.saturating_sub(1).max(board.area.y);
    let y = match kind {
        ArrowKind::Next => y,
        // The peg that refuses has a cross in that row.
        ArrowKind::Refused => above(y),
    };
    let top = above(y);
    let [from, to] = [route.from, route.to].map(|peg| board.peg_x(peg));
    if let Measures::Pixels(perspective) = board.measures {
        let colour = kind.colour(&appearance.palette.theme);
        return pixels::draw_arrow(state, perspective.cell, [from, to], top..y + 1, colour);
    }
    if top == y || appearance.resolution() != Resolution::Eighths {
        return draw_with_word(buffer, board, route, y, Span::styled("", style));
    }
    let area = Rect::new(from.min(to), top, from.abs_diff(to) + 1, 2);
    BoldArrow { tip: to, ink: style.fg.unwrap_or_default() }.render(area, buffer);
}

/// An arrow that lies along the line between two rows.
struct BoldArrow {
    /// The column that it points to.
    tip: u16,
    ink: Color,
}

impl Widget for BoldArrow {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for Rect { x, y, .. } in area.columns() {
            let eighths = *HEAD.get(usize::from(x.abs_diff(self.tip))).unwrap_or(&SHAFT);
            cover(buffer, x, y, CellPart::Lower(eighths), self.ink);
            cover(buffer, x, y + 1, CellPart::Upper(eighths), self.ink);
        }
    }
}

/// An arrow in one row of text, with a word on its shaft if that fits.
pub fn draw_with_word(
    buffer: &mut Buffer,
    board: &Geometry,
    route: Route,
    y: u16,
    word: Span<'static>,
) {
    let ([from, to], style) = ([route.from, route.to].map(|peg| board.peg_x(peg)), word.style);
    let shaft = Rect::new(from.min(to) + 1, y, from.abs_diff(to) - 1, 1);
    erase_words(buffer, shaft.outer(Margin::new(1, 0)));
    fill(buffer, shaft, '━', style);
    put(buffer, from, y, if from < to { '┍' } else { '┑' }, style);
    put(buffer, to, y, '▼', style);
    if word.width() <= shaft.width.into() {
        OpaqueLine::new(word.into_centered_line()).render(shaft, buffer);
    }
}
