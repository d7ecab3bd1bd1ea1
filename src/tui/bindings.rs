//! The one table of keys. Input, the footer and the help all read it, so they can't disagree.

use super::action::{Action, Request};
use super::input::Key::{self, Char, Ctrl};
use crate::puzzle::Peg;
use crate::store::Pace;

/// A line of the help.
pub struct Binding {
    pub keys: &'static [(Key, Action)],
    pub help: &'static str,
}

const fn bind(keys: &'static [(Key, Action)], help: &'static str) -> Binding {
    Binding { keys, help }
}

pub const BINDINGS: &[Binding] = &[
    bind(
        &[
            (Char('1'), Action::Peg(Peg::FIRST)),
            (Char('2'), Action::Peg(Peg::SECOND)),
            (Char('3'), Action::Peg(Peg::THIRD)),
            (Char('4'), Action::Peg(Peg::FOURTH)),
        ],
        "Lift or drop at that peg",
    ),
    bind(&[(Key::Left, Action::Left), (Key::Right, Action::Right)], "Choose a peg"),
    bind(&[(Key::Up, Action::Up), (Key::Down, Action::Down)], "Lift, drop"),
    bind(&[(Char(' '), Action::Space), (Key::Enter, Action::Enter)], "Lift or drop"),
    bind(&[(Key::Esc, Action::Escape)], "Put the disk back"),
    bind(
        &[
            (Char('z'), Action::Between(Peg::FIRST, Peg::SECOND)),
            (Char('x'), Action::Between(Peg::FIRST, Peg::THIRD)),
            (Char('c'), Action::Between(Peg::SECOND, Peg::THIRD)),
        ],
        "Move across 1–2, 1–3, 2–3",
    ),
    bind(&[(Char('u'), Action::Undo)], "Undo"),
    bind(&[(Char('r'), Action::Redo)], "Redo"),
    bind(&[(Char('n'), Action::Restart)], "Restart"),
    bind(
        &[(Char('+'), Action::MoreDisks), (Char('-'), Action::FewerDisks)],
        "One disk more, fewer",
    ),
    bind(&[(Char('h'), Action::Hint)], "Hint"),
    bind(&[(Char('e'), Action::Explain)], "Explain, in three views"),
    bind(&[(Char('m'), Action::Menu)], "Menu of puzzles"),
    bind(&[(Char('t'), Action::Theme)], "Next theme"),
    bind(&[(Char('a'), Action::ToggleSolver)], "Start or pause the solver"),
    bind(&[(Char('s'), Action::Solve(Pace::Slow))], "Solve slowly"),
    bind(&[(Char('f'), Action::Solve(Pace::Fast))], "Solve fast"),
    bind(&[(Char('<'), Action::Slower), (Char('>'), Action::Faster)], "Slower, faster"),
    bind(&[(Char(','), Action::Back), (Char('.'), Action::Forward)], "One move back, forward"),
    bind(&[(Key::Home, Action::First), (Key::End, Action::Last)], "First move, last move"),
    bind(&[(Char('g'), Action::AskMoveNumber)], "Go to a move by number"),
    bind(&[(Char('b'), Action::BackToMistake)], "After a win: first slip"),
    bind(&[(Char('?'), Action::Help)], "Open or close this help"),
    bind(&[(Ctrl('l'), Action::Request(Request::Repaint))], "Repaint"),
    bind(&[(Ctrl('z'), Action::Request(Request::Suspend))], "Suspend"),
    bind(
        &[(Char('q'), Action::Request(Request::Quit)), (Ctrl('c'), Action::Request(Request::Quit))],
        "Quit",
    ),
];

fn pairs() -> impl Iterator<Item = (Key, Action)> {
    BINDINGS.iter().flat_map(|binding| binding.keys).copied()
}

pub fn action_for(key: Key) -> Option<Action> {
    // Neither Shift nor Caps Lock should get in the way.
    let key = match key {
        Char('=') => Char('+'),
        Char('_') => Char('-'),
        Char(letter) => Char(letter.to_ascii_lowercase()),
        other => other,
    };
    pairs().find(|&(bound, _)| bound == key).map(|(_, action)| action)
}

pub fn key_for(action: Action) -> Option<Key> {
    pairs().find(|&(_, bound)| bound == action).map(|(key, _)| key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice() {
        assert!(pairs().all(|(key, action)| action_for(key) == Some(action)));
    }
}
