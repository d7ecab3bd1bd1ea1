use std::hash::{Hash, Hasher};

use crate::settings::Rgb;
use crate::tui::render::{Bitmap, Image, PixelRect};

/// The shadow of a round thing on a level surface. The anchor is its middle.
pub struct ShadowImage {
    pub radius: f32,
    /// How far it takes to fade, on either side of the radius.
    pub blur: f32,
    pub tilt: f32,
}

impl ShadowImage {
    const OPACITY: f32 = 0.36;

    /// The radii of the ellipse at which the shadow has faded away.
    fn reach(&self) -> (f32, f32) {
        (self.radius + self.blur, self.radius * self.tilt + self.blur / 2.0)
    }
}

impl Image for ShadowImage {
    fn bounds(&self) -> PixelRect {
        let (across, down) = self.reach();
        PixelRect::around(across, -down, down)
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        let (across, down) = self.reach();
        let (per_column, per_row) = (across.recip(), down.recip());
        // The share of the way out at which it begins to fade.
        let dark = (1.0 - 2.0 * self.blur / across).max(0.0);
        bitmap.fill(|x, y| {
            let share = match (x * per_column).powi(2) + (y * per_row).powi(2) {
                1.0.. => 0.0,
                squared if squared <= dark * dark => 1.0,
                squared => {
                    let depth = (1.0 - squared.sqrt()) / (1.0 - dark);
                    depth * depth * (3.0 - 2.0 * depth)
                }
            };
            (Rgb::BLACK, Self::OPACITY * share)
        });
    }
}

impl Hash for ShadowImage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [self.radius, self.blur, self.tilt].map(f32::to_bits).hash(state);
    }
}
