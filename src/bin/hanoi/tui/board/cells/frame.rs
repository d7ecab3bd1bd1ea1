//! The base and the pegs.

use std::ops::Range;

use hanoi::puzzle::Peg;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::outline::cells;
use crate::tui::board::{Geometry, Scene};
use crate::tui::palette::ThemePalette;
use crate::tui::render::{fill, paint};

/// How much lighter than the top of the base a peg is, and how much darker its underside.
const PEG: f32 = 0.2;
const UNDERSIDE: f32 = -0.35;

/// A frame of blocks, which can meet a disk in the middle of a cell.
pub fn draw_solid(buffer: &mut Buffer, board: &Geometry, scene: &Scene, palette: &ThemePalette) {
    let (tones, floor) = (palette.frame_tones(), (2.0 * board.floor) as i32);
    let middle = |peg| 2 * i32::from(board.peg_x(peg)) + 1;
    let beyond_peg = i32::from(board.base_per_peg());
    let left = middle(Peg::FIRST) - beyond_peg;
    let right = middle(scene.setup.rules().last_peg()) + beyond_peg;
    paint_block(buffer, left..right, floor..floor + 1, tones.body());
    let is_on_base_row = (floor + 1) / 2 == i32::from(board.base_row);
    if board.thickness > 1.0 && is_on_base_row && !board.is_picture {
        // The underside ends with a whole cell, or that cell would need three colours.
        let inset = 2 + left % 2;
        let across = left + inset..right - inset;
        paint_block(buffer, across, floor + 1..floor + 2, tones.lit(UNDERSIDE));
    }
    let reach = 2 * i32::from(board.peg_reach()) + 1;
    for peg in board.pegs().filter(|_| scene.shows_pegs) {
        let tip = (2.0 * board.tip(scene.setup, peg)) as i32;
        let is_refusing = scene.refusing.contains(&peg);
        let colour = palette.bad.fg.filter(|_| is_refusing).unwrap_or(tones.lit(PEG));
        paint_block(buffer, middle(peg) - reach..middle(peg) + reach, tip..floor, colour);
    }
}

/// A frame of lines, with this symbol for the base.
pub fn draw_lines(
    buffer: &mut Buffer,
    board: &Geometry,
    scene: &Scene,
    base: char,
    palette: &ThemePalette,
) {
    fill(buffer, board.base(), base, palette.frame);
    for peg in board.pegs().filter(|_| scene.shows_pegs) {
        let tip = board.tip(scene.setup, peg) as u16;
        let style = if scene.refusing.contains(&peg) { palette.bad } else { palette.frame };
        fill(
            buffer,
            Rect::new(board.peg_x(peg), tip, 1, board.base_row.saturating_sub(tip)),
            '│',
            style,
        );
    }
}

/// Paints a rectangle that is measured in halves of a cell.
fn paint_block(buffer: &mut Buffer, across: Range<i32>, down: Range<i32>, colour: Color) {
    for (column, row) in cells(&across).flat_map(|x| cells(&down).map(move |y| (x, y))) {
        paint(buffer, column, row, |x, y| {
            (across.contains(&x) && down.contains(&y)).then_some(colour)
        });
    }
}
