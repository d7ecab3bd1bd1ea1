//! What drawing needs beyond ratatui: the buttons and images of a frame, and single cells.

mod bitmap;
mod cell;
mod extras;
mod image;

pub use bitmap::{Bitmap, coverage, ellipse_distance, squared_line_distance};
pub use cell::{CellPart, cover, fill, put};
pub use extras::{Click, Extras};
pub use image::{CellSize, Image, ImageKey, Pixel, PixelRect, PlacedImage};
