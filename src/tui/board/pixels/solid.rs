//! A cylinder with rounded edges, seen from a little above. Stretched, it is the base.
//!
//! It is painted a column at a time. The light is worked out at some thirty points down the
//! column and blended between them, so a pixel costs little however large the window is.

use std::array;
use std::hash::{Hash, Hasher};

use super::light::{Grain, Light, Material, Normal};
use crate::tui::render::{Canvas, Image, Pixel, PixelRect};

/// The sines of the slopes at which a rounded edge is sampled, from level to upright.
const SLOPES: [f32; 11] = [0.0, 0.16, 0.31, 0.45, 0.59, 0.71, 0.81, 0.89, 0.95, 0.99, 1.0];

/// A column crosses three rounded edges: the far one, the near one, and the one underneath.
const SAMPLES: usize = 3 * SLOPES.len();

/// A column's edges are found at these places across it, which makes the outline smooth.
const ACROSS_PIXEL: [f32; 4] = [0.125, 0.375, 0.625, 0.875];

/// The anchor is the middle of the underside. Lengths are in pixels.
#[derive(Clone, Copy)]
pub struct Solid {
    pub radius: f32,
    /// How far each half is moved out from the middle.
    pub stretch: f32,
    pub thickness: f32,
    /// The radius of the edges.
    pub rounding: f32,
    pub tilt: f32,
    pub material: Material,
    pub opacity: f32,
}

/// A point of the surface.
#[derive(Clone, Copy)]
struct Sample {
    /// Where it is seen.
    y: f32,
    /// How far it is in front of the middle, and above the underside.
    forward: f32,
    height: f32,
    normal: Normal,
}

impl Solid {
    /// Where the middle of the near side is seen, at this distance from the middle.
    pub fn side_y(&self, x: f32) -> f32 {
        (self.radius.powi(2) - x * x).max(0.0).sqrt() * self.tilt - 0.56 * self.thickness
    }

    /// The surface in a column, from the far side over the top to the underside.
    fn section(&self, x: f32) -> [Sample; SAMPLES] {
        let across = (x.abs() - self.stretch).clamp(0.0, self.radius).copysign(x);
        let flat = self.radius - self.rounding;
        // A column beside the flat top meets only the steeper part of the edges.
        let least_slope = (across.abs() - flat) / self.rounding;
        array::from_fn(|index| {
            let (step, last) = (index % SLOPES.len(), SLOPES.len() - 1);
            let (step, near, upper) = match index / SLOPES.len() {
                0 => (last - step, -1.0, 1.0),
                1 => (step, 1.0, 1.0),
                _ => (last - step, 1.0, -1.0),
            };
            let outward = SLOPES[step].max(least_slope).min(1.0);
            let up = upper * (1.0 - outward * outward).sqrt();
            let radius = flat + self.rounding * outward;
            let forward = near * (radius * radius - across * across).max(0.0).sqrt();
            let height = self.thickness / 2.0
                + upper * (self.thickness / 2.0 - self.rounding)
                + self.rounding * up;
            let normal = [outward * across / radius, up, outward * forward / radius];
            Sample { y: forward * self.tilt - height, forward, height, normal }
        })
    }

    /// The top and the bottom of the outline in a column. They are the same beside the solid.
    fn span(&self, x: f32) -> (f32, f32) {
        if x.abs() > self.stretch + self.radius {
            return (0.0, 0.0);
        }
        let widen =
            |(top, bottom): (f32, f32), sample: &Sample| (top.min(sample.y), bottom.max(sample.y));
        self.section(x).iter().fold((f32::MAX, f32::MIN), widen)
    }

    /// The top is a little brighter towards the light, or it would look flat.
    fn light(&self, x: f32, sample: &Sample) -> Light {
        let Light { diffuse, gloss } = self.material.light(sample.normal);
        let to_left = -x / (self.radius + 4.0 * self.stretch);
        let sheen =
            sample.normal[1].max(0.0) * (0.5 * to_left + 0.6 * sample.forward / self.radius);
        Light {
            diffuse: diffuse + 0.07 * sheen,
            gloss: (gloss + 0.04 * (sheen + sample.normal[1].max(0.0))).max(0.0),
        }
    }

    fn paint_column(&self, canvas: &mut Canvas, x: i32, grain: Option<&Grain>) {
        let middle = x as f32 + 0.5;
        let spans = ACROSS_PIXEL.map(|part| self.span(x as f32 + part));
        let covered = |y: f32| {
            let overlap = |&(top, bottom): &(f32, f32)| (bottom.min(y + 1.0) - top.max(y)).max(0.0);
            spans.iter().map(overlap).sum::<f32>() / spans.len() as f32
        };
        let inside =
            spans.into_iter().reduce(|a, b| (a.0.max(b.0), a.1.min(b.1))).unwrap_or_default();
        let real = spans.into_iter().filter(|(top, bottom)| top < bottom);
        let Some((top, bottom)) = real.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { return };

        // What comes before the highest point and after the lowest faces away.
        let section = self.section(middle);
        let order = |a: &usize, b: &usize| section[*a].y.total_cmp(&section[*b].y);
        let first = (0..SAMPLES).min_by(order).unwrap_or(0);
        let last = (first..SAMPLES).max_by(order).unwrap_or(first);
        let wander = grain.map_or(0.0, |grain| grain.wander(middle));
        let mut y = top.floor() as i32;
        for index in first..last {
            let (from, to) = (&section[index], &section[index + 1]);
            let end = if index + 1 == last { bottom.ceil() } else { to.y.round() } as i32;
            let (lights, slope) =
                ([from, to].map(|at| self.light(middle, at)), (to.y - from.y).max(0.01).recip());
            while y < end {
                let row = y as f32;
                let share = ((row + 0.5 - from.y) * slope).clamp(0.0, 1.0);
                let mut light = lights[0].toward(lights[1], share);
                if let Some(grain) = grain {
                    let [from, to] = [from, to].map(|at| at.forward - 2.6 * at.height);
                    light.diffuse *= grain.shade(from + (to - from) * share, wander);
                }
                let coverage =
                    if row >= inside.0 && row + 1.0 <= inside.1 { 1.0 } else { covered(row) };
                canvas.set(Pixel { x, y }, self.material.lit(light), coverage * self.opacity);
                y += 1;
            }
        }
    }
}

impl Image for Solid {
    fn bounds(&self) -> PixelRect {
        let depth = self.radius * self.tilt;
        PixelRect::around(self.stretch + self.radius, -self.thickness - depth, depth)
    }

    fn paint(&self, canvas: &mut Canvas) {
        // A ring must be some pixels tall on the top, which is seen so flat.
        let ring_width = (1.6 * self.radius.sqrt()).max(3.5 / self.tilt);
        let grain = self.material.grain.map(|piece| Grain::new(piece, ring_width));
        let bounds = canvas.bounds();
        for x in bounds.left..bounds.right {
            self.paint_column(canvas, x, grain.as_ref());
        }
    }
}

impl Hash for Solid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { radius, stretch, thickness, rounding, tilt, material, opacity } = *self;
        ([radius, stretch, thickness, rounding, tilt, opacity].map(f32::to_bits), material)
            .hash(state);
    }
}
