//! The board, with all that surrounds it. Playing and watching are this one screen.
//!
//! Everything that happens here takes one way, through [`Play::update`]:
//!
//! 1. [`input`] reads a key or a click as an [`Intent`]. The passing of time gives intents too.
//! 2. [`perform`] carries the intent out, with [`hand_controls`], [`solver_controls`] and
//!    [`start_over`]. Nothing else gives the engine a command.
//! 3. [`Play::sync`] brings the overlay, the layout and the animation up to date.
//!
//! The [`view`] then draws the page, and changes nothing.

mod advance;
mod animation;
mod driver;
mod footer;
mod hand;
mod hand_controls;
mod header;
mod input;
mod layout;
mod list_end;
mod message;
mod perform;
mod playlist;
mod review;
mod solver_controls;
mod speed;
mod start_over;
mod status_line;
mod stepper;
mod sync;
mod timeline;
mod tour;
mod view;

use hanoi::game::{Fastest, Game, Price, Segment, Timing};
use hanoi::puzzle::{GamePosition, MoveCount, Peg};
use hanoi::solver::Hint;

use self::animation::Animation;
pub use self::driver::Start;
use self::driver::{Driver, Playback};
pub use self::input::Intent;
use self::layout::PlayLayout;
use self::list_end::ListEnd;
pub use self::playlist::Playlist;
use self::review::Review;
pub use self::speed::Speed;
use self::status_line::StatusLine;
use self::stepper::Stepper;
use super::context::{AppContext, Input, Transition};
use super::lesson::Panel;
use super::result::ResultCard;
use crate::engine::Mode;
use crate::keys::{Action, Pace};
use crate::movelist::Judgement;
use crate::text::Lesson;

pub struct Play {
    pub(super) driver: Driver,
    overlay: Overlay,
    /// The lesson that is open.
    panel: Option<Panel>,
    stepper: Stepper,
    /// Where the list that is being replayed stops. None once the viewer or the solver has taken over.
    list_end: Option<ListEnd>,
    /// How `watch` begins each puzzle.
    start: Start,
    status: StatusLine,
    /// None while the window is too small.
    pub(super) layout: Option<PlayLayout>,
    pub(super) animation: Animation,
    /// The peg that the arrow keys have chosen, once they are in use.
    cursor: Option<Peg>,
    /// The solver's speed, which is kept while the player drives.
    speed: Speed,
    /// The last choice of slow or fast.
    pace: Pace,
    /// The record's fastest game, as it stood when this attempt began.
    best_run: Option<Fastest>,
    /// An intent that is waiting for the search to finish.
    pending: Option<Intent>,
    question: Option<Question>,
}

/// An intent that is waiting for the player to agree to its price.
struct Question {
    intent: Intent,
    price: Price,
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
            driver: Driver::default(),
            overlay: Overlay::None,
            panel: None,
            stepper: Stepper::default(),
            list_end: None,
            start: Start::Delayed,
            status: StatusLine::new(cx),
            layout: None,
            animation: Animation::at_rest(cx.game().position()),
            cursor: None,
            speed: pace.into(),
            pace,
            best_run: best_run(cx),
            pending: None,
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
        (self.speed, self.start) = (speed.unwrap_or(self.speed), start);
        self.follow_tour(cx);
        // The command line has asked for the solver, and for whatever is shown beside it.
        if start != Start::Paused && list.is_none() && self.is_asking() {
            self.update(cx, Intent::Act(Action::Yes));
        }
        if let Some(replay) = list {
            if !replay.notes.is_empty() {
                self.status.say(replay.notes.join(". "));
            }
            self.list_end = Some(ListEnd::of(replay));
            self.driver.play(start);
        } else {
            self.update(cx, Intent::Watch(start));
        }
    }

    pub fn handle(&mut self, cx: &mut AppContext, input: Input) -> Transition {
        let intent = self.intent(cx, input);
        self.driver.show_controls();
        self.update(cx, intent)
    }

    pub fn update(&mut self, cx: &mut AppContext, intent: Intent) -> Transition {
        let transition = intent.transition();
        let is_key_of_result = matches!(intent, Intent::Act(Action::Enter | Action::Space));
        let changed = self.perform(cx, intent);
        self.sync(cx, changed);
        if is_key_of_result && let Overlay::Result(card) = &mut self.overlay {
            card.wait_for_first_repeat();
        }
        transition
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn search_finished(&mut self, cx: &mut AppContext) {
        let intent = self.pending.take().unwrap_or(Intent::Nothing);
        self.update(cx, intent);
    }

    /// Takes the speed and the lesson that the loop's tour has for this puzzle, if there is a tour.
    fn follow_tour(&mut self, cx: &AppContext) {
        if let Some(tour) = self.driver.playlist().filter(|playlist| playlist.is_tour()) {
            self.speed = cx.game().shortest().map_or(self.speed, |length| tour.speed_for(length));
            self.panel = tour.lesson().map(Panel::new);
        }
    }

    /// The position on the board, which during a review is not the game's.
    fn shown_position<'a>(&'a self, game: &'a Game) -> &'a GamePosition {
        self.overlay.review().map_or(game.position(), Review::position)
    }

    fn shown_moves(&self, game: &Game) -> MoveCount {
        self.overlay.review().map_or(game.moves(), Review::moves)
    }

    /// None unless the replay stands where its list stops.
    fn reached_list_end(&self, game: &Game) -> Option<&ListEnd> {
        self.list_end.as_ref().filter(|end| end.moves == game.moves())
    }

    fn lesson(&self) -> Option<Lesson> {
        self.panel.as_ref().map(Panel::lesson)
    }

    /// Whether the disks are moving by themselves.
    fn is_running(&self) -> bool {
        self.driver.is_running() || self.overlay.review().is_some_and(Review::is_running)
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
            && (self.driver.playback().is_some() || self.pending.is_some())
            && segments.all(|(_, segment)| matches!(segment, Segment::Run(_)))
    }

    /// The fastest game so far, while this attempt could beat it.
    fn run_to_beat(&self, cx: &AppContext) -> Option<&Fastest> {
        let marks = cx.game().attempt().marks;
        let is_racing = marks.help.is_none() && marks.timing == Timing::Counts;
        cx.appearance.times.show(self.best_run.as_ref()?).filter(|_| is_racing)
    }
}

impl Overlay {
    fn card(&self) -> Option<&ResultCard> {
        if let Self::Result(card) = self { Some(card) } else { None }
    }

    fn review(&self) -> Option<&Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }
}

/// A day's puzzle has none to beat, since only its first win counts.
fn best_run(cx: &mut AppContext) -> Option<Fastest> {
    let key = cx.game().setup().record_key().filter(|key| key.day().is_none())?;
    cx.engine.records().get(key)?.best_run().cloned()
}
