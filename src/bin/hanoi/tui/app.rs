//! Sends input and time to the screen that is showing. The app never reads a clock.

use std::time::Duration;

use hanoi::puzzle::Setup;
use hanoi::solver::Solver;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use super::appearance::{Appearance, Renderer};
use super::context::{AppContext, Input, Request, SMALLEST_WINDOW, Transition};
use super::help::HelpScreen;
use super::menu::Menu;
use super::palette::ThemePalette;
use super::play::{Intent, Play, WatchOptions};
use super::render::Page;
use super::widgets::{wrapped, wrapped_height};
use crate::engine::{ClockState, Engine};
use crate::keys::{Pace, TerminalAction};
use crate::settings::Preferences;
use crate::text::Lesson;

pub struct App {
    pub(super) cx: AppContext,
    /// The board keeps its state while another screen is showing.
    pub(super) play: Play,
    screen: Screen,
    /// The renderer to change to, the next time that the whole screen changes anyway.
    next_renderer: Option<Renderer>,
    has_had_input: bool,
    /// Where the mouse button was last pressed, unless a key has come since.
    last_press: Option<Position>,
    ending: Ending,
}

/// What ends the program, besides the key that quits.
#[derive(Clone, Copy, Default)]
pub struct Ending {
    /// The time that is left.
    pub after: Option<Duration>,
    pub on_any_key: bool,
}

enum Screen {
    Play,
    Help(HelpScreen),
    Menu(Box<Menu>),
}

impl App {
    pub fn new(mut cx: AppContext, pace: Pace) -> Self {
        Self {
            play: Play::new(&mut cx, pace),
            cx,
            screen: Screen::Play,
            next_renderer: None,
            has_had_input: false,
            last_press: None,
            ending: Ending::default(),
        }
    }

    /// Starts the solver, or the game's move list.
    pub fn watch(&mut self, options: WatchOptions) {
        self.play.watch(&mut self.cx, options);
    }

    pub fn set_ending(&mut self, ending: Ending) {
        self.ending = ending;
    }

    pub fn explain(&mut self, lesson: Lesson) {
        self.play.update(&mut self.cx, Intent::ShowLesson(lesson));
    }

    pub fn engine(&mut self) -> &mut Engine {
        &mut self.cx.engine
    }

    pub fn appearance(&self) -> &Appearance {
        &self.cx.appearance
    }

    pub(super) fn page(&self) -> Page {
        match &self.screen {
            _ if !self.cx.fits() => too_small(self.cx.area()),
            Screen::Play => self.play.page(&self.cx),
            Screen::Help(help) => help.page(&self.cx),
            Screen::Menu(menu) => menu.page(&self.cx),
        }
    }

    /// Returns what is left for the terminal to do.
    pub(super) fn handle(&mut self, input: Input) -> Option<Request> {
        self.has_had_input = true;
        let is_double_click = match input {
            Input::Press(at) => self.last_press.replace(at) == Some(at),
            Input::Key(_) => {
                self.last_press = None;
                false
            }
            _ => false,
        };
        let transition = match &mut self.screen {
            _ if self.ending.on_any_key
                && matches!(input, Input::Key(_) | Input::Press(_) | Input::Other) =>
            {
                return Some(Request::Action(TerminalAction::Quit));
            }
            // The question's answer may have come to lie under the button that asked it.
            Screen::Play if is_double_click && self.play.is_asking() => Transition::Stay,
            Screen::Play => self.play.handle(&mut self.cx, input),
            Screen::Help(help) => match (help.handle(&self.cx, input), input) {
                // The board may have another action for the key.
                (Transition::Act(action), Input::Key(key)) => {
                    Transition::Act(self.play.action_of(&self.cx, key).unwrap_or(action))
                }
                (transition, _) => transition,
            },
            Screen::Menu(menu) => menu.handle(&self.cx, input),
        };
        self.follow(transition)
    }

    pub(super) fn resize(&mut self, window: Size) {
        self.cx.window = window;
        self.change_renderer();
    }

    /// A late answer does not change the board under the hands of a player who has begun.
    pub(super) fn offer_renderer(&mut self, renderer: Renderer) {
        let is_late = matches!(
            (self.cx.appearance.renderer, renderer),
            (Renderer::Cells, Renderer::Pixels(_))
        );
        self.next_renderer = Some(renderer);
        if !(is_late && self.has_had_input) {
            self.change_renderer();
        }
    }

    pub(super) fn say(&mut self, news: impl Into<String>) {
        self.play.update(&mut self.cx, Intent::Say(news.into()));
    }

    /// Whether the time that the program was given is up.
    pub(super) fn is_over(&self) -> bool {
        self.ending.after.is_some_and(|left| left.is_zero())
    }

    /// Lets time pass, and returns whether the screen may have changed.
    pub(super) fn advance(&mut self, time: Duration) -> bool {
        let was_due = self.next_change().is_some_and(|wait| wait <= time);
        self.ending.after = self.ending.after.map(|left| left.saturating_sub(time));
        // The clock runs even in a window that is too small, since keys still move the disks.
        let clock = if self.is_playing() { ClockState::Running } else { ClockState::Stopped };
        self.cx.engine.advance(time, clock);
        let has_news = match &mut self.screen {
            Screen::Play => self.play.advance(&mut self.cx, time),
            Screen::Menu(menu) => menu.follow_date(&self.cx),
            Screen::Help(_) => false,
        };
        has_news || was_due
    }

    /// The time until something is due without any input. Zero while anything is in motion.
    pub(super) fn next_change(&self) -> Option<Duration> {
        let on_screen = self.is_playing().then(|| self.play.next_change(&self.cx)).flatten();
        on_screen.into_iter().chain(self.cx.engine.due_in()).chain(self.ending.after).min()
    }

    pub(super) fn search_finished(&mut self, setup: &Setup, solver: Solver) {
        self.cx.engine.search_finished(setup, solver);
        self.play.search_finished(&mut self.cx);
    }

    fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Play)
    }

    fn change_renderer(&mut self) {
        self.cx.appearance.renderer =
            self.next_renderer.take().unwrap_or(self.cx.appearance.renderer);
        self.play.update(&mut self.cx, Intent::Nothing);
    }

    fn follow(&mut self, transition: Transition) -> Option<Request> {
        if self.next_renderer.is_some() && matches!(transition, Transition::Help | Transition::Menu)
        {
            self.change_renderer();
        }
        match transition {
            Transition::Stay => {}
            Transition::Terminal(request) => return Some(request),
            Transition::NextTheme => self.next_theme(),
            Transition::Help => self.screen = Screen::Help(HelpScreen::default()),
            Transition::Menu => self.screen = Screen::Menu(Menu::new(&mut self.cx).into()),
            Transition::Play => self.screen = Screen::Play,
            Transition::Act(action) => {
                self.screen = Screen::Play;
                let intent = self.play.action_intent(&self.cx, action);
                let transition = self.play.update(&mut self.cx, intent);
                return self.follow(transition);
            }
            Transition::Open(setup) => {
                self.screen = Screen::Play;
                self.play.update(&mut self.cx, Intent::Open(setup));
            }
        }
        None
    }

    /// A theme whose file has a mistake is told of, and leaves the colours as they are.
    fn next_theme(&mut self) {
        let AppContext { appearance, engine, .. } = &mut self.cx;
        let (themes, palette) = (&appearance.themes, &mut appearance.palette);
        let mut after = themes.names().into_iter().skip_while(|name| *name != appearance.theme);
        appearance.theme = after.nth(1).unwrap_or_default();
        let news = match themes.load(&appearance.theme) {
            Ok(theme) => {
                *palette = ThemePalette::new(theme, palette.depth);
                engine.remember(Preferences { theme: Some(appearance.theme.clone()), speed: None });
                let unseen = if palette.is_rich() { "" } else { " (themes need 256 colours)" };
                format!("Theme: {}{unseen}", appearance.theme)
            }
            Err(mistake) => {
                // Only the board has a line on which to say so.
                self.screen = Screen::Play;
                mistake.to_string()
            }
        };
        self.say(news);
    }
}

fn too_small(window: Rect) -> Page {
    let Size { width, height } = SMALLEST_WINDOW;
    let note = Line::raw(format!(
        "The window is too small: it needs {width}x{height}. Your game is kept."
    ));
    let top = window.height.saturating_sub(wrapped_height([&note], window.width)) / 2;
    let mut page = Page::default();
    page.widget(Rect { y: top, height: window.height - top, ..window }, wrapped(note).centered());
    page
}
