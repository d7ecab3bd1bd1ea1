//! The arrow of a move, as an image.

use std::ops::Range;

use super::measures::SIGNS;
use crate::settings::Rgb;
use crate::tui::render::{Bitmap, ButtonsAndImages, CellSize, Image, Pixel, PixelRect, coverage};

/// The anchor is the tip. Lengths are in pixels.
#[derive(Hash)]
struct Arrow {
    /// How far to the right of the tip the tail is.
    tail: i32,
    height: i32,
    width: i32,
    colour: Rgb,
}

/// Draws an arrow from one column to another, within some rows.
pub fn draw(
    state: &mut ButtonsAndImages,
    cell: CellSize,
    columns: [u16; 2],
    rows: Range<u16>,
    colour: Rgb,
) {
    let [width, row] = [cell.width, cell.height].map(i32::from);
    let [from, to] = columns.map(|column| (i32::from(column) * 2 + 1) * width / 2 + width % 2);
    let height = (rows.len() as i32 * row - 2).min(row * 8 / 5);
    let arrow = Arrow { tail: from - to, height, width: (height / 4).max(3), colour };
    state.image(arrow, Pixel { x: to, y: i32::from(rows.end) * row - 1 }, SIGNS);
}

impl Image for Arrow {
    fn bounds(&self) -> PixelRect {
        let reach = 2 * self.width;
        let (left, right) = (self.tail.min(0) - reach, self.tail.max(0) + reach);
        PixelRect { left, top: -self.height, right, bottom: 0 }
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        let [tail, height, width] =
            [self.tail, self.height, self.width].map(|length| length as f32);
        let (head, corner) = (0.55 * height, (0.45 * height - width / 2.0).max(width / 2.0));
        bitmap.fill(|x, y| {
            // The shaft is the upper edge of a box with round corners, cut off at the head and the tail.
            let beside = ((x - tail / 2.0).abs() - tail.abs() / 2.0 + corner).max(0.0);
            let above = (width / 2.0 - height + corner - y).max(0.0);
            let end = if x.abs() < (x - tail).abs() { 1.0 - head } else { -0.25 * height };
            let shaft = ((beside.hypot(above) - corner).abs() - width / 2.0).max(y - end);
            let tip = (0.75 * (x.abs() + 0.85 * y)).max(-head - y);
            (self.colour, coverage(shaft.min(tip)))
        });
    }
}
