//! Opens a game, presses its keys and looks at its screen.

use std::collections::HashMap;

use hanoi::dealer::graded_riddle;
use hanoi::game::{Stars, Try};
use hanoi::puzzle::{Difficulty, Level, Seed};
use hanoi::solver::Solver;

use super::find_text::find_whole;
use super::*;
use crate::engine::OpenRequest;
use crate::text::Lesson;
use crate::tui::render::{Bitmap, PixelRect, PlacedImage};

/// The foremost pixel that is not nearly clear, at each place that has one.
pub type Pixels = HashMap<(i32, i32), [u8; 4]>;

pub struct Player {
    pub app: App,
    pub home: tempfile::TempDir,
}

impl Player {
    pub fn at(setup: Setup) -> Self {
        Self::resuming(Game::new(setup))
    }

    pub fn resuming(game: Game) -> Self {
        Self::with(game, usual_appearance())
    }

    pub fn in_charset(setup: Setup, charset: Charset) -> Self {
        let mut player = Self::at(setup);
        player.app.cx.appearance.charset = charset;
        // The layout is kept until the window changes.
        player.resize(0, 0).resize(80, 24);
        player
    }

    pub fn classic(size: u8) -> Self {
        Self::at(standard("classic", size))
    }

    pub fn with(game: Game, appearance: Appearance) -> Self {
        Self::in_mode(game, appearance, Mode::Playing)
    }

    pub fn in_mode(game: Game, appearance: Appearance, mode: Mode) -> Self {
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

    pub fn at_level(number: usize) -> Self {
        Self::at(Setup::of_level(Level::numbered(number).unwrap()))
    }

    pub fn watching_from(setup: Setup, start: Start) -> Self {
        Self::watching(setup, WatchOptions { start, ..WatchOptions::default() })
    }

    /// As `hanoi watch SIZE --paused --explain recursion` opens.
    pub fn in_lesson(size: u8) -> Self {
        let paused = WatchOptions { start: Start::Paused, ..WatchOptions::default() };
        let mut player = Self::watching(standard("classic", size), paused);
        player.app.explain(Lesson::Recursion);
        player
    }

    pub fn at_riddle(difficulty: Difficulty, seed: u64) -> Self {
        Self::at(graded_riddle(difficulty, Seed(seed)))
    }

    pub fn watching(setup: Setup, show: WatchOptions) -> Self {
        let mut player = Self::in_mode(Game::new(setup), usual_appearance(), Mode::Watching);
        player.app.watch(show);
        player
    }

    pub fn in_pixels(setup: Setup) -> Self {
        let mut player = Self::at(setup);
        player.draws_with(Renderer::Pixels(CELL));
        player
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.app.handle(input);
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.app.resize(Size::new(width, height));
        self
    }

    pub fn draws_with(&mut self, renderer: Renderer) -> &mut Self {
        self.app.cx.appearance.renderer = renderer;
        self.app.resize(self.app.cx.window);
        self
    }

    pub fn key(&mut self, key: impl Into<KeyEvent>) -> &mut Self {
        self.input(Input::Key(key.into()))
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.key(if symbol == '\n' { KeyCode::Enter } else { KeyCode::Char(symbol) });
        }
        self
    }

    /// Presses at the first cell, passes through all and lets go at the last.
    pub fn drags(&mut self, path: &[(u16, u16)]) -> &mut Self {
        self.input(Input::Press(path[0].into()));
        for &cell in &path[1..] {
            self.input(Input::Drag(cell.into()));
        }
        self.input(Input::Release(path[path.len() - 1].into()))
    }

    pub fn clicks(&mut self, text: &str) -> &mut Self {
        let layout::Position { x, y } =
            self.find(text).unwrap_or_else(|| panic!("no {text:?} in\n{}", self.screen()));
        self.drags(&[(x, y)])
    }

    /// Lets time pass, in frames of 10 ms.
    pub fn waits(&mut self, milliseconds: u32) -> &mut Self {
        for _ in 0..milliseconds / 10 {
            self.app.advance(Duration::from_millis(10));
        }
        self
    }

    /// Wins by a shortest way, with the keys, taking this long between moves.
    pub fn wins(&mut self, milliseconds: u32) -> &mut Self {
        let solution = Solver::new(self.game().setup()).solution(self.game().position());
        for step in solution.moves_after(0) {
            self.waits(milliseconds).types(&format!(
                "{}{}",
                step.route.from.number(),
                step.route.to.number()
            ));
        }
        self.waits(700)
    }

    /// Repeats a key as a keyboard does, which waits for this many milliseconds at first.
    pub fn holds(&mut self, key: impl Into<KeyEvent> + Copy, delay: u32) -> &mut Self {
        self.key(key).waits(delay);
        for _ in 0..100 {
            self.key(key).waits(30);
        }
        self
    }

    pub fn plays_best_move(&mut self) -> &mut Self {
        self.types(&self.best_move_keys())
    }

    /// Presses each key, and lets its disks land.
    pub fn steps(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.key(KeyCode::Char(key)).waits(1000);
        }
        self
    }

    /// Types a key after each wait, in milliseconds, and lets the card open.
    pub fn plays(&mut self, keys: &str, waits: &[u32]) -> &mut Self {
        for (key, &wait) in keys.chars().zip(waits) {
            self.waits(wait).key(KeyCode::Char(key));
        }
        self.waits(3000)
    }

    pub fn opens(&mut self, setup: Setup) -> &mut Self {
        self.app.play.update(&mut self.app.cx, play::Intent::Open(setup));
        self
    }

    /// Makes a good move, and then the move back. The board must allow both.
    pub fn wastes_two_moves(&mut self) -> &mut Self {
        let keys = self.best_move_keys();
        self.types(&keys).types(&keys.chars().rev().collect::<String>())
    }

    /// The cells of a frame, and its buttons and images.
    pub fn frame(&self) -> (Buffer, ButtonsAndImages) {
        let Size { width, height } = self.app.cx.window;
        let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
        let mut state = ButtonsAndImages::default();
        let Ok(_) = terminal.draw(|frame| {
            frame.render_stateful_widget(AppWidget(&self.app), frame.area(), &mut state)
        });
        (terminal.backend().buffer().clone(), state)
    }

    pub fn buffer(&self) -> Buffer {
        self.frame().0
    }

    pub fn buttons_and_images(&self) -> ButtonsAndImages {
        self.frame().1
    }

    pub fn game(&self) -> &Game {
        self.app.cx.game()
    }

    /// The text of a frame, in the terminal's character set.
    pub fn screen(&self) -> String {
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

    /// The words on the screen, wherever their lines break.
    pub fn words(&self) -> String {
        self.screen().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn find(&self, text: &str) -> Option<layout::Position> {
        let screen = self.screen();
        screen.lines().zip(0..).find_map(|(line, y)| {
            Some(layout::Position::new(line[..find_whole(line, text)?].chars().count() as u16, y))
        })
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.find(text).is_some(), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, text: &str) -> &mut Self {
        assert!(self.find(text).is_none(), "{text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn is_at(&mut self, position: &str) -> &mut Self {
        assert_eq!(self.game().position().to_string(), position);
        self
    }

    pub fn stars(&self) -> Stars {
        self.app.cx.engine.win().unwrap().score.stars
    }

    /// What the next window finds, once this one has saved.
    pub fn reopened(&mut self) -> Engine {
        assert_eq!(self.app.engine().flush(), Ok(()));
        let store = Store::new(Some(self.home.path().into()));
        Engine::open(
            store,
            OpenRequest::Exactly(self.game().setup().clone()),
            Mode::Playing,
            calendar,
        )
    }

    #[track_caller]
    pub fn has_whole_first_try(&mut self) -> &mut Self {
        let engine = self.reopened();
        assert_eq!(
            (engine.day_try(), engine.game().attempt().marks),
            (Some(Try::First), Default::default())
        );
        self
    }

    pub fn best_move_keys(&self) -> String {
        let solution = Solver::new(self.game().setup()).solution(self.game().position());
        let route = solution.moves_after(0).next().unwrap().route;
        format!("{}{}", route.from.number(), route.to.number())
    }

    pub fn picture(&self) -> Pixels {
        let state = self.buttons_and_images();
        let mut images = state.visible_images(self.app.cx.area(), CELL);
        images.sort_by_key(|(placed, _)| placed.layer);
        images.into_iter().flat_map(|(placed, shown)| pixels(placed, shown)).collect()
    }

    #[track_caller]
    pub fn assert_no_text_is_covered(&self) {
        let (cells, picture) = (self.buffer(), self.picture());
        for at in cells.area.positions().filter(|&at| cells[at].symbol() != " ") {
            let cell = CELL.pixels_of(Rect::from((at, Size::new(1, 1))));
            // A letter leaves the top and the bottom of its cell free.
            let is_covered =
                [4, 10, 16].iter().any(|y| picture.contains_key(&(cell.left + 5, cell.top + y)));
            assert!(!is_covered, "{at} of {:?} in\n{}", self.game().setup().id, self.screen());
        }
    }
}

pub fn pixels(placed: &PlacedImage, shown: PixelRect) -> Vec<((i32, i32), [u8; 4])> {
    let (bitmap, PixelRect { left, top, right, bottom }) =
        (Bitmap::of(&*placed.image), placed.bounds);
    let places = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y)));
    let is_shown =
        |(x, y)| (shown.left..shown.right).contains(&x) && (shown.top..shown.bottom).contains(&y);
    let all = places.zip(bitmap.bytes().as_chunks::<4>().0.iter().copied());
    all.filter(|&(at, [.., opacity])| is_shown(at) && opacity > 100).collect()
}
