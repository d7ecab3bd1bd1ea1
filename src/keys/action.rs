use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::puzzle::Peg;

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
    BackToMistake,
    Hint,
    Explain,
    Menu,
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

/// The solver's two everyday speeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    #[default]
    Slow,
    Fast,
}
