//! The board, with all that surrounds it. Playing and watching are this one screen.

mod actions;
mod animation;
mod buttons;
mod hand;
mod header;
mod input;
mod invitation;
mod message;
mod page;
mod playback;
mod playlist;
mod regions;
mod remarks;
mod speed;
mod state;
mod time;
mod timeline;

pub use playback::{Show, Start};
pub use playlist::Playlist;
pub use speed::Speed;
pub use state::Play;
