//! Sends input and time to the screen that is showing. It never reads a clock.

use std::time::Duration;

use clap::ValueEnum;

use super::appearance::Appearance;
use super::draw::Page;
use super::input::Input;
use super::screens::{Context, Help, Menu, Next, Play, Show, too_small};
use crate::engine::{ClockState, Engine};
use crate::keys::{Action, Pace, Request};
use crate::puzzle::Setup;
use crate::solver::Solver;
use crate::store::Preferences;
use crate::text::Lesson;

pub struct App {
    pub(super) context: Context,
    pub(super) play: Play,
    screen: Screen,
}

enum Screen {
    /// Its state is kept while the others are showing.
    Play,
    Help(Help),
    Menu(Menu),
}

impl App {
    pub fn new(mut context: Context, pace: Pace) -> Self {
        Self { play: Play::new(&mut context, pace), context, screen: Screen::Play }
    }

    /// Opens with the solver, or the game's move list, on.
    pub fn showing(mut self, show: Show) -> Self {
        self.play.start_show(&mut self.context, show);
        self
    }

    pub fn explain(&mut self, lesson: Lesson) {
        self.play.show_lesson(&mut self.context, Some(lesson));
    }

    pub fn engine(&mut self) -> &mut Engine {
        &mut self.context.engine
    }

    pub fn appearance(&self) -> &Appearance {
        &self.context.appearance
    }

    pub(super) fn page(&self) -> Page {
        match &self.screen {
            _ if !self.context.fits() => too_small(self.context.window),
            Screen::Play => self.play.page(&self.context),
            Screen::Help(help) => help.page(&self.context),
            Screen::Menu(menu) => menu.page(&self.context),
        }
    }

    pub(super) fn handle(&mut self, input: Input) -> Option<Request> {
        let context = &mut self.context;
        let next = match (&mut self.screen, input) {
            (_, Input::Resize(window)) => {
                context.window = window;
                self.play.refit(context);
                Next::Stay
            }
            (Screen::Play, _) => self.play.handle(context, input),
            (Screen::Help(help), _) => help.handle(context, input),
            (Screen::Menu(menu), _) => menu.handle(context, input),
        };
        self.go(next)
    }

    /// Returns whether the screen may have changed.
    pub(super) fn advance(&mut self, time: Duration) -> bool {
        let was_due = self.next_change().is_some_and(|wait| wait <= time);
        // Keys still move disks in a window that is too small to show them.
        let clock = if self.is_playing() { ClockState::Running } else { ClockState::Stopped };
        self.context.engine.advance(time, clock);
        (self.is_playing() && self.play.advance(&mut self.context, time)) || was_due
    }

    /// How long until something is due without any input. Zero while anything is in motion.
    pub(super) fn next_change(&self) -> Option<Duration> {
        let on_screen = self.is_playing().then(|| self.play.next_change(&self.context)).flatten();
        on_screen.into_iter().chain(self.context.engine.due_in()).min()
    }

    pub(super) fn search_finished(&mut self, setup: &Setup, solver: Solver) {
        self.context.engine.search_finished(setup, solver);
        self.play.search_finished(&mut self.context);
    }

    fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Play)
    }

    fn go(&mut self, next: Next) -> Option<Request> {
        match next {
            Next::Stay => {}
            Next::Ask(request) => return Some(request),
            Next::Theme => self.next_theme(),
            Next::Help => self.screen = Screen::Help(Help::default()),
            Next::Menu => self.screen = Screen::Menu(Menu::new(&mut self.context)),
            Next::Board => self.screen = Screen::Play,
            Next::Do(action) => return self.on_board(action),
            Next::Open(setup) => {
                self.screen = Screen::Play;
                self.play.open(&mut self.context, setup);
            }
        }
        None
    }

    fn on_board(&mut self, action: Action) -> Option<Request> {
        self.screen = Screen::Play;
        let next = self.play.act(&mut self.context, action);
        self.go(next)
    }

    fn next_theme(&mut self) {
        let Context { appearance, engine, .. } = &mut self.context;
        appearance.next_theme();
        engine.remember(Preferences { theme: Some(appearance.theme), speed: None });
        let unseen = if appearance.palette.is_rich() { "" } else { " (themes need 256 colours)" };
        if let Some(name) = appearance.theme.to_possible_value() {
            self.play.say(format!("Theme: {}{unseen}", name.get_name()));
        }
    }
}
