//! The renderer that paints a scene in pixels. Each thing is an image of its own, so a frame only
//! says which images have moved. This file and [`marks`] place them, by the [`measures`].
//! [`looks`] gives them their shapes and colours, and the other files paint them.
//!
//! A peg goes through a disk in this way: a copy of the peg lies in front of the disk, with its foot
//! in the disk's hole and all above the peg's tip cropped away.

mod arrow;
mod base;
mod disk;
mod lettering;
mod light;
mod looks;
mod marks;
mod measures;
mod peg;
mod shadow;
mod solid;

use hanoi::puzzle::Peg;

pub use self::arrow::draw as draw_arrow;
use self::measures::{BASE, IN_THE_AIR, LOWEST_LEVEL, PEG_TIPS, PixelScene, TOLERANCE};
use self::shadow::ShadowImage;
use super::geometry::Perspective;
use super::scene::DiskShape;
use super::{Geometry, Point, Scene};
use crate::tui::palette::ThemePalette;
use crate::tui::render::{ButtonsAndImages, Pixel};

/// A disk thinner than this many pixels casts no shadow, since that would cover the next disk.
const THINNEST_WITH_SHADOW: f32 = 7.0;

const GHOST_OPACITY: f32 = 0.48;

/// Draws the base, the pegs, the disks that rest on them, and the ghosts.
pub fn draw_still(
    state: &mut ButtonsAndImages,
    board: &Geometry,
    perspective: Perspective,
    scene: &Scene,
    palette: &ThemePalette,
) {
    let pixels = PixelScene { board, perspective, scene, palette };
    pixels.draw_base(state);
    for peg in board.pegs() {
        pixels.draw_stack(state, peg);
    }
    for ghost in scene.ghost_shapes(board) {
        let (at, layer) = (pixels.pixel(ghost.at), pixels.layer(ghost.at));
        let mut image = pixels.disk(&ghost);
        (image.body.opacity, image.label) = (GHOST_OPACITY, String::new());
        state.image(image, at, layer);
        pixels.draw_peg_through(state, &ghost, layer + 1);
    }
}

pub fn draw_aloft(
    state: &mut ButtonsAndImages,
    board: &Geometry,
    perspective: Perspective,
    scene: &Scene,
    palette: &ThemePalette,
) {
    let pixels = PixelScene { board, perspective, scene, palette };
    let mut layers = (IN_THE_AIR..).step_by(3);
    for stack in scene.aloft_stacks(board) {
        pixels.draw_falling_shadow(state, &stack[0]);
        for (level, (shape, in_front)) in stack.iter().zip(&mut layers).enumerate() {
            let layer = pixels.peg_through(shape).map_or(in_front + 1, |_| pixels.layer(shape.at));
            if level > 0 {
                pixels.draw_shadow(state, shape, shape.at, layer - 1);
            }
            state.image(pixels.disk(shape), pixels.pixel(shape.at), layer);
            pixels.draw_peg_through(state, shape, layer + 1);
            pixels.draw_marks(state, shape);
        }
        pixels.draw_number_above(state, &stack[stack.len() - 1]);
    }
}

impl PixelScene<'_> {
    fn draw_base(&self, state: &mut ButtonsAndImages) {
        let ends = [Peg::FIRST, self.scene.setup.rules().last_peg()];
        let [first, last] = ends.map(|peg| self.foot(peg));
        let base = self.base((last.x - first.x) as f32);
        let underside = first.y + self.perspective.base_thickness.round() as i32;
        base::draw(state, base, Pixel { x: first.x.midpoint(last.x), y: underside }, BASE);
    }

    fn draw_stack(&self, state: &mut ButtonsAndImages, peg: Peg) {
        let mut top = None;
        for shape in self.scene.resting_shapes(self.board, peg) {
            let layer = self.layer(shape.at);
            self.draw_shadow(state, &shape, shape.at, layer - 1);
            state.image(self.disk(&shape), self.pixel(shape.at), layer);
            self.draw_marks(state, &shape);
            top = Some(shape);
        }
        if let Some(top) = &top {
            self.draw_number_above(state, top);
        }
        if !self.scene.shows_pegs {
            return;
        }
        let (hole, layer) = match &top {
            Some(top) => (self.hole(top), self.layer(top.at) + 1),
            None => {
                let (radius, tilt) = (1.6 * self.perspective.peg_radius, self.perspective.tilt);
                state.image(
                    ShadowImage { radius, blur: radius, tilt },
                    self.foot(peg),
                    LOWEST_LEVEL - 1,
                );
                (self.foot(peg), LOWEST_LEVEL - 1)
            }
        };
        self.draw_peg_from(state, peg, hole, layer);
        // The tip is apart from the rest, since it is in front of every disk that the peg is through.
        let sliding = self
            .scene
            .aloft_shapes(self.board)
            .filter(|shape| self.peg_through(shape) == Some(peg));
        let end = sliding.map(|shape| self.hole(&shape).y + 1).fold(self.below_tip(peg), i32::min);
        state.image(self.peg(peg), self.foot(peg), PEG_TIPS).crop(i32::MIN..end);
    }

    fn draw_peg_through(&self, state: &mut ButtonsAndImages, shape: &DiskShape, layer: u16) {
        if let Some(peg) = self.peg_through(shape) {
            self.draw_peg_from(state, peg, self.hole(shape), layer);
        }
    }

    /// Draws a peg from a hole up to its tip.
    fn draw_peg_from(&self, state: &mut ButtonsAndImages, peg: Peg, hole: Pixel, layer: u16) {
        state.image(self.peg(peg), hole, layer).crop(self.below_tip(peg)..i32::MAX);
    }

    fn draw_shadow(&self, state: &mut ButtonsAndImages, shape: &DiskShape, at: Point, layer: u16) {
        if self.thickness() >= THINNEST_WITH_SHADOW {
            let (blur, Pixel { x, y }) = (0.22 * self.thickness() + 1.0, self.pixel(at));
            let shadow = ShadowImage {
                radius: self.radius(shape) - 0.3 * blur,
                blur,
                tilt: self.perspective.tilt,
            };
            state.image(shadow, Pixel { x: x + (0.4 * blur) as i32, y }, layer);
        }
    }

    /// The shadow of a disk in the air falls on the highest thing that is wide enough to catch it.
    fn draw_falling_shadow(&self, state: &mut ButtonsAndImages, shape: &DiskShape) {
        let (board, x) = (self.board, shape.at.x);
        let [first, last] =
            [Peg::FIRST, self.scene.setup.rules().last_peg()].map(|peg| board.at_level(peg, 0));
        let catches = |under: &DiskShape| 2.0 * (under.at.x - x).abs() + shape.width <= under.width;
        // Only the lowest of several falling disks casts a shadow, since many add up to black.
        if self.scene.aloft_shapes(board).any(|under| under.at.y > shape.at.y && catches(&under)) {
            return;
        }
        let resting = board.pegs().flat_map(|peg| self.scene.resting_shapes(board, peg));
        let y =
            resting.filter(catches).last().map_or(first.y, |under| under.at.y - board.thickness);
        if (first.x..=last.x).contains(&x) && shape.at.y <= y + TOLERANCE {
            self.draw_shadow(state, shape, Point { x, y }, self.layer(Point { x, y }) - 1);
        }
    }
}
