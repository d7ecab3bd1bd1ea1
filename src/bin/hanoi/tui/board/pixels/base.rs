//! The base, in strips, so that in a large window several threads can paint it.

use super::solid::Solid;
use crate::tui::render::{Bitmap, ButtonsAndImages, Image, Pixel, PixelRect};

const STRIP_WIDTH: i32 = 512;

/// Some columns of the base. The anchor is the base's own.
#[derive(Hash)]
struct Strip {
    base: Solid,
    left: i32,
}

impl Image for Strip {
    fn bounds(&self) -> PixelRect {
        let whole = self.base.bounds();
        PixelRect { left: self.left, right: whole.right.min(self.left + STRIP_WIDTH), ..whole }
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        self.base.paint(bitmap);
    }
}

pub fn draw(state: &mut ButtonsAndImages, base: Solid, at: Pixel, layer: u16) {
    let (bounds, stretch) = (base.bounds(), base.stretch as i32);
    for left in (bounds.left..bounds.right).step_by(STRIP_WIDTH as usize) {
        // Without a grain, one image serves for all the strips between the round ends.
        let is_like_others =
            base.material.grain.is_none() && (-stretch..=stretch - STRIP_WIDTH).contains(&left);
        let painted = if is_like_others { -stretch } else { left };
        state.image(Strip { base, left: painted }, Pixel { x: at.x + left - painted, ..at }, layer);
    }
}
