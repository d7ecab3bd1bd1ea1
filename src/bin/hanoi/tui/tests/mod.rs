//! The game driven as a player drives it, with time as an argument and ratatui's test back end for a terminal.

mod accidents;
mod anything;
mod around_the_board;
mod difficulties;
mod front_ends;
mod help;
mod looping;
mod menu;
mod pixels;
mod playing;
mod presenting;
mod progress;
mod replaying;
mod result;
mod reviewing;
mod riddles;
#[path = "../../../../../tests/common/screen.rs"]
mod screen;
mod screens;
mod stepping;
mod watching;
mod words;

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use hanoi::game::Game;
use hanoi::puzzle::Setup;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect, Size};

use super::app::AppWidget;
use super::appearance::Renderer;
use super::context::{Input, Request};
use super::render::Extras;
use super::*;
use crate::engine::{Engine, Mode};
use crate::keys::{Keymap, Pace};
use crate::settings::BuiltInTheme;
use crate::store::Store;
use crate::testing::{calendar, christmas, standard};
use crate::text::Charset;

/// The smallest window, a small one, the usual one and a large one.
const WINDOWS: [(u16, u16); 4] = [(40, 12), (50, 14), (80, 24), (160, 45)];

fn usual_appearance() -> Appearance {
    Appearance::new(
        BuiltInTheme::Default.theme(),
        ColourDepth::Full,
        Charset::Unicode,
        Motion::Full,
    )
}

struct Player {
    app: App,
    home: tempfile::TempDir,
}

impl Player {
    fn at(setup: Setup) -> Self {
        Self::resuming(Game::new(setup))
    }

    fn resuming(game: Game) -> Self {
        Self::with(game, usual_appearance())
    }

    fn in_charset(setup: Setup, charset: Charset) -> Self {
        let mut player = Self::at(setup);
        player.app.cx.appearance.charset = charset;
        // The layout is kept until the window changes.
        player.resize(0, 0).resize(80, 24);
        player
    }

    fn classic(size: u8) -> Self {
        Self::at(standard("classic", size))
    }

    fn with(game: Game, appearance: Appearance) -> Self {
        Self::in_mode(game, appearance, Mode::Playing)
    }

    fn in_mode(game: Game, appearance: Appearance, mode: Mode) -> Self {
        // The seed fixes the scrambles that the game deals.
        fastrand::seed(1883);
        let home = tempfile::TempDir::new().unwrap();
        let engine = Engine::new(Store::new(Some(home.path().into())), game, mode, calendar);
        // The snapshots are the same on every system.
        let cx = AppContext {
            can_suspend: true,
            ..AppContext::new(engine, appearance, Keymap::default())
        };
        let mut player = Self { app: App::new(cx, Pace::Slow), home };
        player.resize(80, 24);
        player
    }

    fn input(&mut self, input: Input) -> &mut Self {
        self.app.handle(input);
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.app.resize(Size::new(width, height));
        self
    }

    fn draws_with(&mut self, renderer: Renderer) -> &mut Self {
        self.app.cx.appearance.renderer = renderer;
        self.app.resize(self.app.cx.window);
        self
    }

    fn key(&mut self, key: impl Into<KeyEvent>) -> &mut Self {
        self.input(Input::Key(key.into()))
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.key(if symbol == '\n' { KeyCode::Enter } else { KeyCode::Char(symbol) });
        }
        self
    }

    /// Presses at the first cell, passes through all and lets go at the last.
    fn drags(&mut self, path: &[(u16, u16)]) -> &mut Self {
        self.input(Input::Press(path[0].into()));
        for &cell in &path[1..] {
            self.input(Input::Drag(cell.into()));
        }
        self.input(Input::Release(path[path.len() - 1].into()))
    }

    fn clicks(&mut self, text: &str) -> &mut Self {
        let layout::Position { x, y } =
            self.find(text).unwrap_or_else(|| panic!("no {text:?} in\n{}", self.screen()));
        self.drags(&[(x, y)])
    }

    /// Lets time pass, in frames of 10 ms.
    fn waits(&mut self, milliseconds: u32) -> &mut Self {
        for _ in 0..milliseconds / 10 {
            self.app.advance(Duration::from_millis(10));
        }
        self
    }

    /// The cells of a frame, and its buttons and images.
    fn frame(&self) -> (Buffer, Extras) {
        let Size { width, height } = self.app.cx.window;
        let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
        let mut extras = Extras::default();
        let Ok(_) = terminal.draw(|frame| {
            frame.render_stateful_widget(AppWidget(&self.app), frame.area(), &mut extras)
        });
        (terminal.backend().buffer().clone(), extras)
    }

    fn buffer(&self) -> Buffer {
        self.frame().0
    }

    fn extras(&self) -> Extras {
        self.frame().1
    }

    fn game(&self) -> &Game {
        self.app.cx.game()
    }

    /// The text of a frame, in the terminal's character set.
    fn screen(&self) -> String {
        let buffer = self.buffer();
        let row = |row: Rect| {
            row.positions()
                .map(|cell| buffer[cell].symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        let screen = buffer.area.rows().map(row).collect::<Vec<_>>().join("\n");
        self.app.cx.appearance.charset.fit_text(&screen).into_owned()
    }

    fn find(&self, text: &str) -> Option<layout::Position> {
        let screen = self.screen();
        screen.lines().zip(0..).find_map(|(line, y)| {
            Some(layout::Position::new(
                line[..screen::find_whole(line, text)?].chars().count() as u16,
                y,
            ))
        })
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.find(text).is_some(), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, text: &str) -> &mut Self {
        assert!(self.find(text).is_none(), "{text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn is_at(&mut self, position: &str) -> &mut Self {
        assert_eq!(self.game().position().to_string(), position);
        self
    }
}
