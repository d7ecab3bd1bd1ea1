//! Shortest solutions. Only four pegs need a search. No I/O, no threads.

mod daily;
mod distance;
mod frame_stewart;
mod hint;
mod iterative;
mod itinerary;
mod leg;
#[cfg(test)]
mod level_tests;
mod limited;
mod listing;
mod map;
mod method;
mod placement;
mod plan;
mod recursion;
mod sequence;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod transfer;
mod twins;

pub use daily::daily;
pub use distance::Distance;
pub use hint::Hint;
pub use iterative::Pair;
pub use listing::Listing;
pub use map::{Dot, Map};
pub use method::Solver;
pub use recursion::{Phase, RecursiveCall};
pub use sequence::Sequence;
pub use split::{SplitStep, SplitTask};
pub use transfer::Transfer;
