//! The board, with all that surrounds it. Playing and watching are this one screen.
//!
//! Everything that happens here takes one way, through [`Play::update`]:
//!
//! 1. [`input`] reads a key or a click as an [`Intent`]. The passing of time gives intents too.
//! 2. [`perform`] carries the intent out, with [`solver_controls`]. Nothing else gives the engine a
//!    command.
//! 3. [`Play::sync`] brings the overlay, the layout and the animation up to date.
//!
//! The [`view`] then draws the page, and changes nothing.

mod animation;
mod driver;
mod footer;
mod hand;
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
mod status_line;
mod stepper;
mod timeline;
mod tour;
mod view;

use std::time::Duration;

use self::animation::{Animation, MotionStyle, Target};
pub use self::driver::Start;
use self::driver::{Driver, Playback};
pub use self::input::Intent;
use self::layout::{LayoutKey, PlayLayout};
use self::list_end::ListEnd;
pub use self::playlist::Playlist;
use self::review::Review;
pub use self::speed::Speed;
use self::status_line::StatusLine;
use self::stepper::Stepper;
use super::appearance::Motion;
use super::context::{Context, Input, Transition};
use super::lesson::Panel;
use super::result::{ResultCard, Room, free_room};
use crate::engine::{Changed, Mode};
use crate::game::{Fastest, Game, Price, Segment, Timing};
use crate::keys::{Action, Pace};
use crate::movelist::Replay;
use crate::puzzle::{MoveCount, Peg, Position};
use crate::solver::Hint;
use crate::text::Lesson;

/// A step by hand is still to be seen at a speed at which the solver's disks jump.
const SHORTEST_STEP: Duration = Duration::from_millis(80);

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
    best_run: BestRun,
    /// An intent that is waiting for the search to finish.
    pending: Option<Intent>,
    question: Option<Question>,
}

/// An intent that is waiting for the player to agree to its price.
struct Question {
    intent: Intent,
    price: Price,
}

/// The record's fastest game, as it stood when this attempt began.
enum BestRun {
    /// The records may be long, so the first frame does not wait for them.
    Unread,
    None,
    Some(Fastest),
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
    pub list: Option<Replay>,
}

impl Play {
    pub fn new(cx: &mut Context, pace: Pace) -> Self {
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
            best_run: BestRun::Unread,
            pending: None,
            question: None,
        }
    }

    pub fn watch(&mut self, cx: &mut Context, options: WatchOptions) {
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

    pub fn handle(&mut self, cx: &mut Context, input: Input) -> Transition {
        let intent = self.intent(cx, input);
        self.driver.show_controls();
        self.update(cx, intent)
    }

    pub fn update(&mut self, cx: &mut Context, intent: Intent) -> Transition {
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

    pub fn search_finished(&mut self, cx: &mut Context) {
        let intent = self.pending.take().unwrap_or(Intent::Nothing);
        self.update(cx, intent);
    }

    /// Lets time pass. Returns whether there is something new to show that was not due.
    pub fn advance(&mut self, cx: &mut Context, time: Duration) -> bool {
        self.animation.advance(time);
        if let Overlay::Result(card) = &mut self.overlay {
            card.advance(time);
        }
        if cx.fits() {
            self.advance_driver(cx, time);
            self.advance_review(cx, time);
            self.advance_illegal_move(cx, time);
        }
        let mut has_news = self.status.tell_news(cx);
        if self.best_run.is_unread() {
            self.best_run = BestRun::read(cx);
            has_news |= self.run_to_beat(cx).is_some();
        }
        self.status.advance(time, &mut cx.engine) || has_news
    }

    /// The time until the screen changes without any input. Zero while anything is in motion.
    pub fn next_change(&self, cx: &Context) -> Option<Duration> {
        let (game, clock) = (cx.game(), cx.game().attempt().clock);
        let owes_news = cx.engine.owes_news() || self.best_run.is_unread();
        let at_once = (self.animation.is_moving() || owes_news).then_some(Duration::ZERO);
        let driver = self.driver.next_change(game, self.speed).filter(|_| cx.fits());
        let review = self.overlay.review().filter(|_| cx.fits());
        let review = review.and_then(|review| review.until_next_move(self.speed));
        let into_second = Duration::from_nanos(clock.subsec_nanos().into());
        let next_second = (game.is_under_way() && game.setup().is_timed())
            .then(|| Duration::from_secs(1) - into_second);
        let illegal_move =
            self.reached_list_end(game).and_then(ListEnd::next_change).filter(|_| cx.fits());
        [at_once, driver, review, illegal_move, next_second].into_iter().flatten().min()
    }

    fn advance_driver(&mut self, cx: &mut Context, time: Duration) {
        let due = self.driver.moves_due(time, self.speed);
        if due > 0 {
            self.update(cx, Intent::PlayOn(due));
            // A step of its own, so that the last disk still sets off at the solver's speed.
            if cx.game().moves() == cx.game().length() {
                self.update(cx, Intent::EndOfRun);
            }
        }
        let had_controls = self.driver.shows_controls();
        match self.driver.advance_playlist(time, cx.game()) {
            Some(next) => self.update(cx, Intent::Replace(next)),
            None if had_controls != self.driver.shows_controls() => {
                self.update(cx, Intent::Nothing)
            }
            None => return,
        };
    }

    /// Takes the speed and the lesson that the loop's tour has for this puzzle, if there is a tour.
    fn follow_tour(&mut self, cx: &Context) {
        if let Some(tour) = self.driver.playlist().filter(|playlist| playlist.is_tour()) {
            self.speed = cx.game().shortest().map_or(self.speed, |length| tour.speed_for(length));
            self.panel = tour.lesson().map(Panel::new);
        }
    }

    fn advance_review(&mut self, cx: &mut Context, time: Duration) {
        let Overlay::Review(review) = &mut self.overlay else { return };
        let due = review.moves_due(time, self.speed);
        let has_ended = due >= review.to_go();
        if due > 0 {
            self.update(cx, Intent::PlayOn(due));
            if has_ended {
                self.update(cx, Intent::EndOfRun);
            }
        }
    }

    fn advance_illegal_move(&mut self, cx: &mut Context, time: Duration) {
        let is_due = !self.animation.is_moving() && self.reached_list_end(cx.game()).is_some();
        if is_due && self.list_end.as_mut().is_some_and(|end| end.advance(time)) {
            self.update(cx, Intent::Nothing);
        }
    }

    /// Brings everything that follows from the game and the window up to date.
    fn sync(&mut self, cx: &mut Context, changed: Changed) {
        if changed == Changed::Game {
            self.layout = None;
            self.animation = Animation::at_rest(cx.game().position());
            self.cursor = self.cursor.map(|peg| peg.min(cx.game().setup().rules().last_peg()));
            self.status.greet(cx);
        }
        if changed >= Changed::Attempt {
            self.best_run = BestRun::read(cx);
            (self.list_end, self.stepper) = Default::default();
        }
        self.stepper.follow(cx.game());
        if changed == Changed::Position {
            self.list_end.iter_mut().for_each(ListEnd::try_illegal_move);
        }
        if changed >= Changed::Position && !matches!(self.overlay, Overlay::Scrubbing) {
            self.overlay = self.result_if_won(cx);
        }
        cx.appearance.palette.variation = self.driver.playlist().map(Playlist::variation);
        self.sync_layout(cx);
        self.sync_animation(cx);
    }

    fn sync_layout(&mut self, cx: &Context) {
        let (game, lesson) = (cx.game(), self.lesson());
        let key = LayoutKey {
            window: cx.area(),
            renderer: cx.appearance.renderer,
            lesson,
            has_controls: self.driver.shows_controls(),
        };
        if self.layout.as_ref().is_none_or(|layout| layout.key != key) {
            self.layout = cx.fits().then(|| PlayLayout::new(key, game.setup(), &cx.appearance));
            self.animation.land();
        }
        let Some(layout) = &self.layout else { return };
        if let Some(panel) = &mut self.panel {
            // In the loop the map draws itself, with no way ahead.
            let shows_way_ahead = self.driver.playback().is_some() && key.has_controls;
            panel.follow(game, layout.panel, shows_way_ahead, &cx.appearance);
        }
        if let Overlay::Result(card) = &mut self.overlay {
            let beside_disks = free_room(layout.stage, &layout.board, game.position());
            let whole = || Room::InPlaceOfBoard(layout.above_message(message::rows_after_card(cx)));
            card.fit(game, beside_disks.map_or_else(whole, Room::BesideDisks));
        }
    }

    fn sync_animation(&mut self, cx: &Context) {
        let style = match self.speed.glide() {
            _ if cx.appearance.motion == Motion::Reduced => MotionStyle::Jump,
            glide if self.is_running() => glide.map_or(MotionStyle::Jump, MotionStyle::Solver),
            _ if self.driver.playback().is_none() => MotionStyle::ByHand,
            _ if matches!(self.overlay, Overlay::Scrubbing) => MotionStyle::ByHand,
            glide => MotionStyle::Step(glide.unwrap_or(SHORTEST_STEP)),
        };
        let position = self.shown_position(cx.game()).clone();
        let trying = self.reached_list_end(cx.game()).filter(|_| self.driver.playback().is_some());
        let held = self.driver.hand().held().or(trying.and_then(|end| end.held(&position)));
        let target = Target { position, moves: self.shown_moves(cx.game()), held };
        self.animation.follow(target, self.layout.as_ref().map(|layout| &layout.board), style);
        if cx.engine.win().is_none() || self.overlay.review().is_some() {
            self.animation.end_celebration();
        }
    }

    /// The position on the board, which during a review is not the game's.
    fn shown_position<'a>(&'a self, game: &'a Game) -> &'a Position {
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
    fn has_won(&self, cx: &Context) -> bool {
        cx.game().is_solved() && !self.is_presenting(cx)
    }

    fn result_if_won(&self, cx: &Context) -> Overlay {
        if self.has_won(cx) { Overlay::Result(ResultCard::default()) } else { Overlay::None }
    }

    /// Whether this is `watch`, and the viewer has not taken over.
    fn is_presenting(&self, cx: &Context) -> bool {
        let mut segments = cx.game().attempt().history.segments();
        cx.engine.mode() == Mode::Watching
            && (self.driver.playback().is_some() || self.pending.is_some())
            && segments.all(|(_, segment)| matches!(segment, Segment::Run(_)))
    }

    /// The fastest game so far, while this attempt could beat it.
    fn run_to_beat(&self, cx: &Context) -> Option<&Fastest> {
        let marks = cx.game().attempt().marks;
        let is_racing = marks.help.is_none() && marks.timing == Timing::Counts;
        let BestRun::Some(best_run) = &self.best_run else { return None };
        cx.appearance.times.show(best_run).filter(|_| is_racing)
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

impl BestRun {
    /// A day's puzzle has none to beat, since only its first win counts.
    fn read(cx: &mut Context) -> Self {
        let key = cx.game().setup().record_key().filter(|key| key.day().is_none());
        let run = key.and_then(|key| cx.engine.records().get(key)?.best_run().cloned());
        run.map_or(Self::None, Self::Some)
    }

    fn is_unread(&self) -> bool {
        matches!(self, Self::Unread)
    }
}
