use std::ops::Range;

use super::{Image, PixelRect};
use crate::settings::Rgb;

/// The pixels of an image: red, green, blue and opacity, row by row. Places are counted from the
/// image's anchor.
pub struct Bitmap {
    bounds: PixelRect,
    pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    pub fn of(image: &dyn Image) -> Self {
        let bounds = image.bounds();
        let mut bitmap = Self { bounds, pixels: vec![[0; 4]; bounds.area()] };
        image.paint(&mut bitmap);
        bitmap
    }

    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// The pixels of a column, from a row downwards.
    pub fn column(&mut self, x: i32, from_y: i32) -> impl Iterator<Item = &mut [u8; 4]> {
        let PixelRect { left, top, .. } = self.bounds;
        let width = self.bounds.width();
        let first = ((from_y - top).max(0) * width + x - left) as usize;
        self.pixels.get_mut(first..).unwrap_or_default().iter_mut().step_by(width as usize)
    }

    /// Fills some rows of a column with a blend from the first colour to the last. Most pixels are
    /// painted here, so it counts in whole numbers.
    pub fn gradient(
        &mut self,
        x: i32,
        rows: Range<i32>,
        [Rgb(first), Rgb(last)]: [Rgb; 2],
        opacity: u8,
    ) {
        const ONE: i32 = 1 << 16;
        let steps = (rows.len() as i32 - 1).max(1);
        let step = [0, 1, 2].map(|i| (i32::from(last[i]) - i32::from(first[i])) * ONE / steps);
        let mut colour = first.map(|part| i32::from(part) * ONE + ONE / 2);
        for pixel in self.column(x, rows.start).take(rows.len()) {
            let [red, green, blue] = colour.map(|part| (part >> 16) as u8);
            *pixel = [red, green, blue, opacity];
            colour = [0, 1, 2].map(|i| colour[i] + step[i]);
        }
    }

    /// Sets each pixel to what `paint` says for its middle: a colour, and an opacity from 0 to 1.
    pub fn fill(&mut self, paint: impl Fn(f32, f32) -> (Rgb, f32)) {
        self.change(self.bounds, |pixel, x, y| {
            if let (Rgb([red, green, blue]), opacity @ 0.001..) = paint(x, y) {
                *pixel = [red, green, blue, (opacity * 255.0 + 0.5) as u8];
            }
        });
    }

    /// Mixes a colour into what has been painted in an area, by the share that `share` gives for
    /// the middle of each pixel. No pixel's opacity changes.
    pub fn tint(&mut self, area: PixelRect, colour: Rgb, share: impl Fn(f32, f32) -> f32) {
        self.change(area, |[painted @ .., opacity], x, y| {
            if let (1.., share @ 0.001..) = (*opacity, share(x, y)) {
                *painted = Rgb(*painted).mixed(colour, share).0;
            }
        });
    }

    /// Adds to a shape of one colour. Where its parts overlap, the more opaque one counts.
    pub fn cover(&mut self, area: PixelRect, colour: Rgb, opacity: impl Fn(f32, f32) -> f32) {
        self.change(area, |[painted @ .., old], x, y| {
            (*painted, *old) = (colour.0, (*old).max((opacity(x, y) * 255.0 + 0.5) as u8));
        });
    }

    fn change(&mut self, area: PixelRect, change: impl Fn(&mut [u8; 4], f32, f32)) {
        let (area, bounds) = (area.intersection(self.bounds), self.bounds);
        for y in (area.top..area.bottom).filter(|_| area.width() > 0) {
            let first = ((y - bounds.top) * bounds.width() + area.left - bounds.left) as usize;
            for (x, pixel) in (area.left..area.right).zip(&mut self.pixels[first..]) {
                change(pixel, x as f32 + 0.5, y as f32 + 0.5);
            }
        }
    }
}

/// The share of a pixel that a shape covers, if the pixel's middle is this far outside its edge.
pub fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

/// About how far a point is outside an ellipse around the origin. It is negative inside.
pub fn ellipse_distance(x: f32, y: f32, across: f32, down: f32) -> f32 {
    let out = (x / across).hypot(y / down);
    let steepness = (x / (across * across)).hypot(y / (down * down));
    if steepness > 0.0 { out * (out - 1.0) / steepness } else { -down.min(across) }
}

/// The square of how far a point is from the straight line between two others.
pub fn squared_line_distance(x: f32, y: f32, [[x1, y1], [x2, y2]]: [[f32; 2]; 2]) -> f32 {
    let ([x, y], [across, down]) = ([x - x1, y - y1], [x2 - x1, y2 - y1]);
    let squared_length = (across * across + down * down).max(f32::EPSILON);
    let along = ((x * across + y * down) / squared_length).clamp(0.0, 1.0);
    (x - along * across).powi(2) + (y - along * down).powi(2)
}
