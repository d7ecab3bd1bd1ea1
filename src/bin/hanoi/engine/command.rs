//! What a front end asks of the engine, and the engine's answer.

use hanoi::game::{DeadEnd, Stepped};
use hanoi::puzzle::{Assumption, Move, MoveCount, Refusal, Route, Setup};
use hanoi::solver::Hint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Route),
    Undo,
    Redo,
    Restart,
    /// Goes to the position after that many moves, or to the end.
    Seek(MoveCount),
    /// In a riddle a tip counts as a hint, or after a win as a review.
    Tip,
    Hint,
    /// Puts the solver's moves ahead on the timeline, where `Seek` plays them.
    Solve,
    /// Marks the attempt as helped, because an explanation of the position is showing.
    Explain,
    /// Notes that better moves have been shown for a win. Playing on from there counts as helped.
    NoteReview,
    /// Puts this game aside and opens another. An unfinished game is resumed. A day's puzzle
    /// always opens for play, so it ends `watch`.
    Open(Setup),
    /// Drops this game for a new one, so that watching for ever takes no more memory.
    Replace(Setup),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Applied {
    pub outcome: Outcome,
    pub changed: Changed,
}

/// What there is to tell the player about a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Moved(Move),
    Refused(Refusal),
    /// None if there was nothing to undo.
    Undid(Option<Stepped>),
    Redid(Option<Stepped>),
    Restarted,
    /// The assumption to give up. None unless the game is a riddle with an idea.
    Tipped(Option<Assumption>),
    /// There is no hint at the goal.
    Hinted(Option<Hint>),
    /// A hint or the solver was asked for, and no moves reach the goal.
    DeadEnd(DeadEnd),
    Opened,
    Done,
}

/// How much of what is on the board a command has replaced. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Changed {
    Nothing,
    Position,
    Attempt,
    Game,
}
