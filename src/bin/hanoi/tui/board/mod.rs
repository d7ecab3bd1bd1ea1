//! The board. A [`Scene`] says what there is to see and a [`Geometry`] where, and together they
//! give the [`DiskShape`](scene::DiskShape) of every disk. A renderer only paints those:
//! [`cells`] with block characters, and [`pixels`] with images. The board knows of no screen.

mod arrow;
mod cells;
mod changeover;
mod confetti;
mod flight;
mod geometry;
mod goal;
mod labels;
mod pixels;
mod routes;
mod scene;

pub use changeover::Changeover;
use confetti::Confetti;
pub use flight::{Flight, Path, Point};
pub use geometry::{Geometry, ROW, Tier};
pub use goal::{GoalPlace, board_and_goal, goal_label};
use ratatui::text::Span;
pub use scene::{CELEBRATION, Scene};

use super::appearance::{Appearance, Renderer};
use super::render::Page;

/// Draws all that stands still. Text may go over this, and under what [`draw_moving`] adds.
pub fn draw_still(page: &mut Page, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    let palette = &appearance.palette;
    match board.perspective {
        _ if appearance.renderer == Renderer::Undecided => {}
        Some(perspective) => {
            pixels::draw_still(page, board, perspective, scene, palette);
            goal::draw(page, board, scene, appearance);
            labels::draw(page, board, scene, palette);
            labels::draw_pointers(page, board, scene, appearance);
        }
        None => {
            cells::draw_base_and_pegs(page, board, scene, appearance);
            goal::draw(page, board, scene, appearance);
            labels::draw(page, board, scene, palette);
            cells::draw_resting(page, board, scene, appearance);
            labels::draw_pointers(page, board, scene, appearance);
            cells::draw_disk_marks(page, board, scene, appearance);
        }
    }
}

/// Draws the disks in the air, and the confetti.
pub fn draw_moving(page: &mut Page, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    match board.perspective {
        _ if appearance.renderer == Renderer::Undecided => {}
        Some(perspective) => {
            pixels::draw_aloft(page, board, perspective, scene, &appearance.palette)
        }
        None => cells::draw_aloft(page, board, scene, appearance),
    }
    if let Some(confetti) = Confetti::of(board, scene) {
        page.add(confetti);
    }
}

/// A still drawing of a scene, with a thin base from which its name hangs.
pub fn draw_picture(
    page: &mut Page,
    board: &Geometry,
    scene: &Scene,
    name: Span<'static>,
    appearance: &Appearance,
) {
    match board.perspective {
        Some(perspective) => {
            pixels::draw_still(page, board, perspective, scene, &appearance.palette)
        }
        None => cells::draw_picture(page, board, scene, appearance),
    }
    page.line_on_blank(board.base(), name);
}
