//! The board. A [`Scene`] says what there is to see and a [`Geometry`] where, and together they
//! give the [`DiskShape`](scene::DiskShape) of every disk. A renderer only paints those:
//! [`cells`] does so with block characters. The board knows of no screen.

mod cells;
mod flight;
mod geometry;
mod goal;
mod labels;
mod routes;
mod scene;

pub use cells::{draw_moving, draw_picture};
pub use flight::{Flight, Path, Point};
pub use geometry::{Geometry, ROW};
pub use goal::{GoalPlace, board_and_goal, goal_label};
pub use scene::{CELEBRATION, Scene};

use super::appearance::Appearance;
use super::render::Page;

/// Draws all that stands still. Text may go over this, and under what [`draw_moving`] adds.
pub fn draw_still(page: &mut Page, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    cells::draw_base_and_pegs(page, board, scene, appearance);
    goal::draw(page, board, scene, appearance);
    labels::draw(page, board, scene, &appearance.palette);
    cells::draw_resting(page, board, scene, appearance);
    labels::draw_pointers(page, board, scene, &appearance.palette);
    cells::draw_disk_marks(page, board, scene, appearance);
}
