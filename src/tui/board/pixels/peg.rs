use std::hash::{Hash, Hasher};

use super::light::{Grain, Material};
use super::{ellipse_distance, inside};
use crate::tui::render::{Canvas, Image, PixelRect};

/// A rod with a round tip. The anchor is the middle of its foot, which is shaped and shaded to go
/// into a hole.
#[derive(Clone, Copy)]
pub struct PegImage {
    pub radius: f32,
    pub height: f32,
    pub tilt: f32,
    pub material: Material,
}

impl Image for PegImage {
    fn bounds(&self) -> PixelRect {
        PixelRect::around(self.radius, -self.height, self.radius * self.tilt + 1.0)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let Self { radius, height, tilt, material } = *self;
        let grain = material.grain.map(|piece| Grain::new(piece, (0.5 * radius).max(3.0)));
        canvas.fill(|x, y| {
            let into_tip = (radius - height - y).max(0.0);
            let beyond = match y {
                0.0.. => ellipse_distance(x, y, radius, radius * tilt + 0.5),
                _ => x.hypot(into_tip) - radius,
            };
            let [right, up] = [x, into_tip].map(|length| (length / radius).clamp(-1.0, 1.0));
            let forward = (1.0 - right * right - up * up).max(0.0).sqrt();
            // A rod mirrors the light along its whole length, as if it leant back.
            let mut light = material.light([right, up, forward]);
            light.gloss =
                light.gloss.max(0.6 * material.light([0.83 * right, 0.56, 0.83 * forward]).gloss);
            let near_foot = (1.0 + y / (1.5 * radius)).clamp(0.0, 1.0);
            light.diffuse *= 1.0 - 0.35 * near_foot * near_foot;
            light.diffuse *= grain.as_ref().map_or(1.0, |grain| grain.shade(x, 0.0));
            light.gloss *= 1.0 - near_foot;
            (material.lit(light), inside(beyond))
        });
    }
}

impl Hash for PegImage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { radius, height, tilt, material } = *self;
        ([radius, height, tilt].map(f32::to_bits), material).hash(state);
    }
}
