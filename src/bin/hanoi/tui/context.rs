//! What every screen is given, and how a screen answers.

use crossterm::event::KeyEvent;
use hanoi::game::Game;
use hanoi::puzzle::Setup;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;

use super::appearance::Appearance;
use super::palette::ThemePalette;
use super::widgets::ButtonLine;
use crate::engine::Engine;
use crate::keys::{Action, Keymap};
use crate::store::Records;
use crate::text::Times;

pub const SMALLEST_WINDOW: Size = Size::new(40, 12);

pub struct AppContext {
    pub engine: Engine,
    pub appearance: Appearance,
    pub keymap: Keymap,
    pub window: Size,
    /// False on Windows, which has no job control.
    pub can_suspend: bool,
}

/// Everything that the player can do with the keys and the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyEvent),
    Press(Position),
    Drag(Position),
    Release(Position),
    WheelUp,
    WheelDown,
    /// A mouse button other than the left, or Alt with a letter.
    Other,
}

/// What a screen asks of the app after some input.
pub enum Transition {
    Stay,
    /// Goes back to the screen that this one was opened over.
    Close,
    /// Closes, and gives that screen the action.
    CloseAndAct(Action),
    /// Goes back to the board, with this game on it.
    Open(Setup),
    /// Puts a line on the clipboard.
    Copy(String),
}

/// What the app asks of the terminal.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

impl AppContext {
    pub fn new(engine: Engine, appearance: Appearance, keymap: Keymap) -> Self {
        Self { engine, appearance, keymap, window: Size::ZERO, can_suspend: cfg!(unix) }
    }

    pub fn game(&self) -> &Game {
        self.engine.game()
    }

    pub fn records(&self) -> &Records {
        self.engine.records()
    }

    pub fn palette(&self) -> &ThemePalette {
        &self.appearance.palette
    }

    /// Whether this game's times are shown.
    pub fn times(&self) -> Times {
        self.appearance.times.in_game(self.game().setup())
    }

    /// Whether the window is large enough to play in.
    pub fn fits(&self) -> bool {
        self.window.width >= SMALLEST_WINDOW.width && self.window.height >= SMALLEST_WINDOW.height
    }

    pub fn area(&self) -> Rect {
        Rect::from((Position::ORIGIN, self.window))
    }

    /// An action's key and its usual caption, as in `u Undo`.
    pub fn button(&self, action: Action) -> ButtonLine {
        self.captioned_button(action, action.caption())
    }

    pub fn captioned_button(
        &self,
        action: Action,
        caption: impl Into<Span<'static>>,
    ) -> ButtonLine {
        let key = self
            .keymap
            .key_name(action)
            .map(|key| Span::styled(format!("{key} "), self.palette().key));
        ButtonLine::from(key.unwrap_or_default()).then(caption.into()).on(action)
    }

    /// Two keys with one caption, as in `↑ ↓ Choose`.
    pub fn button_pair(&self, [first, second]: [Action; 2], caption: &'static str) -> ButtonLine {
        self.captioned_button(first, "").then(self.captioned_button(second, caption))
    }
}
