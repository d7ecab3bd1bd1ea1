//! A cylinder with rounded edges, seen from a little above. Stretched, it is the base.
//!
//! It is painted a column at a time. The light is worked out at some thirty points down the
//! column and blended between them, so a pixel costs little however large the window is.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::{array, mem};

use super::light::{Grain, Light, Material, Normal};
use crate::settings::Rgb;
use crate::tui::render::{Bitmap, Image, PixelRect};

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
struct SurfaceSample {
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
    fn section(&self, x: f32) -> [SurfaceSample; SAMPLES] {
        let across = self.across(x);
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
            SurfaceSample { y: forward * self.tilt - height, forward, height, normal }
        })
    }

    /// The top and the bottom of the outline in a column. None beside the solid.
    fn span(&self, x: f32) -> Option<(f32, f32)> {
        let widen =
            |(top, bottom): (f32, f32), at: &SurfaceSample| (top.min(at.y), bottom.max(at.y));
        (x.abs() <= self.stretch + self.radius)
            .then(|| self.section(x).iter().fold((f32::MAX, f32::MIN), widen))
    }

    /// How far a column is from the middle of the half that it is in.
    fn across(&self, x: f32) -> f32 {
        (x.abs() - self.stretch).clamp(0.0, self.radius).copysign(x)
    }

    /// The top is a little brighter towards the light, or it would look flat.
    fn colour(&self, x: f32, sample: &SurfaceSample) -> Rgb {
        let (Light { diffuse, gloss }, up) =
            (self.material.light(sample.normal), sample.normal[1].max(0.0));
        let sheen = up * (0.6 * sample.forward - 0.5 * self.across(x)) / self.radius;
        let light = Light { diffuse: diffuse + 0.07 * sheen, gloss: gloss + 0.04 * (sheen + up) };
        self.material.lit(light)
    }

    fn paint_column(&self, bitmap: &mut Bitmap, x: i32, grain: Option<&Grain>) {
        let middle = x as f32 + 0.5;
        let section = self.section(middle);
        // What comes before the highest point and after the lowest faces away.
        let order = |a: &usize, b: &usize| section[*a].y.total_cmp(&section[*b].y);
        let first = (0..SAMPLES).min_by(order).unwrap_or(0);
        let last = (first..SAMPLES).max_by(order).unwrap_or(first);
        let seen = &section[first..=last];
        // Towards the ends the outline is so steep that it changes within a column.
        let spans = match self.across(middle).abs() > 0.85 * self.radius {
            true => ACROSS_PIXEL.map(|part| self.span(x as f32 + part)),
            false => [Some((section[first].y, section[last].y)); ACROSS_PIXEL.len()],
        };
        let (edge, opacity) = (Edge::of(spans), (255.0 * self.opacity) as u8);

        let wander = grain.map_or(0.0, |grain| grain.wander(middle));
        let (mut y, mut next_colour) = (edge.rows.start, self.colour(middle, &seen[0]));
        for (index, [from, to]) in seen.windows(2).map(|pair| [pair[0], pair[1]]).enumerate() {
            let colour = mem::replace(&mut next_colour, self.colour(middle, &to));
            let end = if index + 2 == seen.len() { edge.rows.end } else { to.y.round() as i32 };
            let share = |row: i32| {
                ((row as f32 + 0.5 - from.y) / (to.y - from.y).max(0.01)).clamp(0.0, 1.0)
            };
            let ends = [y, end - 1].map(|row| colour.mixed(next_colour, share(row)));
            bitmap.gradient(x, y..end, ends, opacity);
            if let Some(grain) = grain {
                let [first, last] = [from, to].map(|at| at.forward - 2.6 * at.height);
                for (row, pixel) in (y..end).zip(bitmap.column(x, y)) {
                    let shade =
                        (256.0 * grain.shade(first + (last - first) * share(row), wander)) as u32;
                    pixel[..3]
                        .iter_mut()
                        .for_each(|part| *part = (u32::from(*part) * shade / 256).min(255) as u8);
                }
            }
            y = y.max(end);
        }
        for rows in edge.partly_covered() {
            for (row, [.., alpha]) in rows.clone().zip(bitmap.column(x, rows.start)) {
                *alpha = (f32::from(opacity) * edge.coverage(row)) as u8;
            }
        }
    }
}

/// Where the outline crosses a column.
struct Edge {
    spans: [Option<(f32, f32)>; ACROSS_PIXEL.len()],
    /// The rows that the solid touches, and those that it fills.
    rows: Range<i32>,
    filled: Range<i32>,
}

impl Edge {
    fn of(spans: [Option<(f32, f32)>; ACROSS_PIXEL.len()]) -> Self {
        let widest = spans.into_iter().flatten().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let narrowest = spans
            .into_iter()
            .map(Option::unwrap_or_default)
            .reduce(|a, b| (a.0.max(b.0), a.1.min(b.1)));
        let [(top, bottom), (inner_top, inner_bottom)] =
            [widest, narrowest].map(Option::unwrap_or_default);
        Self {
            spans,
            rows: top.floor() as i32..bottom.ceil() as i32,
            filled: inner_top.ceil() as i32..inner_bottom.floor() as i32,
        }
    }

    fn partly_covered(&self) -> [Range<i32>; 2] {
        if self.filled.is_empty() {
            return [self.rows.clone(), 0..0];
        }
        [self.rows.start..self.filled.start, self.filled.end..self.rows.end]
    }

    fn coverage(&self, row: i32) -> f32 {
        let y = row as f32;
        let overlap = |(top, bottom): (f32, f32)| (bottom.min(y + 1.0) - top.max(y)).max(0.0);
        self.spans.into_iter().flatten().map(overlap).sum::<f32>() / self.spans.len() as f32
    }
}

impl Image for Solid {
    fn bounds(&self) -> PixelRect {
        let depth = self.radius * self.tilt;
        PixelRect::around(self.stretch + self.radius, -self.thickness - depth, depth)
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        // A ring must be some pixels tall on the top, which is seen so flat.
        let ring_width = (1.6 * self.radius.sqrt()).max(3.5 / self.tilt);
        let grain = self.material.grain.map(|piece| Grain::new(piece, ring_width));
        let bounds = bitmap.bounds();
        for x in bounds.left..bounds.right {
            self.paint_column(bitmap, x, grain.as_ref());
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
