//! The actions that keys ask for, and the table that gives each its keys. No I/O.

mod key;
mod keymap;

use clap::ValueEnum;
use hanoi::puzzle::Peg;
use serde::{Deserialize, Serialize};

use self::Key::{Char, Ctrl};
pub use self::key::Key;
pub use self::keymap::{BindingError, Keymap, Rebinding};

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
    /// Answers the question whether something is worth its price.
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
    Menu,
    NextPage,
    PreviousPage,
    Theme,
    Help,
    Terminal(TerminalAction),
}

/// Where some keys have another action.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// A screen on which no disk moves.
    OffBoard,
    /// The board with the recursion view open.
    Recursion,
}

/// What only the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalAction {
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

/// An action with all that belongs to it.
pub struct Binding {
    pub action: Action,
    /// What the settings call the action.
    name: &'static str,
    /// The first key is the one that is shown. The others are for AZERTY, for a missed Shift, for
    /// a presenter's clicker, and for settings that give the first to another action.
    keys: &'static [Key],
    /// The word on the action's button. Empty if each screen has a word of its own, or no button.
    caption: &'static str,
}

/// A line of the help: what some actions do, and those actions.
pub type HelpLine = (&'static str, &'static [Binding]);

const fn bind(
    action: Action,
    name: &'static str,
    keys: &'static [Key],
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
            bind(Action::Peg(Peg::FIRST), "peg-1", &[Char('1'), Char('&')], ""),
            bind(Action::Peg(Peg::SECOND), "peg-2", &[Char('2'), Char('é')], ""),
            bind(Action::Peg(Peg::THIRD), "peg-3", &[Char('3'), Char('"')], ""),
            bind(Action::Peg(Peg::FOURTH), "peg-4", &[Char('4'), Char('\'')], ""),
        ]),
        ("Choose a peg", &[
            bind(Action::Left, "left", &[Key::Left], ""),
            bind(Action::Right, "right", &[Key::Right], ""),
        ]),
        ("Lift, drop", &[
            bind(Action::Up, "up", &[Key::Up], ""),
            bind(Action::Down, "down", &[Key::Down], ""),
        ]),
        ("Lift or drop", &[
            bind(Action::Space, "space", &[Char(' ')], ""),
            bind(Action::Enter, "enter", &[Key::Enter], ""),
        ]),
        ("Put the disk back", &[bind(Action::Escape, "cancel", &[Key::Esc], "Back")]),
        ("Move across 1–2, 1–3, 2–3", &[
            bind(Action::Between(Peg::FIRST, Peg::SECOND), "move-1-2", &[Char('z')], ""),
            bind(Action::Between(Peg::FIRST, Peg::THIRD), "move-1-3", &[Char('x')], ""),
            bind(Action::Between(Peg::SECOND, Peg::THIRD), "move-2-3", &[Char('c')], ""),
        ]),
    ]),
    ("Second thoughts", &[
        ("Undo", &[bind(Action::Undo, "undo", &[Char('u')], "Undo")]),
        ("Redo", &[bind(Action::Redo, "redo", &[Char('r')], "Redo")]),
        ("Restart", &[bind(Action::Restart, "restart", &[Char('n')], "Restart")]),
        ("A level's tip, at no cost", &[bind(Action::Tip, "tip", &[Char('i')], "Tip")]),
        ("Hint", &[bind(Action::Hint, "hint", &[Char('h')], "Hint")]),
        ("Explain, view by view", &[bind(Action::Explain, "explain", &[Char('e')], "Explain")]),
        ("When asked: go ahead", &[bind(Action::Yes, "yes", &[Char('y'), Ctrl('y')], "Go ahead")]),
        ("After a win: review, retry", &[
            bind(Action::Review, "review", &[Char('v')], "Review"),
            bind(Action::BackToMistake, "retry", &[Char('b')], ""),
        ]),
        ("After a win: copy to share", &[bind(Action::Copy, "copy", &[Char('c')], "Copy")]),
    ]),
    ("Watching", &[
        ("Start or pause the solver", &[bind(Action::ToggleSolver, "solve", &[Char('a')], "")]),
        ("Solve slowly, fast", &[
            bind(Action::Solve(Pace::Slow), "slow", &[Char('s')], "Slow"),
            bind(Action::Solve(Pace::Fast), "fast", &[Char('f')], "Fast"),
        ]),
        ("Slower, faster", &[
            bind(Action::Slower, "slower", &[Char('<')], "Slower"),
            bind(Action::Faster, "faster", &[Char('>')], "Faster"),
        ]),
        ("Finish in a minute", &[bind(Action::Finish, "finish", &[Char('o')], "Finish in a minute")]),
        ("One move back, forward", &[
            bind(Action::Back, "back", &[Char(','), Key::PageUp], "Back"),
            bind(Action::Forward, "forward", &[Char('.'), Key::PageDown], "Step"),
        ]),
        ("Step over, into a call", &[
            bind(Action::StepOver, "step-over", &[Char('o')], "Step over"),
            bind(Action::StepInto, "step-into", &[Char('i')], "Step into"),
        ]),
        ("First, last, or any move", &[
            bind(Action::First, "first", &[Key::Home], ""),
            bind(Action::Last, "last", &[Key::End], ""),
            bind(Action::GoTo, "go-to", &[Char('g')], "Go to"),
        ]),
    ]),
    ("Elsewhere", &[
        ("Puzzles and records", &[bind(Action::Menu, "menu", &[Char('m')], "Menu")]),
        ("In the menu: turn the page", &[
            bind(Action::NextPage, "next-page", &[Key::Tab], "Page"),
            bind(Action::PreviousPage, "previous-page", &[Key::BackTab], ""),
        ]),
        ("Size or level up, down", &[
            bind(Action::MoreDisks, "more", &[Char('+'), Char('=')], ""),
            bind(Action::FewerDisks, "fewer", &[Char('-'), Char('_')], ""),
        ]),
        ("Next theme", &[bind(Action::Theme, "theme", &[Char('t')], "Theme")]),
        ("Open or close this help", &[bind(Action::Help, "help", &[Char('?')], "Help")]),
        ("Repaint", &[bind(Action::Terminal(TerminalAction::Repaint), "repaint", &[Ctrl('l')], "")]),
        ("Suspend", &[bind(Action::Terminal(TerminalAction::Suspend), "suspend", &[Ctrl('z')], "")]),
        ("Quit", &[bind(Action::QUIT, "quit", &[Char('q'), Ctrl('c')], "Quit")]),
    ]),
];

fn bindings() -> impl Iterator<Item = &'static Binding> {
    KEY_TABLE.into_iter().flat_map(|(_, lines)| lines).flat_map(|&(_, bindings)| bindings)
}

impl Action {
    pub const QUIT: Self = Self::Terminal(TerminalAction::Quit);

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
