//! A screen lays itself out as a [`Page`] of sprites. Only the sprites that differ from the last
//! page's are drawn again, so a frame costs what moves and not what the window holds.

mod buffer;
mod cache;
mod page;

pub use buffer::{ClippedBuffer, Part};
pub use cache::ScreenCache;
pub use page::{Click, Page, Sprite};
