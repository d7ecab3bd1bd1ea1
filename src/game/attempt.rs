use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{History, Segment, Splits};
use crate::puzzle::{GamePosition, MoveCount};

/// Everything from a start or restart up to the next restart.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub history: History,
    /// The move index at which the player is, or left the attempt.
    pub moves: MoveCount,
    pub position: GamePosition,
    pub clock: Duration,
    pub splits: Splits,
    pub marks: Marks,
}

/// What costs an attempt stars or its time. Marks are only ever added: undo clears none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The strongest help that was taken.
    pub help: Option<Help>,
    /// Whether a move was ever taken back.
    pub undone: bool,
    pub timing: Timing,
}

/// Kinds of help, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    Explanation,
    Hint,
    /// The files don't tell a move list from the solver.
    #[serde(rename = "solver", skip_deserializing)]
    MoveList,
    Solver,
}

/// Whether an attempt's time can enter the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Timing {
    #[default]
    Counts,
    /// The moves came from a script or faster than anyone plays, or the attempt was won before.
    Void,
}

impl Attempt {
    pub fn new(start: &GamePosition) -> Self {
        Self {
            history: History::default(),
            moves: 0,
            position: start.clone(),
            clock: Duration::ZERO,
            splits: Splits::default(),
            marks: Marks::default(),
        }
    }

    /// A win is in the records, and the solver's moves can be had again. So an attempt at the goal
    /// is worth going back to only if the solver finished what the player had begun.
    pub(super) fn is_worth_keeping(&self, goal: &GamePosition) -> bool {
        let is_player_moves = |(_, segment)| matches!(segment, &Segment::PlayerMoves(_));
        self.position != *goal
            || self.marks.help == Some(Help::Solver) && self.history.segments().any(is_player_moves)
    }
}
