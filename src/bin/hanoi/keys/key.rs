//! A key, and its name in the settings and on the screen.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Function(u8),
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
}

const NAMED: [(&str, Key); 16] = [
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("home", Key::Home),
    ("end", Key::End),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
    ("enter", Key::Enter),
    ("space", Key::Char(' ')),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("backtab", Key::BackTab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("insert", Key::Insert),
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("A key is one character, ctrl- and a letter but h, i, j or m, f1 to f12, or one of {}", NAMED.map(|(name, _)| name).join(", "))]
pub struct UnknownKey;

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let name = text.to_lowercase();
        match name.chars().collect::<Vec<_>>()[..] {
            [symbol] if !symbol.is_control() => Some(Self::Char(symbol)),
            // A terminal sends these as Backspace, Tab and Enter.
            ['c', 't', 'r', 'l', _, 'h' | 'i' | 'j' | 'm'] => None,
            ['c', 't', 'r', 'l', '-' | '+', letter @ 'a'..='z'] => Some(Self::Ctrl(letter)),
            ['f', ..] => {
                name[1..].parse().ok().filter(|n| (1..=12).contains(n)).map(Self::Function)
            }
            _ => {
                let name = name.replace(['-', '_', ' '], "").replace("escape", "esc");
                NAMED.into_iter().find(|&(known, _)| known == name).map(|(_, key)| key)
            }
        }
        .ok_or(UnknownKey)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(symbol) => write!(f, "{symbol}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::BackTab => f.write_str("⇧Tab"),
            named => write!(f, "{named:?}"),
        }
    }
}
