//! The arrow of a move, from above one peg to above another.

use hanoi::puzzle::Route;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::labels::pointer_row;
use super::{Board, Geometry, GoalPlace, Measures, pixels};
use crate::tui::render::{ButtonsAndImages, erase_words, fill, put};
use crate::tui::widgets::OpaqueLine;

/// What an arrow says of its move.
#[derive(Clone, Copy)]
enum ArrowKind {
    Next,
    Refused,
}

/// Draws the arrows of a scene. One that a disk could fly through waits until the disks are at rest.
pub fn draw_arrows(buffer: &mut Buffer, state: &mut ButtonsAndImages, whole: Board) {
    let Board { geometry: board, scene, .. } = whole;
    let is_still = scene.aloft.is_empty() && !scene.is_gliding;
    let above_pegs = is_still.then(|| pointer_row(whole));
    match (scene.arrow, scene.mistake, above_pegs) {
        (Some(route), None, _) => {
            // A block of disks and a disk under the mouse go higher than a single flight does.
            let is_clear = scene.aloft.len() <= 1 && !scene.is_dragging;
            if let Some(y) = row_above_flights(whole).filter(|_| is_clear).or(above_pegs) {
                draw(buffer, state, whole, route, y, ArrowKind::Next);
            }
        }
        (None, Some(route), Some(y)) => {
            // The peg that refuses has a cross in the row above it.
            let y = y.saturating_sub(1).max(board.area.y);
            draw(buffer, state, whole, route, y, ArrowKind::Refused);
        }
        (Some(better), Some(played), Some(_)) => {
            draw_better_and_played(buffer, state, whole, [better, played])
        }
        (None, None, _) | (_, Some(_), None) => {}
    }
}

fn draw(
    buffer: &mut Buffer,
    state: &mut ButtonsAndImages,
    Board { geometry: board, scene, appearance }: Board,
    route: Route,
    y: u16,
    kind: ArrowKind,
) {
    let palette = &appearance.palette;
    let (style, colour) = match kind {
        ArrowKind::Next => (palette.key, palette.theme.accent),
        ArrowKind::Refused => (palette.bad, palette.theme.bad),
    };
    match board.measures {
        // An image would cover the words above short pegs.
        Measures::Pixels(perspective) if !scene.setup.has_short_peg() => {
            let columns = [route.from, route.to].map(|peg| board.peg_x(peg));
            // The arrow is two rows high, unless it would then touch the header.
            let top = if y > board.area.y + 1 { y - 1 } else { y };
            pixels::draw_arrow(state, perspective.cell, columns, top..y + 1, colour)
        }
        _ => draw_with_word(buffer, board, route, y, Span::styled("", style)),
    }
}

/// The row above every flight of a single disk. None if the header or the goal has that row.
fn row_above_flights(Board { geometry: board, scene, .. }: Board) -> Option<u16> {
    let has_goal_above = matches!(scene.goal, Some(GoalPlace::Picture(_) | GoalPlace::Strip(_)));
    board.row_above_flights(scene.setup).filter(|_| !has_goal_above)
}

fn draw_better_and_played(
    buffer: &mut Buffer,
    state: &mut ButtonsAndImages,
    whole: Board,
    [better, played]: [Route; 2],
) {
    let (board, palette, y) = (whole.geometry, &whole.appearance.palette, pointer_row(whole));
    // Without a second row above the pegs, one arrow takes the place of their tips.
    let played_y = if y > board.area.y { y - 1 } else { y + 1 };
    if played_y > y && board.is_in_pixels() {
        state.clear(Rect { y: played_y, height: 1, ..board.area }, buffer);
    }
    draw_with_word(buffer, board, played, played_y, Span::styled(" played ", palette.bad));
    draw_with_word(buffer, board, better, y, Span::styled(" better ", palette.key));
}

/// An arrow in one row of text, with a word on its shaft if that fits.
fn draw_with_word(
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
