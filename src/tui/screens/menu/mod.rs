//! All that has been achieved, and what there is to play next.

mod detail;
mod list;
mod row;
mod screen;

pub use screen::Menu;
