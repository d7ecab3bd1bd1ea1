//! The actions that keys ask for, and the table that gives each its keys. No I/O.

mod keymap;
mod names;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use hanoi::puzzle::Peg;
use serde::{Deserialize, Serialize};

pub use self::keymap::{BindingError, Keymap, Rebinding};
pub use self::names::{key_name, parse_key};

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
    /// Goes ahead, when the game has asked about a penalty.
    Yes,
    Undo,
    Redo,
    Restart,
    MoreDisks,
    FewerDisks,
    ToggleSolver,
    Solve(Pace),
    Slower,
    Faster,
    /// Sets the speed that ends the solution in a minute.
    Finish,
    Back,
    Forward,
    /// In the recursion view, runs the lit line.
    StepOver,
    StepInto,
    First,
    Last,
    GoTo,
    BackToMistake,
    Review,
    Copy,
    Tip,
    Hint,
    Explain,
    NextPage,
    PreviousPage,
    App(AppAction),
}

/// Where some keys have another action. `c` moves a disk in a game, but copies text in the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// A screen on which no disk moves.
    OffBoard,
    /// The board with the recursion view open.
    Recursion,
}

/// An action that means the same on every screen. The app performs it, and no screen sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppAction {
    Menu,
    Help,
    Theme,
    Quit,
    Suspend,
    Repaint,
}

/// The solver's two everyday speeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    #[default]
    Slow,
    Fast,
}

/// An action with all that belongs to it.
pub struct Binding {
    pub action: Action,
    /// What the settings call the action.
    name: &'static str,
    /// The first key is the one that is shown. The others are for AZERTY, for a missed Shift, for
    /// a presenter's clicker, and for settings that give the first to another action.
    keys: &'static [KeyEvent],
    /// The word on the action's button. Empty if each screen has a word of its own, or no button.
    caption: &'static str,
}

/// A line of the help: what some actions do, and those actions.
pub type HelpLine = (&'static str, &'static [Binding]);

const fn key(code: KeyCode) -> KeyEvent {
    KeyEvent::new(code, KeyModifiers::NONE)
}

const fn typed(symbol: char) -> KeyEvent {
    key(KeyCode::Char(symbol))
}

const fn ctrl(letter: char) -> KeyEvent {
    KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
}

const fn bind(
    action: Action,
    name: &'static str,
    keys: &'static [KeyEvent],
    caption: &'static str,
) -> Binding {
    Binding { action, name, keys, caption }
}

/// Every action, in the groups and lines of the help. Input, the settings, the buttons and the
/// help all read this table, so they can't disagree.
#[rustfmt::skip]
pub const KEY_TABLE: [(&str, &[HelpLine]); 4] = [
    ("Moving", &[
        ("Lift or drop at that peg", &[
            bind(Action::Peg(Peg::FIRST), "peg-1", &[typed('1'), typed('&')], ""),
            bind(Action::Peg(Peg::SECOND), "peg-2", &[typed('2'), typed('é')], ""),
            bind(Action::Peg(Peg::THIRD), "peg-3", &[typed('3'), typed('"')], ""),
            bind(Action::Peg(Peg::FOURTH), "peg-4", &[typed('4'), typed('\'')], ""),
        ]),
        ("Choose a peg", &[
            bind(Action::Left, "left", &[key(KeyCode::Left)], ""),
            bind(Action::Right, "right", &[key(KeyCode::Right)], ""),
        ]),
        ("Lift, drop", &[
            bind(Action::Up, "up", &[key(KeyCode::Up)], ""),
            bind(Action::Down, "down", &[key(KeyCode::Down)], ""),
        ]),
        ("Lift or drop", &[
            bind(Action::Space, "space", &[typed(' ')], ""),
            bind(Action::Enter, "enter", &[key(KeyCode::Enter)], ""),
        ]),
        ("Put the disk back", &[bind(Action::Escape, "cancel", &[key(KeyCode::Esc)], "Back")]),
        ("Move across 1–2, 1–3, 2–3", &[
            bind(Action::Between(Peg::FIRST, Peg::SECOND), "move-1-2", &[typed('z')], ""),
            bind(Action::Between(Peg::FIRST, Peg::THIRD), "move-1-3", &[typed('x')], ""),
            bind(Action::Between(Peg::SECOND, Peg::THIRD), "move-2-3", &[typed('c')], ""),
        ]),
    ]),
    ("Second thoughts", &[
        ("Undo", &[bind(Action::Undo, "undo", &[typed('u')], "Undo")]),
        ("Redo", &[bind(Action::Redo, "redo", &[typed('r')], "Redo")]),
        ("Restart", &[bind(Action::Restart, "restart", &[typed('n')], "Restart")]),
        ("Tip, in a level or riddle", &[bind(Action::Tip, "tip", &[typed('i')], "Tip")]),
        ("Hint", &[bind(Action::Hint, "hint", &[typed('h')], "Hint")]),
        ("Explain, view by view", &[bind(Action::Explain, "explain", &[typed('e')], "Explain")]),
        // Yes has a key of its own, so that holding down the key that raised a question can't answer it.
        ("When asked: go ahead", &[bind(Action::Yes, "yes", &[typed('y'), ctrl('y')], "Go ahead")]),
        ("After a win: review, retry", &[
            bind(Action::Review, "review", &[typed('v')], "Review"),
            bind(Action::BackToMistake, "retry", &[typed('b')], ""),
        ]),
        ("After a win: copy to share", &[bind(Action::Copy, "copy", &[typed('c')], "Copy")]),
    ]),
    ("Watching", &[
        ("Start or pause the solver", &[bind(Action::ToggleSolver, "solve", &[typed('a')], "")]),
        ("Solve slowly, fast", &[
            bind(Action::Solve(Pace::Slow), "slow", &[typed('s')], "Slow"),
            bind(Action::Solve(Pace::Fast), "fast", &[typed('f')], "Fast"),
        ]),
        ("Slower, faster", &[
            bind(Action::Slower, "slower", &[typed('<')], "Slower"),
            bind(Action::Faster, "faster", &[typed('>')], "Faster"),
        ]),
        ("Finish in a minute", &[bind(Action::Finish, "finish", &[typed('o')], "Finish in a minute")]),
        ("One move back, forward", &[
            bind(Action::Back, "back", &[typed(','), key(KeyCode::PageUp)], "Back"),
            bind(Action::Forward, "forward", &[typed('.'), key(KeyCode::PageDown)], "Step"),
        ]),
        ("Step over, into a call", &[
            bind(Action::StepOver, "step-over", &[typed('o')], "Step over"),
            bind(Action::StepInto, "step-into", &[typed('i')], "Step into"),
        ]),
        ("First, last, or any move", &[
            bind(Action::First, "first", &[key(KeyCode::Home)], ""),
            bind(Action::Last, "last", &[key(KeyCode::End)], ""),
            bind(Action::GoTo, "go-to", &[typed('g')], "Go to"),
        ]),
    ]),
    ("Elsewhere", &[
        ("Puzzles and records", &[bind(Action::MENU, "menu", &[typed('m')], "Menu")]),
        ("Turn the page", &[
            bind(Action::NextPage, "next-page", &[key(KeyCode::Tab)], "Page"),
            bind(Action::PreviousPage, "previous-page", &[key(KeyCode::BackTab)], ""),
        ]),
        ("Size or level up, down", &[
            bind(Action::MoreDisks, "more", &[typed('+'), typed('=')], ""),
            bind(Action::FewerDisks, "fewer", &[typed('-'), typed('_')], ""),
        ]),
        ("Next theme", &[bind(Action::App(AppAction::Theme), "theme", &[typed('t')], "Theme")]),
        ("Open or close this help", &[bind(Action::HELP, "help", &[typed('?')], "Help")]),
        ("Repaint", &[bind(Action::App(AppAction::Repaint), "repaint", &[ctrl('l')], "")]),
        ("Suspend", &[bind(Action::App(AppAction::Suspend), "suspend", &[ctrl('z')], "")]),
        ("Quit", &[bind(Action::QUIT, "quit", &[typed('q'), ctrl('c')], "Quit")]),
    ]),
];

fn bindings() -> impl Iterator<Item = &'static Binding> {
    KEY_TABLE.into_iter().flat_map(|(_, lines)| lines).flat_map(|&(_, bindings)| bindings)
}

impl Action {
    pub const MENU: Self = Self::App(AppAction::Menu);
    pub const HELP: Self = Self::App(AppAction::Help);
    pub const QUIT: Self = Self::App(AppAction::Quit);

    pub fn named(name: &str) -> Result<Self, BindingError> {
        let binding = bindings().find(|binding| binding.name == name);
        binding.map(|binding| binding.action).ok_or(BindingError::UnknownAction)
    }

    /// The usual word on the action's button.
    pub fn caption(self) -> &'static str {
        self.binding().map_or("", |binding| binding.caption)
    }

    /// The one place that the action is for, where it wins over another on the same key.
    fn place(self) -> Option<Place> {
        match self {
            Self::Copy => Some(Place::OffBoard),
            Self::StepOver | Self::StepInto => Some(Place::Recursion),
            _ => None,
        }
    }

    /// Whether each has a place in which the other is not missed.
    fn may_share_key(self, other: Self) -> bool {
        let covers = |one: Self, other| match one.place() {
            Some(Place::OffBoard) => matches!(other, Self::Between(..)),
            Some(Place::Recursion) => matches!(other, Self::Finish | Self::Tip),
            None => false,
        };
        covers(self, other) || covers(other, self)
    }

    fn binding(self) -> Option<&'static Binding> {
        bindings().find(|binding| binding.action == self)
    }
}
