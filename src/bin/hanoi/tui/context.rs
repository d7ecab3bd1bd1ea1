//! What every screen is given, and how a screen answers.

use crossterm::event::KeyEvent;
use hanoi::game::Game;
use hanoi::puzzle::Setup;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::Span;

use super::appearance::Appearance;
use super::palette::ThemePalette;
use super::render::{Click, Page};
use super::widgets::{ButtonLine, take_bottom};
use crate::engine::Engine;
use crate::keys::{Action, Keymap, TerminalAction};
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
    /// A mouse button other than the left.
    Other,
}

/// What a screen asks of the app after some input.
pub enum Transition {
    Stay,
    Play,
    /// Goes back to the game, and performs the action there.
    Act(Action),
    Open(Setup),
    Menu,
    Help,
    NextTheme,
    Terminal(Request),
}

/// What a screen asks of the terminal.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Action(TerminalAction),
    /// Puts a line on the clipboard.
    Copy(String),
}

impl AppContext {
    pub fn new(engine: Engine, appearance: Appearance, keymap: Keymap) -> Self {
        Self { engine, appearance, keymap, window: Size::ZERO, can_suspend: cfg!(unix) }
    }

    pub fn game(&self) -> &Game {
        self.engine.game()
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

    /// All that is above the footer, and the footer.
    pub fn body_and_footer(&self) -> (Rect, Rect) {
        let mut body = self.area().inner(Margin::new(1, 0));
        let footer = take_bottom(&mut body, 1);
        (body, footer)
    }

    /// The button that was clicked, or the action of a key. The page is laid out only for a click.
    pub fn click(&self, input: Input, page: impl FnOnce() -> Page) -> Option<Click> {
        match input {
            Input::Key(key) => self.keymap.action(key).map(Click::Action),
            Input::Press(at) if self.fits() => page().click_at(at),
            Input::WheelUp => Some(Action::Up.into()),
            Input::WheelDown => Some(Action::Down.into()),
            Input::Press(_) | Input::Drag(_) | Input::Release(_) | Input::Other => None,
        }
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

impl Transition {
    /// The transition for an action that means the same on every screen.
    pub fn global(action: Action) -> Option<Self> {
        match action {
            Action::Theme => Some(Self::NextTheme),
            Action::Terminal(action) => Some(Self::Terminal(Request::Action(action))),
            _ => None,
        }
    }
}
