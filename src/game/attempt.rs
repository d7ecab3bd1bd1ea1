use std::time::Duration;

use super::{History, Splits};
use crate::puzzle::{MoveCount, Position};

/// Everything from a start or restart up to the next restart.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub history: History,
    /// The place in the history at which the player is, or left it.
    pub moves: MoveCount,
    pub position: Position,
    pub clock: Duration,
    pub splits: Splits,
    pub timing: Timing,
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

/// Whether an attempt's time can enter the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Counts,
    /// It took moves from a script, or it has been won once already.
    Void,
}

impl Attempt {
    pub fn new(start: &Position) -> Self {
        Self {
            history: History::default(),
            moves: 0,
            position: start.clone(),
            clock: Duration::ZERO,
            splits: Splits::default(),
            timing: Timing::Counts,
            help: None,
            undone: false,
        }
    }
}
