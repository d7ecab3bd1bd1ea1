//! A screen lays itself out as a [`Page`] of sprites. Only the sprites that differ from the last
//! page's are drawn again, so a frame costs what moves and not what the window holds.

mod blocks;
mod buffer;
mod cache;
mod page;

pub use blocks::{Coverage, FULL, RoundedRect, RowSpans, lower_block};
pub use buffer::ClippedBuffer;
pub use cache::ScreenCache;
pub use page::{Click, Page, Sprite};
