//! The board: a [`Scene`] says what to show and a [`Geometry`] where. It knows of no screen.

mod confetti;
mod flight;
mod geometry;
mod heap;
mod legend;
mod scene;
mod widget;

pub use confetti::CELEBRATION;
pub use flight::{Course, Flight, Point};
pub use geometry::Geometry;
pub use legend::draw_goal_strip;
pub use scene::Scene;
pub use widget::{draw_aloft, draw_at_rest, draw_picture};
