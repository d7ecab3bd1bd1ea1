//! The renderer that paints a scene in character cells, on a grid of half cells.

mod disk;
mod frame;
mod outline;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use self::disk::CellDisk;
use self::outline::Outline;
use super::scene::DiskShape;
use super::{Board, Geometry};
use crate::tui::appearance::Appearance;
use crate::tui::render::{erase_words, put};
use crate::tui::widgets::OpaqueLine;

/// Draws the base, the pegs, the disks that rest on them with their marks, and the ghosts.
pub fn draw_still(buffer: &mut Buffer, board: Board) {
    let Board { geometry, scene, appearance } = board;
    if appearance.has_two_colour_cells() {
        frame::draw_solid(buffer, geometry, scene, &appearance.palette);
    } else {
        frame::draw_lines(buffer, geometry, scene, '━', &appearance.palette);
    }
    draw_resting(buffer, board);
    for ghost in scene.ghost_shapes(geometry) {
        CellDisk::new(&ghost, geometry, appearance).draw_ghost(buffer);
    }
    for peg in geometry.pegs() {
        let shapes = scene.resting_shapes(geometry, peg);
        let has_ghost = scene.ghosts.iter().any(|ghost| ghost.route.to == peg);
        if geometry.shows_every_number() {
            shapes.for_each(|shape| draw_marks(buffer, board, &shape));
        } else if let Some(top) = shapes.last().filter(|_| !has_ghost) {
            number_beside(buffer, geometry, &top, appearance);
        }
    }
}

/// A still drawing of a scene, with no marks. Its base is a thin line above the name plate, unless
/// the disks stand in the middle of a row.
pub fn draw_picture(buffer: &mut Buffer, board: Board) {
    let Board { geometry, scene, appearance } = board;
    if geometry.floor.fract() > 0.0 {
        frame::draw_solid(buffer, geometry, scene, &appearance.palette);
    } else {
        frame::draw_lines(buffer, geometry, scene, '▔', &appearance.palette);
    }
    draw_resting(buffer, board);
}

pub fn draw_aloft(buffer: &mut Buffer, board: Board) {
    let Board { geometry, scene, appearance } = board;
    for shape in scene.aloft_shapes(geometry) {
        draw_disk(buffer, geometry, &shape, appearance);
        draw_marks(buffer, board, &shape);
    }
    if let Some(top) =
        scene.aloft_shapes(geometry).last().filter(|_| !geometry.shows_every_number())
    {
        number_beside(buffer, geometry, &top, appearance);
    }
}

fn draw_resting(buffer: &mut Buffer, Board { geometry, scene, appearance }: Board) {
    for shape in geometry.pegs().flat_map(|peg| scene.resting_shapes(geometry, peg)) {
        draw_disk(buffer, geometry, &shape, appearance);
    }
}

fn draw_disk(buffer: &mut Buffer, board: &Geometry, shape: &DiskShape, appearance: &Appearance) {
    let disk = CellDisk::new(shape, board, appearance);
    disk.draw_body(buffer);
    if board.shows_every_number() {
        disk.draw_label(buffer);
    }
}

/// Marks a disk if a lesson is about it.
fn draw_marks(
    buffer: &mut Buffer,
    Board { geometry, scene, appearance }: Board,
    shape: &DiskShape,
) {
    if scene.is_marked(shape.disk) && geometry.shows_every_number() {
        let outline = Outline::of(shape, geometry.thickness, appearance.resolution());
        let ([left, right], (_, row)) = (outline.beside(), outline.middle());
        put(buffer, left, row, '▶', appearance.palette.strong);
        put(buffer, right, row, '◀', appearance.palette.strong);
    }
}

/// Numbers a disk that is too thin to hold its number. That stands above it and left of its peg, or
/// at the top of the board left of the disk.
fn number_beside(
    buffer: &mut Buffer,
    board: &Geometry,
    shape: &DiskShape,
    appearance: &Appearance,
) {
    let outline = Outline::of(shape, board.thickness, appearance.resolution());
    let number = Span::styled(shape.label(), appearance.palette.ink(shape.hue).bold());
    let (top, width) = (outline.rows().start, number.width() as i32);
    let (end, row) = if top > board.area.y.into() {
        (outline.middle().0 - 1, top - 1)
    } else {
        (outline.columns.start, top)
    };
    if let (Ok(x), Ok(y)) = (u16::try_from(end - width), u16::try_from(row)) {
        let cells = Rect::new(x, y, width as u16, 1);
        erase_words(buffer, cells);
        OpaqueLine::new(number).render(cells.intersection(buffer.area), buffer);
    }
}
