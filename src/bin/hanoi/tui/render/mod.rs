//! A screen lays itself out as a [`Page`] of sprites. Only the sprites that differ from the last
//! page's are drawn again, so a frame costs what moves and not what the window holds. A board in
//! pixels is made of [`Image`]s, which lie above all the sprites.

mod bitmap;
mod buffer;
mod cache;
mod image;
mod page;
mod row;

pub use bitmap::{Bitmap, coverage, ellipse_distance, squared_line_distance};
pub use buffer::{CellPart, ClippedBuffer};
pub use cache::ScreenCache;
pub use image::{CellSize, Image, ImageKey, Pixel, PixelRect, PlacedImage};
pub use page::{Click, Page, Sprite};
