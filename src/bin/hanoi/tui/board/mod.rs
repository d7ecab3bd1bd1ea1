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
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};
pub use scene::{CELEBRATION, Scene};

use super::appearance::{Appearance, Renderer};
use super::render::Extras;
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
    type State = Extras;

    fn render(self, _: Rect, buffer: &mut Buffer, extras: &mut Extras) {
        let Self { geometry, scene, appearance } = self;
        match geometry.perspective {
            _ if appearance.renderer == Renderer::Undecided => {}
            Some(perspective) => {
                pixels::draw_still(extras, geometry, perspective, scene, &appearance.palette);
                goal::draw(buffer, extras, self);
                labels::draw(buffer, extras, self);
                labels::draw_pointers(buffer, extras, self);
            }
            None => {
                cells::draw_base_and_pegs(buffer, geometry, scene, appearance);
                goal::draw(buffer, extras, self);
                labels::draw(buffer, extras, self);
                cells::draw_resting(buffer, geometry, scene, appearance);
                labels::draw_pointers(buffer, extras, self);
                cells::draw_disk_marks(buffer, geometry, scene, appearance);
            }
        }
    }
}

impl StatefulWidget for InTheAir<'_> {
    type State = Extras;

    fn render(self, _: Rect, buffer: &mut Buffer, extras: &mut Extras) {
        let Self(Board { geometry, scene, appearance }) = self;
        let palette = &appearance.palette;
        match geometry.perspective {
            _ if appearance.renderer == Renderer::Undecided => {}
            Some(perspective) => pixels::draw_aloft(extras, geometry, perspective, scene, palette),
            None => cells::draw_aloft(buffer, geometry, scene, appearance),
        }
        let above_base = Rect { height: geometry.base_row - geometry.area.y, ..geometry.area };
        Confetti::of(geometry, scene, palette).render(above_base, buffer);
    }
}

impl StatefulWidget for Picture<'_> {
    type State = Extras;

    fn render(self, _: Rect, buffer: &mut Buffer, extras: &mut Extras) {
        let Board { geometry, scene, appearance } = self.board;
        match geometry.perspective {
            Some(perspective) => {
                pixels::draw_still(extras, geometry, perspective, scene, &appearance.palette)
            }
            None => cells::draw_picture(buffer, geometry, scene, appearance),
        }
        let name = OpaqueLine::new(self.name);
        extras.clear(name.cells(geometry.base()), buffer);
        name.render(geometry.base(), buffer);
    }
}
