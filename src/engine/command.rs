use crate::game::Stepped;
use crate::puzzle::{Move, MoveCount, Puzzle, Refusal, Route, Setup, Size};
use crate::solver::Hint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Route),
    Undo,
    Redo,
    Restart,
    /// To the position after that many moves, or to the end.
    Seek(MoveCount),
    Hint,
    /// Lays the solver's moves out ahead, to be sought along.
    Solve,
    /// An explanation of the position is being shown.
    Explain,
    /// Parks this game and takes up another.
    Open(Wanted),
    /// Drops this game for a new one, so that watching for ever takes no more memory.
    Replace(Setup),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Moved(Move),
    Refused(Refusal),
    /// None if there was nothing to undo.
    Undid(Option<Stepped>),
    Redid(Option<Stepped>),
    Restarted,
    /// None at the goal.
    Hinted(Option<Hint>),
    Opened,
    Done,
    /// Nothing has changed. It can be asked again when the search has finished.
    NeedsSearch,
}

/// Which game to open. One that is unfinished is resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The game that was on the board, or after a win the next.
    LeftOff,
    /// The unfinished game that was played last, or else the usual first one.
    Latest,
    /// The puzzle's own ends; for a scramble, with any seed.
    Standard(&'static Puzzle, Size),
    /// The game that was left at this size, even one with ends of its own.
    OfSize(&'static Puzzle, Size),
    Exactly(Setup),
}

impl Outcome {
    /// Whether another attempt is now on the board.
    pub fn changes_attempt(self) -> bool {
        matches!(
            self,
            Self::Restarted
                | Self::Opened
                | Self::Undid(Some(Stepped::Restart))
                | Self::Redid(Some(Stepped::Restart))
        )
    }
}
