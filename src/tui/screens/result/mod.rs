//! The card that a win is shown on, in the room that the disks have left free.

mod card;
mod facts;
mod graph;
mod room;
mod title;

pub use card::{Card, Reply};
pub use room::free_room;
