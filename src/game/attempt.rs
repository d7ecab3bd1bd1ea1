use std::time::Duration;

use super::History;

/// Everything from a start or restart up to the next restart.
#[derive(Debug, Default)]
pub struct Attempt {
    pub history: History,
    pub clock: Duration,
    /// The strongest help that was had. Undo does not clear it.
    pub help: Option<Help>,
    /// Whether a move was ever taken back.
    pub undone: bool,
}

/// Kinds of help, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Explanation,
    Hint,
    MoveList,
    Solver,
}
