//! The renderer that paints a scene in character cells.

mod confetti;
mod stack;

use ratatui::layout::Rect;
use ratatui::text::Span;

use self::confetti::Confetti;
use self::stack::{DiskSprite, Stack};
use super::geometry::{ROW, Tier};
use super::scene::DiskShape;
use super::{Geometry, Point, Scene};
use crate::puzzle::Peg;
use crate::text::Charset;
use crate::tui::appearance::Appearance;
use crate::tui::palette::Palette;
use crate::tui::render::{Page, RoundedRect};

/// A small, still drawing of a scene, with a thin frame and no labels.
pub fn draw_picture(page: &mut Page, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    draw_frame(page, board, scene, ['▔', '│'], &appearance.palette);
    draw_stacks(page, board, scene, appearance.charset);
}

pub fn draw_base_and_pegs(
    page: &mut Page,
    board: &Geometry,
    scene: &Scene,
    appearance: &Appearance,
) {
    let symbols = match board.thickness {
        // Without colours a solid frame would merge with the disks.
        _ if !appearance.palette.is_rich() || appearance.charset == Charset::Ascii => ['━', '┃'],
        ..ROW => ['▀', '│'],
        ROW => ['▀', '┃'],
        9..=16 => ['▀', '█'],
        _ => ['█', '█'],
    };
    draw_frame(page, board, scene, symbols, &appearance.palette);
}

/// Draws the ghosts, and the disks that rest on their pegs.
pub fn draw_resting(page: &mut Page, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    for ghost in scene.ghost_shapes(board) {
        let ghost = DiskShape { at: Point { y: ghost.at.y.floor(), ..ghost.at }, ..ghost };
        page.fill(whole_cells(&ghost).bounds(), '░', appearance.palette.ink(ghost.hue));
    }
    draw_stacks(page, board, scene, appearance.charset);
}

/// Draws what tells the disks apart where they are too thin for numbers, or marked by a lesson.
pub fn draw_disk_marks(page: &mut Page, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    for peg in board.pegs() {
        if board.thickness < ROW {
            number_top_disk(page, board, scene, peg, appearance);
        } else {
            point_at_marked_disks(page, board, scene, peg, appearance);
        }
    }
}

/// Draws the disks in the air, and the confetti.
pub fn draw_moving(page: &mut Page, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    for shape in scene.aloft_shapes(board) {
        page.add(Stack(vec![sprite(&shape, appearance.charset)]));
    }
    if let Some(so_far) = scene.celebration {
        let middle = board.area.x + board.area.width / 2;
        let source = scene.position.tower().map_or(middle, |peg| board.peg_x(peg));
        page.add(Confetti {
            area: Rect { height: board.base_row - board.area.y, ..board.area },
            source,
            so_far,
        });
    }
}

fn draw_stacks(page: &mut Page, board: &Geometry, scene: &Scene, charset: Charset) {
    for peg in board.pegs() {
        page.add(Stack(
            scene.resting_shapes(board, peg).map(|shape| sprite(&shape, charset)).collect(),
        ));
    }
}

fn sprite(shape: &DiskShape, charset: Charset) -> DiskSprite {
    DiskSprite {
        outline: outline(shape, charset),
        hue: shape.hue,
        label: shape.label(),
        look: shape.look,
    }
}

/// A shape's outline, as finely as the charset can draw it.
fn outline(shape: &DiskShape, charset: Charset) -> RoundedRect {
    match charset {
        Charset::Ascii => whole_cells(shape),
        _ => rounded_rect(shape.at, (shape.width * 4.0).round() as i32 * 2, shape.thickness.into()),
    }
}

fn whole_cells(&DiskShape { at, width, thickness, .. }: &DiskShape) -> RoundedRect {
    let at = Point { x: at.x.floor() + 0.5, y: at.y.round() };
    rounded_rect(at, ((width.round() as i32 - 1) | 1) * 8, i32::from(thickness / ROW).max(1) * 8)
}

/// The width and the height are in eighths of a cell.
fn rounded_rect(at: Point, width: i32, height: i32) -> RoundedRect {
    let radius = if height < 16 { 0 } else { (7 * height / 16).min(width / 8) };
    let (left, top) =
        ((at.x * 8.0).round() as i32 - width / 2, (at.y * 8.0).round() as i32 - height);
    RoundedRect { left, top, width, height, radius }
}

/// The number stands on the peg just above the disk, since the disk itself is too thin for it.
fn number_top_disk(
    page: &mut Page,
    board: &Geometry,
    scene: &Scene,
    peg: Peg,
    appearance: &Appearance,
) {
    let Some(shape @ DiskShape { tier: Tier::Disk(disk), .. }) =
        scene.resting_shapes(board, peg).last()
    else {
        return;
    };
    let y = outline(&shape, appearance.charset).bounds().y.saturating_sub(1);
    let number = Span::styled(disk.to_string(), appearance.palette.ink(shape.hue).bold());
    page.line(Rect { y, ..board.column(peg) }, number.into_centered_line());
}

fn point_at_marked_disks(
    page: &mut Page,
    board: &Geometry,
    scene: &Scene,
    peg: Peg,
    appearance: &Appearance,
) {
    let is_marked =
        |shape: &DiskShape| matches!(shape.tier, Tier::Disk(disk) if scene.is_marked(disk));
    for shape in scene.resting_shapes(board, peg).filter(is_marked) {
        let outline = outline(&shape, appearance.charset);
        let (bounds, y) = (outline.bounds(), ((outline.top + outline.height / 2 - 1) / 8) as u16);
        page.put(bounds.x.saturating_sub(1), y, '▶', appearance.palette.strong);
        page.put(bounds.right(), y, '◀', appearance.palette.strong);
    }
}

fn draw_frame(
    page: &mut Page,
    board: &Geometry,
    scene: &Scene,
    [base, pole]: [char; 2],
    palette: &Palette,
) {
    let span = board.pegs().map(|peg| board.column(peg)).reduce(Rect::union).unwrap_or_default();
    let left = span.left().max(board.area.left() + 1);
    let right = span.right().min(board.area.right() - 1);
    page.fill(Rect::new(left, board.base_row, right - left, 1), base, palette.frame);
    let reach = if pole == '█' { board.lane() / 6 } else { 0 };
    for peg in board.pegs().filter(|_| scene.shows_pegs) {
        let tip = board.tip_row(scene.setup, peg);
        let area = Rect::new(board.peg_x(peg) - reach, tip, 2 * reach + 1, board.base_row - tip);
        if scene.refusing.contains(&peg) {
            page.fill(area, if pole == '█' { '▒' } else { '┊' }, palette.bad);
        } else {
            page.fill(area, pole, palette.frame);
        }
    }
}
