//! A disk: a solid with a hole, and with all that is written on it.

use std::hash::{Hash, Hasher};

use super::lettering::Lettering;
use super::solid::Solid;
use crate::settings::Rgb;
use crate::tui::palette::label_colour;
use crate::tui::render::{Bitmap, Image, Pixel, PixelRect, coverage, ellipse_distance};

/// On a disk that is thinner than this many pixels, a stripe shows only if it is dashed.
const THINNEST_STRIPED: f32 = 8.0;

/// The anchor is the middle of the underside.
pub struct DiskImage {
    pub body: Solid,
    pub hole_radius: f32,
    /// Empty on a disk without a number.
    pub label: String,
    /// A stripe tells a green disk from a red one without colour.
    pub has_stripe: bool,
}

impl DiskImage {
    /// The height of the digits on a disk of this thickness. A thin disk can't spare a margin.
    pub fn digit_height(thickness: f32) -> f32 {
        (0.45 * thickness).max((0.7 * thickness).min(10.0)).round()
    }

    pub fn ink(&self) -> Rgb {
        label_colour(self.body.material.colour)
    }

    fn paint_hole(&self, bitmap: &mut Bitmap) {
        let Solid { thickness, tilt, .. } = self.body;
        let (across, down) = (self.hole_radius, self.hole_radius * tilt + 0.6);
        let area = PixelRect::around(
            2.0 * across,
            -thickness - 2.0 * down - 1.0,
            2.0 * down + 1.0 - thickness,
        );
        let beyond = |x, y: f32| ellipse_distance(x, y + thickness, across, down);
        bitmap.tint(area, Rgb::BLACK, |x, y| {
            0.22 * (1.0 - beyond(x, y) / down).clamp(0.0, 1.0).powi(2)
        });
        bitmap.tint(area, Rgb::BLACK, |x, y| {
            (0.62 + 0.15 * (y + thickness) / down) * coverage(beyond(x, y))
        });
    }

    fn paint_label(&self, bitmap: &mut Bitmap, label: &Lettering) {
        // Whole pixels keep the level strokes sharp.
        let at = Pixel { x: 0, y: self.body.side_y(0.0).round() as i32 };
        let middle = at.y as f32;
        bitmap.tint(label.bounds().moved(at), self.ink(), |x, y| {
            0.92 * label.coverage(x, y - middle)
        });
    }

    /// The stripe goes round the side, and leaves a gap for the label.
    fn paint_stripe(&self, bitmap: &mut Bitmap, label_reach: f32) {
        let Solid { radius, thickness, .. } = self.body;
        let (half_width, gap) = (
            (0.06 * thickness).max(0.7),
            if self.label.is_empty() { -1.0 } else { label_reach + 0.1 * thickness },
        );
        let is_dash =
            |x: f32| thickness >= THINNEST_STRIPED || (x / radius).asin().rem_euclid(0.5) < 0.2;
        for column in bitmap.bounds().left..bitmap.bounds().right {
            let x = column as f32 + 0.5;
            // The stripe is as dark as the side where that turns away.
            let (middle, light) = (self.body.side_y(x), 0.8 - 0.45 * (x / radius).max(0.0).powi(2));
            let rows = PixelRect::around(0.0, middle - half_width - 1.0, middle + half_width + 1.0);
            if x.abs() > gap && is_dash(x) {
                let area = PixelRect { left: column, right: column + 1, ..rows };
                bitmap.tint(area, Rgb::WHITE, |_, y| {
                    light * coverage((y - middle).abs() - half_width)
                });
            }
        }
    }
}

impl Image for DiskImage {
    fn bounds(&self) -> PixelRect {
        self.body.bounds()
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        self.body.paint(bitmap);
        self.paint_hole(bitmap);
        let label = Lettering::new(&self.label, Self::digit_height(self.body.thickness));
        self.paint_label(bitmap, &label);
        if self.has_stripe {
            self.paint_stripe(bitmap, label.bounds().right as f32);
        }
    }
}

impl Hash for DiskImage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { body, hole_radius, label, has_stripe } = self;
        (body, hole_radius.to_bits(), label, has_stripe).hash(state);
    }
}
