//! The base and the pegs.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::outline::rows_of;
use crate::tui::board::{Geometry, Scene};
use crate::tui::palette::ThemePalette;
use crate::tui::render::{fill, paint};

/// How much lighter than the top of the base a peg is, and how much darker its underside.
const PEG: f32 = 0.2;
const UNDERSIDE: f32 = -0.35;

/// A frame of blocks, which can meet a disk in the middle of a cell.
pub fn draw_solid(buffer: &mut Buffer, board: &Geometry, scene: &Scene, palette: &ThemePalette) {
    let (tones, floor) = (palette.frame_tones(), (2.0 * board.floor) as i32);
    let base = i32::from(board.base().left())..i32::from(board.base().right());
    paint_block(buffer, base.clone(), floor..floor + 1, tones.body());
    let is_on_base_row = (floor + 1) / 2 == i32::from(board.base_row);
    if board.thickness > 1.0 && is_on_base_row && !board.is_picture {
        let underside = base.start + 1..base.end - 1;
        paint_block(buffer, underside, floor + 1..floor + 2, tones.lit(UNDERSIDE));
    }
    let reach = i32::from(board.peg_reach());
    for peg in board.pegs().filter(|_| scene.shows_pegs) {
        let middle = i32::from(board.peg_x(peg));
        let tip = (2.0 * board.tip(scene.setup, peg)) as i32;
        let is_refusing = scene.refusing.contains(&peg);
        let colour = palette.bad.fg.filter(|_| is_refusing).unwrap_or(tones.lit(PEG));
        paint_block(buffer, middle - reach..middle + reach + 1, tip..floor, colour);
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

fn paint_block(buffer: &mut Buffer, columns: Range<i32>, half_rows: Range<i32>, colour: Color) {
    for column in columns {
        for row in rows_of(&half_rows) {
            paint(buffer, column, row, |y| half_rows.contains(&y).then_some(colour));
        }
    }
}
