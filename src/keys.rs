//! Keys, the actions that they ask for, and the table that joins the two. No I/O.

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use self::Key::{Char, Ctrl};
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
    Backspace,
    Delete,
    Insert,
}

const NAMED: [(&str, Key); 15] = [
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
            named => write!(f, "{named:?}"),
        }
    }
}

/// Each action with its name in the settings and its keys. The first key is the one that is
/// shown. The others are for AZERTY, for a missed Shift and for a presenter's clicker.
const DEFAULTS: &[(Action, &str, &[Key])] = &[
    (Action::Peg(Peg::FIRST), "peg-1", &[Char('1'), Char('&')]),
    (Action::Peg(Peg::SECOND), "peg-2", &[Char('2'), Char('é')]),
    (Action::Peg(Peg::THIRD), "peg-3", &[Char('3'), Char('"')]),
    (Action::Peg(Peg::FOURTH), "peg-4", &[Char('4'), Char('\'')]),
    (Action::Between(Peg::FIRST, Peg::SECOND), "move-1-2", &[Char('z')]),
    (Action::Between(Peg::FIRST, Peg::THIRD), "move-1-3", &[Char('x')]),
    (Action::Between(Peg::SECOND, Peg::THIRD), "move-2-3", &[Char('c')]),
    (Action::Left, "left", &[Key::Left]),
    (Action::Right, "right", &[Key::Right]),
    (Action::Up, "up", &[Key::Up]),
    (Action::Down, "down", &[Key::Down]),
    (Action::Enter, "enter", &[Key::Enter]),
    (Action::Space, "space", &[Char(' ')]),
    (Action::Escape, "cancel", &[Key::Esc]),
    (Action::Undo, "undo", &[Char('u')]),
    (Action::Redo, "redo", &[Char('r')]),
    (Action::Restart, "restart", &[Char('n')]),
    (Action::MoreDisks, "more", &[Char('+'), Char('=')]),
    (Action::FewerDisks, "fewer", &[Char('-'), Char('_')]),
    (Action::ToggleSolver, "solve", &[Char('a')]),
    (Action::Solve(Pace::Slow), "slow", &[Char('s')]),
    (Action::Solve(Pace::Fast), "fast", &[Char('f')]),
    (Action::Slower, "slower", &[Char('<')]),
    (Action::Faster, "faster", &[Char('>')]),
    (Action::Back, "back", &[Char(','), Key::PageUp]),
    (Action::Forward, "forward", &[Char('.'), Key::PageDown]),
    (Action::First, "first", &[Key::Home]),
    (Action::Last, "last", &[Key::End]),
    (Action::AskMoveNumber, "go-to", &[Char('g')]),
    (Action::BackToMistake, "retry", &[Char('b')]),
    (Action::Hint, "hint", &[Char('h')]),
    (Action::Explain, "explain", &[Char('e')]),
    (Action::Menu, "menu", &[Char('m')]),
    (Action::Theme, "theme", &[Char('t')]),
    (Action::Help, "help", &[Char('?')]),
    (Action::Request(Request::Repaint), "repaint", &[Ctrl('l')]),
    (Action::Request(Request::Suspend), "suspend", &[Ctrl('z')]),
    (Action::Request(Request::Quit), "quit", &[Char('q'), Ctrl('c')]),
];

/// No key is in it twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<(Key, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let pairs = |&(action, _, keys): &'static (_, _, &[Key])| {
            keys.iter().map(move |&key| (key, action))
        };
        Self(DEFAULTS.iter().flat_map(pairs).collect())
    }
}

/// The keys that the settings give, as they are read.
#[derive(Default)]
pub struct Rebinding {
    given: Vec<(Key, Action)>,
    actions: Vec<Action>,
}

/// What is wrong with a line of the settings.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BindingError {
    #[error("names no action. Other settings go above [keys]; the actions are {}", DEFAULTS.iter().map(|&(_, name, _)| name).collect::<Vec<_>>().join(", "))]
    UnknownAction,
    #[error(
        "gives the key {0}, which {1} has already. Keep it for one of the two (case does not tell keys apart)"
    )]
    Clash(Key, &'static str),
    #[error("gives Ctrl-C, which always quits. Choose another key")]
    Reserved,
}

const ALWAYS: (Key, Action) = (Ctrl('c'), Action::Request(Request::Quit));

impl Rebinding {
    /// In place of the action's own keys.
    pub fn bind(&mut self, action: Action, keys: &[Key]) -> Result<(), BindingError> {
        self.actions.push(action);
        for &key in keys {
            match self.given.iter().find(|&&(given, _)| given == key) {
                _ if key == ALWAYS.0 && action != ALWAYS.1 => return Err(BindingError::Reserved),
                Some(&(_, other)) if other != action => {
                    let name = DEFAULTS
                        .iter()
                        .find(|&&(known, ..)| known == other)
                        .map_or("", |entry| entry.1);
                    return Err(BindingError::Clash(key, name));
                }
                Some(_) => {}
                None => self.given.push((key, action)),
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Keymap {
        let Keymap(mut kept) = Keymap::default();
        kept.retain(|&(key, action)| {
            let is_taken = self.given.iter().any(|&(given, _)| given == key);
            !is_taken && (!self.actions.contains(&action) || (key, action) == ALWAYS)
        });
        Keymap([self.given, kept].concat())
    }
}

impl Keymap {
    pub fn action_named(name: &str) -> Result<Action, BindingError> {
        let entry = DEFAULTS.iter().find(|&&(_, known, _)| known == name);
        entry.map(|&(action, ..)| action).ok_or(BindingError::UnknownAction)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        // Neither Shift nor Caps Lock should get in the way.
        let key = match key {
            Char(letter) => Char(letter.to_lowercase().next()?),
            Ctrl(letter) => Ctrl(letter.to_ascii_lowercase()),
            other => other,
        };
        self.0.iter().find(|&&(bound, _)| bound == key).map(|&(_, action)| action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |&&(_, bound)| bound == action).map(|&(key, _)| key)
    }

    /// The one to show.
    pub fn key(&self, action: Action) -> Option<Key> {
        self.keys(action).next()
    }

    #[cfg(test)]
    pub fn all_keys(&self) -> Vec<Key> {
        self.0.iter().map(|&(key, _)| key).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice() {
        let keymap = Keymap::default();
        assert!(keymap.0.iter().all(|&(key, action)| keymap.action(key) == Some(action)));
    }
}
