//! Sends input and time to the screen that is showing. The app never reads a clock.

use std::time::Duration;

use hanoi::puzzle::{GameId, Level};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::appearance::Appearance;
use super::context::{AppContext, Input, Request, SMALLEST_WINDOW, Transition};
use super::help::{HelpScreen, Topic};
use super::menu::Menu;
use super::palette::ThemePalette;
use super::play::{Intent, Play, WatchOptions};
use super::render::{ButtonsAndImages, Click};
use super::widgets::{wrapped, wrapped_height};
use crate::engine::{ClockState, Engine};
use crate::keys::{Action, AppAction, Pace, Place};
use crate::settings::Preferences;
use crate::text::Lesson;

pub struct App {
    pub(super) cx: AppContext,
    /// The board keeps its state while another screen is showing.
    pub(super) play: Play,
    /// The menu and the help, if they are open over the board. The last is showing.
    screens: Vec<Screen>,
    /// Where the mouse button was last pressed, unless a key has come since.
    last_press: Option<Position>,
    ending: Ending,
    has_opened_menu: bool,
    /// The line to share that was last copied.
    copied: Option<String>,
}

/// What ends the program, besides the key that quits.
#[derive(Clone, Copy, Default)]
pub struct Ending {
    /// The time that is left.
    pub after: Option<Duration>,
    pub on_any_key: bool,
}

enum Screen {
    Help(HelpScreen),
    Menu(Box<Menu>),
}

impl App {
    pub fn new(mut cx: AppContext, pace: Pace) -> Self {
        Self {
            play: Play::new(&mut cx, pace),
            cx,
            screens: Vec::new(),
            last_press: None,
            ending: Ending::default(),
            has_opened_menu: false,
            copied: None,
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

    pub fn copied(&self) -> Option<&str> {
        self.copied.as_deref()
    }

    /// Returns what is left for the terminal to do.
    pub(super) fn handle(&mut self, input: Input) -> Option<Request> {
        let is_double_click = match input {
            Input::Press(at) => self.last_press.replace(at) == Some(at),
            Input::Key(_) => {
                self.last_press = None;
                false
            }
            _ => false,
        };
        if self.ending.on_any_key && matches!(input, Input::Key(_) | Input::Press(_) | Input::Other)
        {
            return Some(Request::Quit);
        }
        // The question's answer may have come to lie under the button that asked it.
        if is_double_click && self.is_playing() && self.play.is_asking() {
            return None;
        }
        match self.click_of(input) {
            Some(Click::Action(Action::App(action))) => self.perform(action),
            click if self.is_playing() => {
                let transition = self.play.handle(&mut self.cx, input, click);
                self.follow(transition)
            }
            click => self.give(click?),
        }
    }

    pub(super) fn resize(&mut self, window: Size) {
        self.cx.window = window;
        self.play.update(&mut self.cx, Intent::Nothing);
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
        let has_news = match self.screens.last_mut() {
            None => self.play.advance(&mut self.cx, time),
            Some(Screen::Help(_)) => false,
            Some(Screen::Menu(menu)) => menu.follow_date(&self.cx),
        };
        has_news || was_due
    }

    /// The time until something is due without any input. Zero while anything is in motion.
    pub(super) fn next_change(&self) -> Option<Duration> {
        let on_screen = match self.screens.last() {
            None => self.play.next_change(&self.cx),
            Some(Screen::Help(_) | Screen::Menu(_)) => None,
        };
        on_screen.into_iter().chain(self.cx.engine.due_in()).chain(self.ending.after).min()
    }

    fn is_playing(&self) -> bool {
        self.screens.is_empty()
    }

    /// Whether the menu is showing, or the help over it.
    fn has_menu(&self) -> bool {
        self.screens.iter().any(|screen| matches!(screen, Screen::Menu(_)))
    }

    /// The action of a key or of the wheel, or the button that was clicked.
    fn click_of(&self, input: Input) -> Option<Click> {
        match input {
            // The help passes most keys on, so there they mean what they do on the screen under it.
            Input::Key(key) if self.has_menu() => {
                self.cx.keymap.action_in(Place::OffBoard, key).map(Click::Action)
            }
            Input::Key(key) => self.play.action_of(&self.cx, key).map(Click::Action),
            Input::Press(at) => {
                // Keys may have come since the last frame, so the buttons are those of a new one.
                let (area, mut state) = (self.cx.area(), ButtonsAndImages::default());
                AppWidget(self).render(area, &mut Buffer::empty(area), &mut state);
                state.click_at(at)
            }
            Input::WheelUp => Some(Action::Up.into()),
            Input::WheelDown => Some(Action::Down.into()),
            Input::Drag(_) | Input::Release(_) | Input::Other => None,
        }
    }

    /// Gives a click to the screen that is showing.
    fn give(&mut self, click: Click) -> Option<Request> {
        let (cx, play) = (&mut self.cx, &mut self.play);
        let transition = match self.screens.last_mut() {
            None => play.click(cx, click),
            Some(Screen::Help(help)) => help.handle(cx, click),
            Some(Screen::Menu(menu)) => menu.handle(cx, click),
        };
        self.follow(transition)
    }

    fn perform(&mut self, action: AppAction) -> Option<Request> {
        match (action, self.screens.last()) {
            (AppAction::Help, Some(Screen::Help(_))) => {
                self.screens.pop();
            }
            (AppAction::Menu, _) if self.has_menu() => self.screens.clear(),
            (AppAction::Help, showing) => {
                let topic = match showing {
                    Some(Screen::Menu(_)) => Topic::Menu,
                    Some(Screen::Help(_)) | None => self.play.help_topic(),
                };
                self.open(Screen::Help(HelpScreen::new(topic)));
            }
            (AppAction::Menu, _) => {
                let offered = self.play.offered_game(&self.cx).or(self.level_for_newcomer());
                self.has_opened_menu = true;
                // The player is about to choose another game.
                self.play.update(&mut self.cx, Intent::Cancel);
                self.play.update(&mut self.cx, Intent::PutBack);
                let menu = Menu::new(&self.cx, offered);
                self.screens.clear();
                self.open(Screen::Menu(menu.into()));
            }
            (AppAction::Theme, _) => self.next_theme(),
            (AppAction::Quit, _) => return Some(Request::Quit),
            (AppAction::Suspend, _) => return Some(Request::Suspend),
            (AppAction::Repaint, _) => return Some(Request::Repaint),
        }
        None
    }

    /// The first level, if a player with no star is about to leave free play for the menu for the
    /// first time.
    fn level_for_newcomer(&self) -> Option<GameId> {
        let is_newcomer = !self.has_opened_menu && self.cx.records().is_empty();
        let first = Level::all().next().map(GameId::Level);
        first.filter(|_| is_newcomer && self.cx.game().setup().is_free_play())
    }

    /// Opens a screen over the one that is showing.
    fn open(&mut self, screen: Screen) {
        self.play.update(&mut self.cx, Intent::Dismiss);
        self.screens.push(screen);
    }

    fn follow(&mut self, transition: Transition) -> Option<Request> {
        match transition {
            Transition::Stay => {}
            Transition::Close => drop(self.screens.pop()),
            Transition::CloseAndAct(action) => {
                self.screens.pop();
                return match action {
                    Action::App(action) => self.perform(action),
                    _ => self.give(action.into()),
                };
            }
            Transition::Open(setup) => {
                self.screens.clear();
                self.play.update(&mut self.cx, Intent::Open(setup));
            }
            Transition::Copy(line) => {
                self.copied = Some(line.clone());
                return Some(Request::Copy(line));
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
                // The help and the menu have no line on which to say so.
                self.screens.clear();
                mistake.to_string()
            }
        };
        self.say(news);
    }
}

/// The screen that is showing. A trait on `&App` itself would count as public, and the compiler
/// would no longer tell of unused code in anything that the app holds.
pub struct AppWidget<'a>(pub &'a App);

impl StatefulWidget for AppWidget<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let App { cx, play, screens, .. } = self.0;
        match screens.last() {
            _ if !cx.fits() => too_small(area, buffer),
            None => play.render(area, buffer, state, cx),
            Some(Screen::Help(help)) => help.render(area, buffer, state, cx),
            Some(Screen::Menu(menu)) => menu.render(area, buffer, state, cx),
        }
        cx.palette().fill_in(buffer);
    }
}

fn too_small(area: Rect, buffer: &mut Buffer) {
    let Size { width, height } = SMALLEST_WINDOW;
    let note = Line::raw(format!(
        "The window is too small: it needs {width}x{height}. Your game is kept."
    ));
    let above = area.height.saturating_sub(wrapped_height([&note], area.width)) / 2;
    let [_, area] = Layout::vertical([Length(above), Fill(1)]).areas(area);
    wrapped(note).centered().render(area, buffer);
}
