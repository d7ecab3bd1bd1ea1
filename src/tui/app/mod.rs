//! The state of the screen, and how input and time change it. It never reads a clock.

mod animation;
mod hand;
mod menu;
mod mouse;
mod playback;
mod shelf;
mod time;
mod update;

use std::time::Duration;

use ratatui::layout::Size;

pub use animation::CELEBRATION;
pub use hand::{Grip, Hand};
pub use menu::Menu;
pub use playback::{Playback, Solving};
pub use shelf::Shelf;

use super::action::{Action, Request};
use super::bindings::action_for;
use super::input::{Input, Key};
use super::layout::Regions;
use super::look::Look;
use super::motion::Flight;
use crate::game::{Game, Help, Score};
use crate::puzzle::{MoveCount, Peg, Position, Setup};
use crate::solver::{Hint, Solver};
use crate::store::{Pace, Trouble};
use crate::words::Lesson;
use mouse::Gesture;

/// No move number has more digits.
const MOVE_NUMBER_DIGITS: usize = 24;

pub enum Screen {
    Board,
    /// The board, while a move number is typed.
    MoveNumber(String),
    Help {
        scroll: usize,
    },
    Menu(Menu),
}

/// The answer to the last action. The next one clears it.
pub enum Message {
    Said(String),
    Refused(String),
}

/// Trouble with the files. It outlasts a message, since it is told only once.
pub struct Notice {
    pub trouble: Trouble,
    shown: Duration,
}

pub struct Win {
    pub score: Score,
    pub record_news: Option<String>,
}

/// Where a replayed move list stops, and what to say there.
pub struct ListEnd {
    pub moves: MoveCount,
    pub message: Message,
}

pub struct App {
    pub(super) game: Game,
    pub(super) look: Look,
    pub(super) window: Size,
    pub(super) screen: Screen,
    pub(super) hand: Option<Hand>,
    /// The peg that the arrow keys have chosen, once they are in use.
    pub(super) cursor: Option<Peg>,
    pub(super) playback: Playback,
    pub(super) lesson: Option<Lesson>,
    pub(super) hint: Option<Hint>,
    pub(super) message: Option<Message>,
    pub(super) notice: Option<Notice>,
    pub(super) win: Option<Win>,
    pub(super) list_end: Option<ListEnd>,
    /// What was asked for before the search had finished.
    pub(super) waiting: Option<Action>,
    /// How long it has been going on.
    pub(super) celebration: Option<Duration>,
    flights: Vec<Flight>,
    /// The position that the solver's flying disk has left.
    before_flight: Option<Position>,
    gesture: Option<Gesture>,
    /// The time since the last move. Before the first, the game's clock stands still.
    since_move: Option<Duration>,
    shelf: Shelf,
}

impl App {
    pub fn new(game: Game, mut shelf: Shelf, look: Look, pace: Pace) -> Self {
        shelf.mark_saved(&game);
        let mut app = Self {
            message: shelf.greeting(&game),
            game,
            look,
            window: Size::ZERO,
            screen: Screen::Board,
            hand: None,
            cursor: None,
            playback: Playback::new(pace),
            lesson: None,
            hint: None,
            notice: None,
            win: None,
            list_end: None,
            waiting: None,
            celebration: None,
            flights: Vec::new(),
            before_flight: None,
            gesture: None,
            since_move: None,
            shelf,
        };
        app.settle();
        app.take_up_trouble();
        app
    }

    pub(super) fn handle(&mut self, input: Input) -> Option<Request> {
        let action = match input {
            Input::Key(key) => self.key(key),
            Input::Press(cell) => self.changing(|app| app.press(cell)),
            Input::Drag(cell) => self.changing(|app| app.drag(cell)),
            Input::Release(cell) => self.changing(|app| app.release(cell)),
            Input::WheelUp => (!self.shows_board()).then_some(Action::Up),
            Input::WheelDown => (!self.shows_board()).then_some(Action::Down),
            Input::Resize(size) => {
                self.window = size;
                self.flights.clear();
                None
            }
        };
        match action? {
            Action::Request(request) => return Some(request),
            action => self.changing(|app| app.act(action)),
        }
        None
    }

    /// The set-up whose search the game is waiting for.
    pub(super) fn wanted_search(&self) -> Option<&Setup> {
        self.game.solver().is_err().then(|| self.game.setup())
    }

    pub(super) fn search_finished(&mut self, setup: &Setup, solver: Solver) {
        if self.wanted_search() == Some(setup) {
            self.changing(|app| {
                app.game.set_solver(solver);
                if let Some(win) = &mut app.win {
                    // Only now can a win be known to be perfect.
                    app.shelf.store.enter_win(&app.game);
                    win.score = app.game.score().unwrap_or(win.score);
                }
                if let Some(action) = app.waiting.take() {
                    app.act_on_board(action);
                }
            });
        }
    }

    /// Writes whatever is not yet saved, and waits for it.
    pub(super) fn save(&mut self) {
        self.shelf.save(&self.game);
        self.shelf.store.flush();
    }

    /// Trouble that there was no time to show.
    pub fn untold_trouble(&mut self) -> Option<Trouble> {
        self.shelf.store.next_trouble()
    }

    pub(super) fn regions(&self) -> Option<Regions> {
        Regions::new(self.window, self.game.setup(), self.lesson, self.look.charset)
    }

    pub(super) fn shows_board(&self) -> bool {
        matches!(self.screen, Screen::Board | Screen::MoveNumber(_))
    }

    fn key(&mut self, key: Key) -> Option<Action> {
        match (&mut self.screen, key) {
            (Screen::MoveNumber(digits), Key::Char(digit @ '0'..='9')) => {
                digits.extend((digits.len() < MOVE_NUMBER_DIGITS).then_some(digit));
            }
            (Screen::MoveNumber(digits), Key::Backspace) => {
                digits.truncate(digits.len().saturating_sub(1))
            }
            (Screen::MoveNumber(_), Key::Char(',' | '.' | '_' | ' ')) => {}
            _ => return action_for(key),
        }
        None
    }

    /// Brings all that follows from the game into line with it.
    fn settle(&mut self) {
        if !self.game.is_solved() {
            (self.win, self.celebration) = (None, None);
            if self.lesson.is_some() {
                self.game.mark(Help::Explanation);
            }
        } else if self.win.as_ref().is_none_or(|win| win.score.moves != self.game.moves()) {
            let record_news = self.shelf.store.enter_win(&self.game);
            self.win = self.game.score().map(|score| Win { score, record_news });
        }
    }

    fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Message::Said(text.into()));
    }
}
