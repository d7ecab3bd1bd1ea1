use crate::puzzle::{MoveCount, Peg, Puzzle};
use crate::store::Pace;

/// What a key or a button asks for. The arrows, Enter and Escape depend on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Peg(Peg),
    Between(Peg, Peg),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Space,
    Escape,
    Undo,
    Redo,
    Restart,
    MoreDisks,
    FewerDisks,
    ToggleSolver,
    Solve(Pace),
    Slower,
    Faster,
    Back,
    Forward,
    First,
    Last,
    AskMoveNumber,
    Seek(MoveCount),
    BackToMistake,
    Hint,
    Explain,
    Menu,
    Select(&'static Puzzle),
    Theme,
    Help,
    Request(Request),
}

/// What only the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
}
