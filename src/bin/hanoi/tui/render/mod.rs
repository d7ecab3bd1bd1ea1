//! What drawing needs beyond ratatui: the buttons and images of a frame, and cells and
//! their parts.

mod bitmap;
mod buttons_and_images;
mod cell;
mod image;
mod quarters;
mod words;

pub use bitmap::{Bitmap, coverage, ellipse_distance, squared_line_distance};
pub use buttons_and_images::{ButtonsAndImages, Click};
pub use cell::{CellPart, cover, fill, put};
pub use image::{CellSize, Image, ImageKey, Pixel, PixelRect, PlacedImage};
#[cfg(test)]
pub use quarters::quarters_of;
pub use quarters::{braille, paint};
pub use words::erase_words;
