use std::fmt;

use ratatui::layout::{Position as Cell, Size};

/// Everything that the player can do to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Press(Cell),
    Drag(Cell),
    Release(Cell),
    WheelUp,
    WheelDown,
    Resize(Size),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    Enter,
    Esc,
    Backspace,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(symbol) => write!(f, "{symbol}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Home | Self::End | Self::Enter | Self::Esc | Self::Backspace => {
                write!(f, "{self:?}")
            }
        }
    }
}
