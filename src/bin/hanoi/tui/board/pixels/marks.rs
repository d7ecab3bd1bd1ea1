//! The signs on the disks and beside them.

use super::disk::DiskImage;
use super::lettering::Sign;
use super::measures::{PixelScene, SIGNS};
use crate::tui::board::scene::{DiskShape, Look};
use crate::tui::render::{ButtonsAndImages, Image, Pixel};

impl PixelScene<'_> {
    /// Draws the tick of a disk in its final place, and the pointers at one that a lesson is about.
    pub fn draw_marks(&self, state: &mut ButtonsAndImages, shape: &DiskShape) {
        let is_marked = self.scene.is_marked(shape.disk);
        if !(self.board.shows_every_number() && (is_marked || shape.look == Look::Ticked)) {
            return;
        }
        let (disk, at) = (self.disk(shape), self.pixel(shape.at));
        let height = DiskImage::digit_height(self.thickness());
        let mut draw = |text: &str, colour, x: f32, layer| {
            let (sign, y) =
                (Sign { text: text.into(), height: height as u16, colour }, disk.body.side_y(x));
            state.image(
                sign,
                Pixel { x: at.x + x.round() as i32, y: at.y + y.round() as i32 },
                layer,
            );
        };
        let beside_label = (0.37 * disk.label.len() as f32 + 0.6) * height;
        if shape.look == Look::Ticked && beside_label + height / 4.0 < disk.body.radius {
            draw("✓", disk.ink(), beside_label, self.layer(shape.at) + 1);
        }
        if is_marked {
            let beside_disk = disk.body.radius + 0.6 * height;
            let colour = self.palette.theme.text.unwrap_or(self.palette.theme.accent);
            draw("▶", colour, -beside_disk, SIGNS);
            draw("◀", colour, beside_disk, SIGNS);
        }
    }

    /// Numbers a disk that is too thin to hold its number, beside the peg.
    pub fn draw_number_above(&self, state: &mut ButtonsAndImages, shape: &DiskShape) {
        if self.board.shows_every_number() || !shape.is_numbered || self.board.is_picture {
            return;
        }
        let (height, hole) = (self.perspective.cell.height * 3 / 5, self.hole(shape));
        let sign = Sign { text: shape.label(), height, colour: self.palette.rgb(shape.hue) };
        let (bounds, radius) = (sign.bounds(), self.radius(shape));
        let above = hole.y - (radius * self.perspective.tilt) as i32 - bounds.bottom;
        // The number keeps out of the row of the pointers, and in flight out of the header.
        let first_row =
            if shape.look == Look::Aloft { self.board.area.y } else { self.board.peg_top };
        let y =
            above.max(i32::from(first_row) * i32::from(self.perspective.cell.height) - bounds.top);
        let beside =
            if y == above { self.perspective.peg_radius } else { radius + f32::from(height) / 2.0 };
        state.image(sign, Pixel { x: hole.x + beside as i32 + 3 + bounds.right, y }, SIGNS);
    }
}
