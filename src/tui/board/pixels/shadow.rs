use std::hash::{Hash, Hasher};

use crate::store::Rgb;
use crate::tui::render::{Canvas, Image, PixelRect};

/// The shadow of a round thing on a level surface. The anchor is its middle.
pub struct Shadow {
    pub radius: f32,
    /// How far it takes to fade, on either side of the radius.
    pub blur: f32,
    pub tilt: f32,
}

impl Shadow {
    const OPACITY: f32 = 0.36;

    /// The radii of the ellipse at which the shadow has faded away.
    fn reach(&self) -> (f32, f32) {
        (self.radius + self.blur, self.radius * self.tilt + self.blur / 2.0)
    }
}

impl Image for Shadow {
    fn bounds(&self) -> PixelRect {
        let (across, down) = self.reach();
        PixelRect::around(across, -down, down)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (across, down) = self.reach();
        let (per_column, per_row, steepness) =
            (across.recip(), down.recip(), across / (2.0 * self.blur));
        canvas.fill(|x, y| {
            let out = ((x * per_column).powi(2) + (y * per_row).powi(2)).sqrt();
            let depth = ((1.0 - out) * steepness).clamp(0.0, 1.0);
            (Rgb::BLACK, Self::OPACITY * depth * depth * (3.0 - 2.0 * depth))
        });
    }
}

impl Hash for Shadow {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [self.radius, self.blur, self.tilt].map(f32::to_bits).hash(state);
    }
}
