//! The panel of `e`: explanations in words, the call tree, and the map.

mod call_tree;
mod chart;
mod map;
mod panel;
mod prose;
mod trail;

pub use panel::{Panel, cut_room};
