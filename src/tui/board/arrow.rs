//! The arrow of a move, from above one peg down to another.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Geometry, pixels};
use crate::puzzle::Route;
use crate::text::Charset;
use crate::tui::appearance::Appearance;
use crate::tui::render::Page;

/// An arrow that reads from the back of a room. It ends in row `y`, and takes the row above too if
/// the board has one.
pub fn draw_bold(page: &mut Page, board: &Geometry, route: Route, y: u16, appearance: &Appearance) {
    let (style, top) = (appearance.palette.key, y.saturating_sub(1).max(board.area.y));
    let [from, to] = [route.from, route.to].map(|peg| board.peg_x(peg));
    if let Some(perspective) = board.perspective {
        return pixels::draw_arrow(
            page,
            perspective.cell,
            [from, to],
            top..y + 1,
            appearance.palette.theme.accent,
        );
    }
    if top == y || appearance.charset == Charset::Ascii {
        return draw_with_word(page, board, route, y, Span::styled("", style));
    }
    page.fill(Rect::new(from.min(to), top, from.abs_diff(to), 1), '▀', style);
    page.fill(Rect::new(from, top, 1, 2), '█', style);
    page.put(to, top, '█', style);
    let head =
        if appearance.charset == Charset::Unicode { "▔▀█▀▔" } else { " ▀█▀ " };
    page.line(Rect::new(to - 2, y, 5, 1), Span::styled(head, style));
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
    page.put(from, y, if from < to { '┏' } else { '┓' }, style);
    page.put(to, y, '▼', style);
    if word.width() <= shaft.width.into() {
        page.line(shaft, word.into_centered_line());
    }
}
