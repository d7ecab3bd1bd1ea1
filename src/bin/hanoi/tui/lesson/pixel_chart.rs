//! The map's lines and marks as images, for a board in pixels.

use hanoi::puzzle::DiskSize;
use hanoi::solver::Dot;
use ratatui::layout::Rect;

use crate::settings::{Rgb, Theme};
use crate::tui::render::{
    Bitmap, ButtonsAndImages, CellSize, Image, Pixel, PixelRect, coverage, squared_line_distance,
};
use crate::tui::widgets::StarImage;

/// A way is cut into images of at least this many steps, so that a move changes only a small one.
const FEWEST_STEPS: usize = 16;

/// A long way gets longer images, so that it has about this many at most.
const MOST_IMAGES: usize = 64;

/// The layers of the ground, the two ways and the first mark.
const GROUND: u16 = 1;
const AHEAD: u16 = 2;
const BEHIND: u16 = 3;
const MARKS: u16 = 4;

#[derive(Clone, Copy)]
pub struct PixelChart {
    /// The box around the triangle's corners.
    corners: PixelRect,
    /// The steps from one corner to another.
    side: u16,
    mark_radius: u16,
}

/// Straight lines with round ends. The anchor is the window's corner.
#[derive(Hash)]
struct LinesImage {
    ends: Vec<[Pixel; 2]>,
    width: u16,
    colour: Rgb,
}

/// A ring around its anchor. Without a hole it is a dot.
#[derive(Hash)]
struct Ring {
    radius: u16,
    hole: u16,
    colour: Rgb,
}

impl PixelChart {
    pub fn new(area: Rect, depth: DiskSize, cell: CellSize) -> Self {
        let (mark_radius, room) = (cell.height * 2 / 5, cell.pixels_of(area));
        // The marks stand on the corners, and must keep off the text around them.
        let inset = i32::from(mark_radius);
        let corners = PixelRect {
            left: room.left + inset,
            top: room.top + inset,
            right: room.right - inset,
            bottom: room.bottom - inset,
        };
        Self { corners, side: (1 << depth) - 1, mark_radius }
    }

    pub fn draw_ground(&self, state: &mut ButtonsAndImages, steps: &[(Dot, Dot)], theme: &Theme) {
        let lines = self.lines(steps, 0.17, theme.text.unwrap_or(theme.frame));
        state.image(lines, Pixel { x: 0, y: 0 }, GROUND);
    }

    /// The way behind grows at its end and the way ahead shrinks at its start, so each is cut from
    /// its other end.
    pub fn draw_ways(
        &self,
        state: &mut ButtonsAndImages,
        [behind, ahead]: [&[(Dot, Dot)]; 2],
        theme: &Theme,
    ) {
        let steps_per_image =
            |way: &[_]| (way.len() / MOST_IMAGES).next_power_of_two().max(FEWEST_STEPS);
        let behind =
            behind.chunks(steps_per_image(behind)).map(|steps| (steps, theme.star, BEHIND));
        let ahead = ahead.rchunks(steps_per_image(ahead)).map(|steps| (steps, theme.accent, AHEAD));
        for (steps, colour, layer) in behind.chain(ahead) {
            state.image(self.lines(steps, 0.42, colour), Pixel { x: 0, y: 0 }, layer);
        }
    }

    pub fn draw_marks(
        &self,
        state: &mut ButtonsAndImages,
        [start, goal, here]: [Dot; 3],
        theme: &Theme,
    ) {
        let (large, radius) = (self.mark_radius, self.mark_radius * 3 / 4);
        let ring = Ring { radius, hole: radius * 2 / 3, colour: theme.text.unwrap_or(theme.muted) };
        state.image(ring, self.pixel(start), MARKS);
        let star = StarImage { radius: large, colour: theme.good, is_won: true };
        state.image(star, self.pixel(goal), MARKS + 1);
        state.image(Ring { radius, hole: 0, colour: theme.bad }, self.pixel(here), MARKS + 2);
    }

    /// `weight` is the lines' width as a share of a step.
    fn lines(&self, steps: &[(Dot, Dot)], weight: f32, colour: Rgb) -> LinesImage {
        let step = self.corners.width() as f32 / f32::from(self.side);
        let width = (weight * step.min(2.5 * f32::from(self.mark_radius))).round().max(1.0) as u16;
        let ends = steps.iter().map(|&(from, to)| [self.pixel(from), self.pixel(to)]).collect();
        LinesImage { ends, width, colour }
    }

    fn pixel(&self, Dot { along, up }: Dot) -> Pixel {
        let [along, up, side] = [along, up, self.side].map(i32::from);
        Pixel {
            x: self.corners.left + ((2 * along + up) * self.corners.width() + side) / (2 * side),
            y: self.corners.bottom - (2 * up * self.corners.height() + side) / (2 * side),
        }
    }
}

impl LinesImage {
    fn bounds_of(&self, [from, to]: [Pixel; 2]) -> PixelRect {
        let reach = i32::from(self.width) / 2 + 1;
        PixelRect {
            left: from.x.min(to.x) - reach,
            top: from.y.min(to.y) - reach,
            right: from.x.max(to.x) + reach,
            bottom: from.y.max(to.y) + reach,
        }
    }
}

impl Image for LinesImage {
    fn bounds(&self) -> PixelRect {
        let each = self.ends.iter().map(|&ends| self.bounds_of(ends));
        each.reduce(PixelRect::union).unwrap_or(PixelRect::around(1.0, 0.0, 1.0))
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        // A line of an odd width is sharp only along the middle of a row of pixels.
        let middle = f32::from(self.width % 2) / 2.0;
        for &ends in &self.ends {
            let line = ends.map(|Pixel { x, y }| [x as f32 + middle, y as f32 + middle]);
            bitmap.cover(self.bounds_of(ends), self.colour, |x, y| {
                coverage(squared_line_distance(x, y, line).sqrt() - f32::from(self.width) / 2.0)
            });
        }
    }
}

impl Image for Ring {
    fn bounds(&self) -> PixelRect {
        let radius = f32::from(self.radius);
        PixelRect::around(radius, -radius, radius)
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        let [radius, hole] = [self.radius, self.hole].map(f32::from);
        bitmap.fill(|x, y| (self.colour, coverage((x.hypot(y) - radius).max(hole - x.hypot(y)))));
    }
}
