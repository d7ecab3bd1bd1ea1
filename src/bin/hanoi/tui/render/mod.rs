//! What drawing needs beyond ratatui: the buttons and images of a frame, and cells and
//! their halves.

mod bitmap;
mod buttons_and_images;
mod cell;
mod halves;
mod image;
mod words;

pub use bitmap::{Bitmap, coverage, ellipse_distance, squared_line_distance};
pub use buttons_and_images::{ButtonsAndImages, Click};
pub use cell::{fill, put};
#[cfg(test)]
pub use halves::halves_of;
pub use halves::{dot, paint};
pub use image::{CellSize, Image, ImageKey, Pixel, PixelRect, PlacedImage};
pub use words::erase_words;
