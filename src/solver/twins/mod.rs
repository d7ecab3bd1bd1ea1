//! The shortest way between two positions with twins. `docs/puzzles.md` explains the method.

mod choices;
mod costs;
mod paths;
mod plan;

pub use costs::distance;
pub use plan::{STEPPED, legs, step_by_step};
