//! What every screen is given, and how it answers.

use ratatui::layout::{Margin, Rect};

use crate::engine::Engine;
use crate::game::Game;
use crate::keys::{Action, Keymap, Request};
use crate::puzzle::Setup;
use crate::tui::appearance::Appearance;
use crate::tui::draw::{Align, Click, Page, Piece, cut_bottom, wrapped};
use crate::tui::input::{Input, Spot, Window};
use crate::tui::palette::Role;

const SMALLEST: Window = Window::new(40, 12);

pub struct Context {
    pub engine: Engine,
    pub appearance: Appearance,
    pub keymap: Keymap,
    pub window: Window,
}

/// Where to go after some input.
pub enum Next {
    Stay,
    Board,
    /// To the board, to do this there.
    Do(Action),
    Open(Setup),
    Menu,
    Help,
    Theme,
    Ask(Request),
}

impl Context {
    pub fn new(engine: Engine, appearance: Appearance, keymap: Keymap) -> Self {
        Self { engine, appearance, keymap, window: Window::ZERO }
    }

    pub fn game(&self) -> &Game {
        self.engine.game()
    }

    pub fn fits(&self) -> bool {
        self.window.width >= SMALLEST.width && self.window.height >= SMALLEST.height
    }

    pub fn area(&self) -> Rect {
        Rect::from((Spot::ORIGIN, self.window))
    }

    /// All that is above the footer, and the footer.
    pub fn body_and_footer(&self) -> (Rect, Rect) {
        let mut body = self.area().inner(Margin::new(1, 0));
        let footer = cut_bottom(&mut body, 1);
        (body, footer)
    }

    /// What input comes to on a screen that is all lines and buttons.
    pub fn click(&self, input: Input, page: impl FnOnce() -> Page) -> Option<Click> {
        match input {
            Input::Key(key) => self.keymap.action(key).map(Click::Action),
            Input::Press(spot) if self.fits() => page().click_at(spot),
            Input::WheelUp => Some(Click::Action(Action::Up)),
            Input::WheelDown => Some(Click::Action(Action::Down)),
            Input::Press(_) | Input::Drag(_) | Input::Release(_) | Input::Resize(_) => None,
        }
    }
}

impl Next {
    /// For the actions that mean the same on every screen.
    pub fn anywhere(action: Action) -> Option<Self> {
        match action {
            Action::Theme => Some(Self::Theme),
            Action::Request(request) => Some(Self::Ask(request)),
            _ => None,
        }
    }
}

pub fn too_small(window: Window) -> Page {
    let Window { width, height } = SMALLEST;
    let note = format!("The window is too small: it needs {width}x{height}. Your game is kept.");
    let lines = wrapped(vec![Piece::new(Role::Text, note)], window.width);
    let top = window.height.saturating_sub(lines.len() as u16) / 2;
    let mut page = Page::default();
    page.lines(Rect::new(0, top, window.width, window.height - top), lines, Align::Centre);
    page
}
