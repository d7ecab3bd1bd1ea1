//! Images, and where a frame shows them.

use std::ops::Range;
use std::sync::Arc;

use ratatui::layout::Rect;

use super::Bitmap;

/// The size of a character cell in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize {
    pub width: u16,
    pub height: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

/// The right and the bottom are the first pixels beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

/// Something that is painted once, and from then on only placed. An image holds all that decides
/// its look, so two that hash alike look alike.
pub trait Image: Send + Sync {
    /// The pixels that it takes, counted from its anchor: the point by which it is placed.
    fn bounds(&self) -> PixelRect;

    fn paint(&self, bitmap: &mut Bitmap);
}

/// Tells an image from those that look different.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ImageKey(pub(super) u64);

/// An image in a frame. Its places are counted from the window's top left corner.
pub struct PlacedImage {
    pub key: ImageKey,
    pub image: Arc<dyn Image>,
    pub bounds: PixelRect,
    /// The part of the bounds that may show.
    pub(super) shown: PixelRect,
    /// An image of a higher layer is in front.
    pub layer: u16,
}

impl PlacedImage {
    /// Leaves out all but these rows of the window's pixels.
    pub fn crop(&mut self, rows: Range<i32>) {
        self.shown =
            self.shown.intersection(PixelRect { top: rows.start, bottom: rows.end, ..self.shown });
    }
}

impl CellSize {
    pub fn pixels_of(self, cells: Rect) -> PixelRect {
        let [left, right] =
            [cells.left(), cells.right()].map(|x| i32::from(x) * i32::from(self.width));
        let [top, bottom] =
            [cells.top(), cells.bottom()].map(|y| i32::from(y) * i32::from(self.height));
        PixelRect { left, top, right, bottom }
    }
}

impl PixelRect {
    /// The pixels that reach `across` to either side of the anchor, and from `top` to `bottom`.
    pub fn around(across: f32, top: f32, bottom: f32) -> Self {
        let right = across.ceil() as i32;
        Self { left: -right, top: top.floor() as i32, right, bottom: bottom.ceil() as i32 }
    }

    pub fn width(self) -> i32 {
        (self.right - self.left).max(0)
    }

    pub fn height(self) -> i32 {
        (self.bottom - self.top).max(0)
    }

    pub fn area(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    pub fn moved(self, Pixel { x, y }: Pixel) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// What is left above, beside and below a hole. Any of the four parts may be empty.
    pub(super) fn without(self, hole: Self) -> [Self; 4] {
        let hole = self.intersection(hole);
        if hole.area() == 0 {
            return [self, hole, hole, hole];
        }
        [
            Self { bottom: hole.top, ..self },
            Self { left: self.left, right: hole.left, ..hole },
            Self { left: hole.right, right: self.right, ..hole },
            Self { top: hole.bottom, ..self },
        ]
    }
}
