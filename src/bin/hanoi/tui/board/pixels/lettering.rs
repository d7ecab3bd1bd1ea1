//! The digits and the few signs that are painted, as strokes of a round pen.

use crate::settings::Rgb;
use crate::tui::render::{Bitmap, Image, PixelRect, coverage, squared_line_distance};

/// A sign is drawn in a box that is 6 wide and 10 tall, with its origin at the top left.
const BOX: [f32; 2] = [6.0, 10.0];
const ADVANCE: f32 = 8.8;
const PEN_RADIUS: f32 = 1.08;

#[derive(Clone, Copy)]
enum Stroke {
    /// Straight lines through these points.
    Lines(&'static [[f32; 2]]),
    /// Part of an ellipse: its middle, its radii, and two angles, clockwise in degrees from the right.
    Arc([f32; 2], [f32; 2], [f32; 2]),
}

#[rustfmt::skip]
fn strokes(sign: char) -> &'static [Stroke] {
    use Stroke::{Arc, Lines};
    match sign {
        '0' => &[Arc([3.0, 5.0], [3.0, 5.0], [0.0, 360.0])],
        '1' => &[Lines(&[[1.0, 2.0], [3.6, 0.0], [3.6, 10.0]])],
        '2' => &[Arc([3.0, 2.8], [2.8, 2.8], [195.0, 400.0]), Lines(&[[5.15, 4.6], [0.2, 10.0], [6.0, 10.0]])],
        '3' => &[Arc([2.8, 2.35], [2.7, 2.35], [205.0, 450.0]), Arc([2.8, 7.35], [3.0, 2.65], [270.0, 515.0])],
        '4' => &[Lines(&[[4.6, 10.0], [4.6, 0.0], [-0.2, 7.2], [6.3, 7.2]])],
        '5' => &[Lines(&[[5.4, 0.0], [1.0, 0.0], [0.6, 4.6]]), Arc([2.7, 6.85], [3.2, 3.15], [228.0, 503.0])],
        '6' => &[Arc([3.0, 6.9], [3.0, 3.1], [0.0, 360.0]), Arc([4.4, 6.4], [4.4, 6.4], [175.0, 275.0])],
        '7' => &[Lines(&[[0.0, 0.0], [6.0, 0.0], [2.0, 10.0]])],
        '8' => &[Arc([3.0, 2.35], [2.55, 2.35], [0.0, 360.0]), Arc([3.0, 7.35], [3.0, 2.65], [0.0, 360.0])],
        '9' => &[Arc([3.0, 3.1], [3.0, 3.1], [0.0, 360.0]), Arc([1.6, 3.6], [4.4, 6.4], [-5.0, 95.0])],
        'r' => &[Lines(&[[1.0, 3.4], [1.0, 10.0]]), Arc([4.2, 6.6], [3.2, 3.2], [180.0, 285.0])],
        'g' => &[Arc([2.7, 5.8], [2.6, 2.7], [0.0, 360.0]), Lines(&[[5.4, 3.2], [5.4, 9.6]]), Arc([2.8, 9.6], [2.6, 2.2], [0.0, 140.0])],
        '✓' => &[Lines(&[[0.0, 6.0], [2.2, 8.8], [6.4, 2.0]])],
        '▶' => &[Lines(&[[0.5, 1.5], [5.5, 5.0], [0.5, 8.5], [0.5, 1.5]]), Lines(&[[1.8, 3.5], [3.6, 5.0], [1.8, 6.5], [1.8, 3.5]])],
        '◀' => &[Lines(&[[5.5, 1.5], [0.5, 5.0], [5.5, 8.5], [5.5, 1.5]]), Lines(&[[4.2, 3.5], [2.4, 5.0], [4.2, 6.5], [4.2, 3.5]])],
        _ => &[],
    }
}

impl Stroke {
    fn points(self) -> Vec<[f32; 2]> {
        match self {
            Self::Lines(points) => points.to_vec(),
            Self::Arc([x, y], [across, down], [from, to]) => {
                let angles = (0..=20_u8).map(|step| from + (to - from) * f32::from(step) / 20.0);
                let turns = angles.map(|angle| angle.to_radians().sin_cos());
                turns.map(|(sine, cosine)| [x + across * cosine, y + down * sine]).collect()
            }
        }
    }
}

/// A few signs in a row. Places are counted in pixels from their middle.
pub struct Lettering {
    segments: Vec<[[f32; 2]; 2]>,
    pen_radius: f32,
    bounds: PixelRect,
}

impl Lettering {
    /// `height` is that of a digit.
    pub fn new(text: &str, height: f32) -> Self {
        let scale = height / (BOX[1] + 2.0 * PEN_RADIUS);
        let mut segments = Vec::new();
        let first = -(ADVANCE * (text.chars().count() as f32 - 1.0) + BOX[0]) / 2.0;
        for (index, sign) in text.chars().enumerate() {
            let left = first + ADVANCE * index as f32;
            let place = |[x, y]: [f32; 2]| [(left + x) * scale, (y - BOX[1] / 2.0) * scale];
            for points in strokes(sign).iter().map(|stroke| stroke.points()) {
                segments.extend(points.windows(2).map(|ends| [place(ends[0]), place(ends[1])]));
            }
        }
        Self { segments, pen_radius: PEN_RADIUS * scale, bounds: bounds_of(text, height) }
    }

    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }

    /// The share of the pixel with this middle that the pen has covered.
    pub fn coverage(&self, x: f32, y: f32) -> f32 {
        let distances = self.segments.iter().map(|&ends| squared_line_distance(x, y, ends));
        let nearest = distances.fold(f32::MAX, f32::min);
        coverage(nearest.sqrt() - self.pen_radius)
    }
}

/// There is room below for the tail of a g.
fn bounds_of(text: &str, height: f32) -> PixelRect {
    let width = text.chars().count() as f32 * ADVANCE * height / (BOX[1] + 2.0 * PEN_RADIUS);
    PixelRect::around(width / 2.0 + 1.0, -0.5 * height - 1.0, 0.7 * height + 1.0)
}

/// Signs that stand by themselves. The anchor is their middle.
#[derive(Hash)]
pub struct Sign {
    pub text: String,
    pub height: u16,
    pub colour: Rgb,
}

impl Image for Sign {
    fn bounds(&self) -> PixelRect {
        bounds_of(&self.text, self.height.into())
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        let lettering = Lettering::new(&self.text, self.height.into());
        bitmap.fill(|x, y| (self.colour, lettering.coverage(x, y)));
    }
}
