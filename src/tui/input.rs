use crate::keys::Key;

/// A cell of the window, by its column and row.
pub type Spot = ratatui::layout::Position;

/// The columns and rows of the window.
pub type Window = ratatui::layout::Size;

/// Everything that the player can do to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Press(Spot),
    Drag(Spot),
    Release(Spot),
    WheelUp,
    WheelDown,
    Resize(Window),
}
