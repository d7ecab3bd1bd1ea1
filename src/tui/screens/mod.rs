//! Each screen owns its state, handles its input and lays itself out.

mod context;
mod footer;
mod help;
mod lesson;
mod menu;
mod play;
mod result;

pub use context::{Context, Next, too_small};
pub use help::Help;
pub use menu::Menu;
pub use play::{Play, Playlist, Show, Speed, Start};
