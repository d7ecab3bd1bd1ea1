//! Input, the footer, the help and the messages all read this table, so they can't disagree.

use super::Key::{self, Char, Ctrl};
use super::{Action, Pace, Request};
use crate::puzzle::Peg;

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
