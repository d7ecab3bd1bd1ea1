//! The arrow of a move, from above one peg to above another.

use hanoi::puzzle::{Route, Setup};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::{Geometry, pixels};
use crate::settings::{Rgb, Theme};
use crate::tui::appearance::{Appearance, Resolution};
use crate::tui::palette::ThemePalette;
use crate::tui::render::{CellPart, ClippedBuffer, Page, Sprite};

/// Half the height of a bold arrow's shaft, and of each column of its head, in eighths of a row.
const SHAFT: u16 = 2;
const HEAD: [u16; 4] = [1, 3, 5, 7];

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
    page: &mut Page,
    board: &Geometry,
    setup: &Setup,
    route: Route,
    y: u16,
    kind: ArrowKind,
    appearance: &Appearance,
) {
    let style = kind.style(&appearance.palette);
    // A bold arrow would cover the words above short pegs.
    if board.pegs().any(|peg| setup.short_peg_height(peg).is_some()) {
        return draw_with_word(page, board, route, y, Span::styled("", style));
    }
    let above = |y: u16| y.saturating_sub(1).max(board.area.y);
    let y = match kind {
        ArrowKind::Next => y,
        // The peg that refuses has a cross in that row.
        ArrowKind::Refused => above(y),
    };
    let top = above(y);
    let [from, to] = [route.from, route.to].map(|peg| board.peg_x(peg));
    if let Some(perspective) = board.perspective {
        let colour = kind.colour(&appearance.palette.theme);
        return pixels::draw_arrow(page, perspective.cell, [from, to], top..y + 1, colour);
    }
    if top == y || appearance.resolution() != Resolution::Eighths {
        return draw_with_word(page, board, route, y, Span::styled("", style));
    }
    page.add(BoldArrow { from, to, top, ink: style.fg.unwrap_or_default() });
}

/// An arrow that lies along the line between row `top` and the next.
#[derive(Hash)]
struct BoldArrow {
    from: u16,
    to: u16,
    top: u16,
    ink: Color,
}

impl Sprite for BoldArrow {
    fn bounds(&self) -> Rect {
        Rect::new(self.from.min(self.to), self.top, self.from.abs_diff(self.to) + 1, 2)
    }

    fn draw(&self, buffer: &mut ClippedBuffer) {
        for Rect { x, y, .. } in self.bounds().columns() {
            let eighths = *HEAD.get(usize::from(x.abs_diff(self.to))).unwrap_or(&SHAFT);
            buffer.cover(x.into(), y.into(), CellPart::Lower(eighths), self.ink);
            buffer.cover(x.into(), i32::from(y) + 1, CellPart::Upper(eighths), self.ink);
        }
    }
}

/// An arrow in one row of text, with a word on its shaft if that fits.
pub fn draw_with_word(
    page: &mut Page,
    board: &Geometry,
    route: Route,
    y: u16,
    word: Span<'static>,
) {
    let ([from, to], style) = ([route.from, route.to].map(|peg| board.peg_x(peg)), word.style);
    let shaft = Rect::new(from.min(to) + 1, y, from.abs_diff(to) - 1, 1);
    page.fill(shaft, '━', style);
    page.put(from, y, if from < to { '┍' } else { '┑' }, style);
    page.put(to, y, '▼', style);
    if word.width() <= shaft.width.into() {
        page.line(shaft, word.into_centered_line());
    }
}
