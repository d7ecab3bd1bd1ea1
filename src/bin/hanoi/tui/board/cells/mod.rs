//! The renderer that paints a scene in character cells.

mod disk;
mod outline;
#[cfg(test)]
mod tests;
mod thin;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use self::disk::ThickDisk;
use self::outline::Outline;
use self::thin::{ThinDisk, ThinStack};
use super::geometry::ROW;
use super::scene::DiskShape;
use super::{Geometry, Scene};
use crate::text::Charset;
use crate::tui::appearance::Appearance;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{fill, put};
use crate::tui::widgets::OpaqueLine;

/// A still drawing of a scene, with a thin frame and no labels.
pub fn draw_picture(buffer: &mut Buffer, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    draw_frame(buffer, board, scene, ['▔', '│'], &appearance.palette);
    draw_resting(buffer, board, scene, appearance);
}

pub fn draw_base_and_pegs(
    buffer: &mut Buffer,
    board: &Geometry,
    scene: &Scene,
    appearance: &Appearance,
) {
    let symbols = match board.eighths() {
        // Without colours a solid frame would merge with the disks.
        _ if !appearance.palette.is_rich() || appearance.charset == Charset::Ascii => ['━', '┃'],
        ..ROW => ['▀', '│'],
        ROW => ['▀', '┃'],
        9..=16 => ['▀', '█'],
        _ => ['█', '█'],
    };
    draw_frame(buffer, board, scene, symbols, &appearance.palette);
}

/// Draws the ghosts, and the disks that rest on their pegs.
pub fn draw_resting(buffer: &mut Buffer, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    for ghost in scene.ghost_shapes(board) {
        let outline = Outline::of(&ghost, board, appearance.resolution()).on_whole_row();
        for row in outline.whole_cells() {
            fill(buffer, row, '░', appearance.palette.ink(ghost.hue));
        }
    }
    for peg in board.pegs() {
        let outlined = |shape| (Outline::of(&shape, board, appearance.resolution()), shape);
        draw_disks(buffer, board, scene.resting_shapes(board, peg).map(outlined), appearance);
    }
}

/// Draws what tells the disks apart where they are too thin for numbers, or marked by a lesson.
pub fn draw_disk_marks(
    buffer: &mut Buffer,
    board: &Geometry,
    scene: &Scene,
    appearance: &Appearance,
) {
    let outline = |shape: &DiskShape| Outline::of(shape, board, appearance.resolution());
    let is_marked = |shape: &DiskShape| scene.is_marked(shape.tier);
    for shapes in board.pegs().map(|peg| scene.resting_shapes(board, peg)) {
        if board.eighths() >= ROW {
            for outline in shapes.filter(is_marked).map(|shape| outline(&shape)) {
                let (bounds, y) = (outline.bounds(), outline.label_row() as u16);
                put(buffer, bounds.x.saturating_sub(1), y, '▶', appearance.palette.strong);
                put(buffer, bounds.right(), y, '◀', appearance.palette.strong);
            }
        } else if let Some(top) = shapes.last() {
            number_above(buffer, board, outline(&top), &top, &appearance.palette);
        }
    }
}

pub fn draw_aloft(buffer: &mut Buffer, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    let outline = |shape: &DiskShape| Outline::of(shape, board, appearance.resolution());
    for stack in scene.aloft_stacks(board) {
        let is_thin = board.eighths() < ROW;
        // Thin disks in the air take cells of their own, and never those of the stack below.
        let lowest = if is_thin { outline(&stack[0]).on_whole_row() } else { outline(&stack[0]) };
        let placed =
            |(level, shape)| (outline(&shape).at_top(lowest.top - level * lowest.height), shape);
        let disks: Vec<(Outline, DiskShape)> = (0..).zip(stack).map(placed).collect();
        if let Some((outline, shape)) = disks.last().filter(|_| is_thin) {
            number_above(buffer, board, *outline, shape, &appearance.palette);
        }
        draw_disks(buffer, board, disks, appearance);
    }
}

/// Draws disks that lie on each other, bottom to top.
fn draw_disks<'a>(
    buffer: &mut Buffer,
    board: &Geometry,
    disks: impl IntoIterator<Item = (Outline, DiskShape<'a>)>,
    appearance: &Appearance,
) {
    if board.eighths() < ROW {
        let thin = |(outline, DiskShape { hue, look, .. })| ThinDisk { outline, hue, look };
        let stack = ThinStack {
            disks: disks.into_iter().map(thin).collect(),
            palette: &appearance.palette,
        };
        let area = stack.bounds();
        return stack.render(area, buffer);
    }
    for (outline, shape) in disks {
        let (hue, label, look) = (shape.hue, shape.label(), shape.look);
        ThickDisk { outline, hue, label, look, appearance }.render(outline.bounds(), buffer);
    }
}

/// Numbers a disk that is too thin to hold its number. At the top of the board that stands beside it.
fn number_above(
    buffer: &mut Buffer,
    board: &Geometry,
    outline: Outline,
    shape: &DiskShape,
    palette: &ThemePalette,
) {
    let bounds = outline.bounds();
    let number = Span::styled(shape.label(), palette.ink(shape.hue).bold());
    let width = number.width() as u16;
    let (x, y) = if bounds.y > board.area.y {
        ((outline.middle as u16).saturating_sub(width / 2), bounds.y - 1)
    } else {
        (bounds.right().saturating_add(1), bounds.y)
    };
    OpaqueLine::new(number).render(Rect::new(x, y, width, 1), buffer);
}

fn draw_frame(
    buffer: &mut Buffer,
    board: &Geometry,
    scene: &Scene,
    [base, pole]: [char; 2],
    palette: &ThemePalette,
) {
    fill(buffer, board.base(), base, palette.frame);
    let reach = if pole == '█' { board.peg_reach() } else { 0 };
    for peg in board.pegs().filter(|_| scene.shows_pegs) {
        let tip = board.tip_row(scene.setup, peg);
        let area = Rect::new(board.peg_x(peg) - reach, tip, 2 * reach + 1, board.base_row - tip);
        if scene.refusing.contains(&peg) {
            fill(buffer, area, if pole == '█' { '▒' } else { '┊' }, palette.bad);
        } else {
            fill(buffer, area, pole, palette.frame);
        }
    }
}
