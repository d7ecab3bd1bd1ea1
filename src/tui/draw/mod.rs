//! A screen lays itself out as a [`Page`] of sprites. Only those that differ from the last page's
//! are drawn again, so a frame costs what moves and not what the window holds.

mod bands;
mod bitmap;
mod blocks;
mod page;
mod shown;
mod surface;
mod text;

pub use bands::{cut_bottom, cut_top, row};
pub use bitmap::{Bitmap, Scale};
pub use blocks::{Coverage, FULL, Pill, PillRow, lower_block};
pub use page::{Align, Page, Sprite};
pub use shown::Shown;
pub use surface::Surface;
pub use text::{Click, Piece, Pieces, button, fitted, joined, size_buttons, stars, width, wrapped};
