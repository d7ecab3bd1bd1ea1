//! A star in pixels, cut in ten faces that catch the light.

use std::f32::consts::{PI, TAU};

use crate::settings::Rgb;
use crate::tui::render::{Bitmap, Image, PixelRect, coverage};

/// The angle between two points of a star.
const POINT: f32 = TAU / 5.0;

/// The sine and the cosine of half the angle of a point's tip.
const TIP: (f32, f32) = (0.41, 0.912);

/// The direction that the light comes from, clockwise from the top.
const TO_LIGHT: f32 = -PI / 4.0;

/// The width of an outline, as a share of the radius.
const OUTLINE: f32 = 0.06;

/// The anchor is the middle of the five points.
#[derive(Hash)]
pub struct StarImage {
    pub radius: u16,
    pub colour: Rgb,
    /// A star that is not won is only an outline.
    pub is_won: bool,
}

impl Image for StarImage {
    fn bounds(&self) -> PixelRect {
        let radius = f32::from(self.radius);
        PixelRect::around(radius, -radius, 0.82 * radius)
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        bitmap.fill(|x, y| {
            let (angle, reach) = (x.atan2(-y), x.hypot(y));
            let point = (angle / POINT).round() * POINT;
            let (aside, along) = ((angle - point).sin() * reach, (angle - point).cos() * reach);
            let beyond = aside.abs() * TIP.1 - (f32::from(self.radius) - along) * TIP.0;
            // A point has a face on either side of its ridge.
            let [before, after] = [-1.2, 1.2].map(|turn: f32| self.face(point + turn));
            if self.is_won {
                (before.mixed(after, coverage(-aside)), coverage(beyond))
            } else {
                let line = OUTLINE * f32::from(self.radius);
                (self.colour, coverage(beyond) - coverage(beyond + line))
            }
        });
    }
}

impl StarImage {
    /// The colour of a face that slopes down in this direction.
    fn face(&self, direction: f32) -> Rgb {
        match (direction - TO_LIGHT).cos() {
            lit @ 0.0.. => self.colour.mixed(Rgb([255, 244, 190]), 0.6 * lit),
            shaded => self.colour.mixed(Rgb([90, 40, 0]), -0.35 * shaded),
        }
    }
}
