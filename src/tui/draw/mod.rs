//! A screen lays itself out as a [`Page`] of sprites. Only those that differ from the last page's
//! are drawn again, so a frame costs what moves and not what the window holds.

mod bands;
mod blocks;
mod page;
mod shown;
mod surface;
mod text;

pub use bands::{cut_bottom, cut_top, row};
pub use blocks::{FULL, Pill};
pub use page::{Align, Page, Sprite};
pub use shown::Shown;
pub use surface::Surface;
pub use text::{Click, Piece, Pieces, button, fitted, joined, size_buttons, width, wrapped};
