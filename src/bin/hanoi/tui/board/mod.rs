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
mod limits;
mod pixels;
mod routes;
mod scene;

pub use changeover::Changeover;
use confetti::Confetti;
pub use confetti::{Celebration, Occasion};
pub use flight::{Flight, Path, Point};
pub use geometry::Geometry;
use geometry::Measures;
pub use goal::{GoalPlace, board_and_goal, goal_label};
pub use limits::PictureLimits;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};
pub use scene::Scene;

use super::appearance::Appearance;
use super::render::{ButtonsAndImages, erase_words};
use super::widgets::OpaqueLine;

/// All of a board that stands still. Text may go over it, and under [`InTheAir`].
///
/// The geometry was fitted to the board's area beforehand, since clicks and flights need it too.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub geometry: &'a Geometry,
    pub scene: &'a Scene<'a>,
    pub appearance: &'a Appearance,
}

/// A board's disks in the air, and its confetti. A disk in hand may be anywhere in the window.
pub struct InTheAir<'a>(pub Board<'a>);

/// A still drawing of a board, with a thin base from which its name hangs.
pub struct Picture<'a> {
    pub board: Board<'a>,
    pub name: Span<'static>,
}

impl StatefulWidget for Board<'_> {
    type State = ButtonsAndImages;

    fn render(self, _: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let Self { geometry, scene, appearance } = self;
        match geometry.measures {
            Measures::Pixels(perspective) => {
                pixels::draw_still(state, geometry, perspective, scene, &appearance.palette)
            }
            Measures::Cells(_) => cells::draw_still(buffer, self),
        }
        goal::draw_above(buffer, state, self);
        labels::draw_names(buffer, self);
        arrow::draw_arrows(buffer, state, self);
        labels::draw_pointers(buffer, self);
        // The words among the pegs come last, since they give way to all else.
        labels::draw_heights(buffer, self);
        goal::draw_marker(buffer, self);
    }
}

impl StatefulWidget for InTheAir<'_> {
    type State = ButtonsAndImages;

    fn render(self, _: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let Self(Board { geometry, scene, appearance }) = self;
        let palette = &appearance.palette;
        for shape in scene.aloft_shapes(geometry) {
            erase_words(buffer, geometry.cells_under(&shape));
        }
        match geometry.measures {
            Measures::Pixels(perspective) => {
                pixels::draw_aloft(state, geometry, perspective, scene, palette)
            }
            Measures::Cells(_) => cells::draw_aloft(buffer, self.0),
        }
        let above_base = Rect { height: geometry.base_row - geometry.area.y, ..geometry.area };
        Confetti::of(geometry, scene, palette).render(above_base, buffer);
    }
}

impl StatefulWidget for Picture<'_> {
    type State = ButtonsAndImages;

    fn render(self, _: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let Board { geometry, scene, appearance } = self.board;
        match geometry.measures {
            Measures::Pixels(perspective) => {
                pixels::draw_still(state, geometry, perspective, scene, &appearance.palette)
            }
            Measures::Cells(_) => cells::draw_picture(buffer, self.board),
        }
        OpaqueLine::new(self.name).render(geometry.base(), buffer);
    }
}
