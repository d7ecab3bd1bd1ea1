use std::hash::{Hash, Hasher};

use super::light::{Grain, Material};
use crate::settings::Rgb;
use crate::tui::render::{Bitmap, Image, PixelRect, coverage, ellipse_distance};

/// The foot is in shade for this many times the radius.
const FOOT: f32 = 1.5;

/// A rod with a round tip. The anchor is the middle of its foot, which is shaped and shaded to go
/// into a hole.
#[derive(Clone, Copy)]
pub struct PegImage {
    pub radius: f32,
    pub height: f32,
    pub tilt: f32,
    pub material: Material,
}

impl PegImage {
    /// The colour of the pixel with this middle, and its opacity.
    fn pixel(&self, x: f32, y: f32, grain: Option<&Grain>) -> (Rgb, f32) {
        let Self { radius, height, tilt, material } = *self;
        let into_tip = (radius - height - y).max(0.0);
        let beyond = match y {
            0.0.. => ellipse_distance(x, y, radius, radius * tilt + 0.5),
            _ => x.hypot(into_tip) - radius,
        };
        let [right, up] = [x, into_tip].map(|length| (length / radius).clamp(-1.0, 1.0));
        let forward = (1.0 - right * right - up * up).max(0.0).sqrt();
        let mut light = material.light([right, up, forward]);
        // A rod mirrors the light along its whole length, as it would if it leant back.
        let leaning = material.light([0.83 * right, 0.56, 0.83 * (1.0 - right * right).sqrt()]);
        light.gloss += 0.55 * leaning.gloss * (1.0 - up);
        let near_foot = (1.0 + y / (FOOT * radius)).clamp(0.0, 1.0);
        light.diffuse *=
            (1.0 - 0.35 * near_foot * near_foot) * grain.map_or(1.0, |grain| grain.shade(x, 0.0));
        light.gloss *= 1.0 - near_foot;
        (material.lit(light), coverage(beyond))
    }
}

impl Image for PegImage {
    fn bounds(&self) -> PixelRect {
        PixelRect::around(self.radius, -self.height, self.radius * self.tilt + 1.0)
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        let Self { radius, height, material, .. } = *self;
        let grain = material.grain.map(|piece| Grain::new(piece, (0.5 * radius).max(3.0)));
        // Between the tip and the foot all rows are alike.
        let (straight, PixelRect { left, right, .. }) =
            (radius - height..-FOOT * radius, bitmap.bounds());
        let row: Vec<_> = (left..right)
            .map(|x| self.pixel(x as f32 + 0.5, straight.start, grain.as_ref()))
            .collect();
        bitmap.fill(|x, y| match straight.contains(&y) {
            true => row[(x - left as f32) as usize],
            false => self.pixel(x, y, grain.as_ref()),
        });
    }
}

impl Hash for PegImage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { radius, height, tilt, material } = *self;
        ([radius, height, tilt].map(f32::to_bits), material).hash(state);
    }
}
