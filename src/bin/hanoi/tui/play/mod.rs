//! The board, with all that surrounds it. Playing and watching are this one screen.
//!
//! Every change to the game takes these steps. [`Play::update`] runs the second and the third.
//!
//! 1. [`input`] reads a key or a click as an [`Intent`]. The passing of time gives intents too.
//! 2. [`perform`] carries the intent out, with [`hand_controls`], [`solver_controls`] and
//!    [`start_over`]. Nothing else gives the engine a command.
//! 3. [`Play::sync`] brings the overlay, the layout and the animation up to date.
//!
//! The [`view`] then draws the screen, and changes nothing.

mod advance;
mod driver;
mod footer;
mod hand;
mod hand_controls;
mod input;
mod intro;
mod list_end;
mod message;
mod perform;
mod playlist;
mod replay;
mod solver_controls;
mod start_over;
mod stepper;
mod sync;
mod timeline;
mod tour;
mod view;

use hanoi::game::{Fastest, Penalty, Segment, Timing};
use hanoi::puzzle::{GameId, Level, Peg};
use hanoi::solver::Hint;

use self::driver::Driver;
pub use self::input::Intent;
pub use self::playlist::Playlist;
use self::replay::Replay;
use self::stepper::Stepper;
use super::context::{AppContext, Input, Transition};
use super::game_view::{Audience, Figures, GameView, Playback, Speed, Start};
use super::help::Topic;
use super::lesson::Panel;
use super::render::Click;
use super::result::ResultCard;
use super::review::{Handled, Review};
use crate::engine::Mode;
use crate::keys::{Action, Pace};
use crate::movelist::Judgement;
use crate::text::{Lesson, MoreToPlay};

pub struct Play {
    pub view: GameView,
    pub(super) driver: Driver,
    overlay: Overlay,
    stepper: Stepper,
    /// How `watch` begins each puzzle.
    start: Start,
    /// The peg that the arrow keys have chosen, once they are in use.
    cursor: Option<Peg>,
    /// The record's fastest game, as it stood when this attempt began.
    best_run: Option<Fastest>,
    question: Option<Question>,
}

/// An intent that is waiting for the player to agree to its penalty.
struct Question {
    intent: Intent,
    penalty: Penalty,
}

/// What lies over the board.
enum Overlay {
    None,
    Hint(Hint),
    /// The digits of a move's number, as they are typed.
    GoTo(String),
    /// The player is dragging along the timeline.
    Scrubbing,
    Result(ResultCard),
    /// It takes the keys and moves the disks, until anything takes its place.
    Review(Box<Review>),
}

/// What `watch` opens with.
#[derive(Default)]
pub struct WatchOptions {
    pub speed: Option<Speed>,
    pub start: Start,
    /// What follows each solution, if watching is to go on for ever.
    pub playlist: Option<Playlist>,
    /// The verdict on the move list that the game holds, if it holds one.
    pub list: Option<Judgement>,
}

impl Play {
    pub fn new(cx: &mut AppContext, pace: Pace) -> Self {
        Self {
            view: GameView::new(cx, pace),
            driver: Driver::default(),
            overlay: Overlay::None,
            stepper: Stepper::default(),
            start: Start::Delayed,
            cursor: None,
            best_run: best_run(cx),
            question: None,
        }
    }

    pub fn watch(&mut self, cx: &mut AppContext, options: WatchOptions) {
        let WatchOptions { speed, start, playlist, list } = options;
        if let Some(playlist) = playlist {
            self.driver = Driver::Loop(
                Playback::new(Start::Paused),
                playlist.with_motion(cx.appearance.motion),
            );
        }
        (self.view.speed, self.start) = (speed.unwrap_or(self.view.speed), start);
        self.follow_tour(cx);
        if let Some(list) = list {
            if !list.notes.is_empty() {
                self.view.status.say(list.notes.join(". "));
            }
            self.driver = Driver::Replay(Replay::new(list, start));
        } else {
            self.update(cx, Intent::Watch(start));
        }
    }

    /// `click` is the action of the key, or the button that was pressed.
    pub fn handle(
        &mut self,
        cx: &mut AppContext,
        input: Input,
        click: Option<Click>,
    ) -> Transition {
        if self.is_under_review() {
            return click.map_or(Transition::Stay, |click| self.click(cx, click));
        }
        let intent = self.intent(cx, input, click);
        self.driver.show_controls();
        self.update(cx, intent)
    }

    /// Takes an action, which an open review has the first use of.
    pub fn click(&mut self, cx: &mut AppContext, click: Click) -> Transition {
        let Click::Action(action) = click else { return Transition::Stay };
        let handled = match &mut self.overlay {
            Overlay::Review(review) => review.handle(cx, &mut self.view, action),
            _ => Handled::PassOn,
        };
        let intent = match handled {
            Handled::Stay => Intent::Nothing,
            Handled::Close => Intent::ShowResult,
            Handled::Retry(wasted) => Intent::Retry(wasted),
            Handled::PassOn => self.action_intent(cx, action),
        };
        self.update(cx, intent)
    }

    pub fn update(&mut self, cx: &mut AppContext, mut intent: Intent) -> Transition {
        let is_enter_or_space = matches!(intent, Intent::Act(Action::Enter | Action::Space));
        if intent == Intent::Act(Action::Yes)
            && let Some(question) = self.question.take()
        {
            cx.engine.agree(question.penalty);
            self.perform(cx, Intent::Cancel);
            intent = question.intent;
        }
        let changed = self.perform(cx, intent.clone());
        self.sync(cx, changed);
        if is_enter_or_space && let Overlay::Result(card) = &mut self.overlay {
            card.wait_for_first_repeat();
        }
        match intent {
            Intent::Copy(line) => Transition::Copy(line),
            _ => Transition::Stay,
        }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn help_topic(&self) -> Topic {
        match (&self.overlay, self.view.lesson(), self.driver.playback()) {
            (Overlay::Result(_), ..) => Topic::Result,
            (Overlay::Review(_), ..) => Topic::Review,
            (_, Some(Lesson::Recursion), _) => Topic::Recursion,
            (.., Some(_)) => Topic::Watching,
            (.., None) => Topic::Playing,
        }
    }

    /// The game that the words under the board send the player to the menu for, if they do.
    pub fn offered_game(&self, cx: &AppContext) -> Option<GameId> {
        if self.view.status.has_news() {
            return cx.engine.unwon_today().first().copied();
        }
        let has_other_words =
            cx.engine.idea().is_some() || self.view.status.answer(cx.palette()).is_some();
        self.overlay.card().filter(|_| !has_other_words)?;
        match cx.engine.win()?.more_to_play? {
            MoreToPlay::Levels => Level::all().next().map(GameId::Level),
            MoreToPlay::Riddle | MoreToPlay::LevelsAndRiddle => {
                Some(GameId::Riddle(cx.engine.today()))
            }
        }
    }

    fn is_under_review(&self) -> bool {
        matches!(self.overlay, Overlay::Review(_))
    }

    /// Takes the speed and the lesson that the loop's tour has for this puzzle, if there is a tour.
    fn follow_tour(&mut self, cx: &AppContext) {
        if let Some(tour) = self.driver.playlist().filter(|playlist| playlist.is_tour()) {
            self.view.speed = tour.speed_for(cx.game().shortest());
            self.view.panel = tour.lesson().map(Panel::new);
        }
    }

    /// Whether the player has a win to be shown. A solution that was only watched is not one.
    fn has_won(&self, cx: &AppContext) -> bool {
        cx.game().is_solved() && !self.is_presenting(cx)
    }

    fn result_if_won(&self, cx: &AppContext) -> Overlay {
        if self.has_won(cx) { Overlay::Result(ResultCard::default()) } else { Overlay::None }
    }

    /// Whether this is `watch`, and the viewer has not taken over.
    fn is_presenting(&self, cx: &AppContext) -> bool {
        let mut segments = cx.game().attempt().history.segments();
        cx.engine.mode() == Mode::Watching
            && self.driver.playback().is_some()
            && segments.all(|(_, segment)| matches!(segment, Segment::Run(_)))
    }

    fn figures(&self, cx: &AppContext) -> Figures {
        let marks = cx.game().attempt().marks;
        let is_racing = marks.help.is_none() && marks.timing == Timing::Counts;
        let best_run = self.best_run.as_ref().filter(|_| is_racing);
        Figures {
            moves: cx.game().moves(),
            audience: if self.is_presenting(cx) { Audience::Viewers } else { Audience::Player },
            time_to_beat: best_run.and_then(|run| cx.appearance.times.show(run.time)),
        }
    }
}

impl Overlay {
    fn card(&self) -> Option<&ResultCard> {
        if let Self::Result(card) = self { Some(card) } else { None }
    }
}

/// A day's puzzle has none to beat, since only its first win counts.
fn best_run(cx: &AppContext) -> Option<Fastest> {
    let key = cx.game().setup().record_key().filter(|key| key.day().is_none())?;
    cx.engine.records().get(key)?.best_run().cloned()
}
