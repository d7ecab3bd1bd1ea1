//! What the screen holds, and how it keeps in step with the game.

use std::time::Duration;

use ratatui::layout::Rect;

use super::animation::{Animation, Gait, Pose};
use super::hand::Hand;
use super::playback::{Playback, Start};
use super::playlist::Playlist;
use super::regions::Regions;
use super::remarks::{Remark, Remarks};
use crate::engine::{Command, Mode, Outcome};
use crate::game::{Fastest, SearchPending, Segment, Timing};
use crate::keys::{Action, Pace};
use crate::puzzle::MoveCount;
use crate::solver::Hint;
use crate::text;
use crate::tui::appearance::Motion;
use crate::tui::screens::Context;
use crate::tui::screens::lesson::Panel;
use crate::tui::screens::result::{Card, free_room};

pub struct Play {
    pub(in crate::tui) hand: Hand,
    pub(in crate::tui) animation: Animation,
    pub(super) playback: Playback,
    pub(super) remarks: Remarks,
    pub(super) panel: Option<Panel>,
    pub(super) playlist: Option<Playlist>,
    pub(super) hint: Option<Hint>,
    /// While a win is being shown.
    pub(super) card: Option<Card>,
    /// That of the record, as it stood when this attempt began.
    fastest: Option<Fastest>,
    pub(super) entry: Option<Entry>,
    /// What was asked for before the search had finished.
    pub(super) waiting: Option<Ask>,
}

/// A move that is being picked from the whole game.
pub enum Entry {
    /// The digits of its number.
    Typing(String),
    /// By dragging along the timeline.
    Scrubbing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Action(Action),
    Seek(MoveCount),
    /// The solver, for viewers.
    Present(Start),
}

impl Play {
    pub fn new(context: &mut Context, pace: Pace) -> Self {
        let mut play = Self {
            hand: Hand::default(),
            animation: Animation::at_rest(context.game().position()),
            playback: Playback::new(pace),
            remarks: Remarks::default(),
            panel: None,
            playlist: None,
            hint: None,
            card: None,
            fastest: fastest(context),
            entry: None,
            waiting: None,
        };
        play.greet(context);
        play.remarks.advance(Duration::ZERO, &mut context.engine);
        play
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.remarks.answer = Some(Remark::Said(text.into()));
    }

    /// For another size of window, or of panel.
    pub fn refit(&mut self, context: &Context) {
        self.animation.land();
        self.update_panel(context);
        let room = self.card_room(context);
        self.card.iter_mut().for_each(|card| card.fit(context.game(), room));
    }

    /// Whether this is `watch`, and the viewer has not taken over.
    pub(super) fn is_presenting(&self, context: &Context) -> bool {
        let mut segments = context.game().attempt().history.segments();
        context.engine.mode() == Mode::Watching
            && (self.playback.is_on() || self.waiting.is_some())
            && segments.all(|(_, segment)| matches!(segment, Segment::Run(_)))
    }

    /// The fastest game so far, while this one could beat it.
    pub(super) fn rival(&self, context: &Context) -> Option<&Fastest> {
        let attempt = context.game().attempt();
        let is_racing = attempt.marks.help.is_none() && attempt.marks.timing == Timing::Counts;
        context.appearance.times.show(self.fastest.as_ref()?).filter(|_| is_racing)
    }

    pub(in crate::tui) fn regions(&self, context: &Context) -> Option<Regions> {
        let (setup, charset) = (context.game().setup(), context.appearance.charset);
        let lay_out = if self.is_bare() { Regions::bare } else { Regions::new };
        context.fits().then(|| {
            lay_out(context.area(), setup, self.panel.as_ref().map(Panel::lesson), charset)
        })
    }

    /// Whether only the board is showing.
    pub(super) fn is_bare(&self) -> bool {
        self.playlist.as_ref().is_some_and(|playlist| !playlist.shows_controls())
    }

    /// Gives the engine a command, and drops whatever its outcome has outdated.
    pub(super) fn command(
        &mut self,
        context: &mut Context,
        command: Command,
    ) -> Result<Outcome, SearchPending> {
        let (before, place) = (context.game().revision(), context.game().moves());
        let crate::engine::Applied { outcome, changed } = context.engine.apply(command)?;
        if changed >= crate::engine::Changed::Attempt {
            self.fastest = fastest(context);
        }
        let game = context.game();
        if game.moves() != place || changed >= crate::engine::Changed::Attempt {
            let is_shown = game.is_solved() && !self.is_presenting(context);
            self.card = is_shown.then(|| Card::new(game, self.card_room(context)));
        }
        if game.revision() != before || changed >= crate::engine::Changed::Attempt {
            self.hint = None;
        }
        if changed >= crate::engine::Changed::Attempt {
            self.hand.fit(game.setup().rules());
            self.remarks.list_end = None;
            // Merely passing by must not mark an attempt as helped.
            if game.attempt().marks.help.is_none() && context.engine.mode() != Mode::Watching {
                self.panel = None;
            }
        }
        if outcome == Outcome::Opened {
            self.animation = Animation::at_rest(game.position());
            self.playback.stop();
            if self.playlist.is_none() {
                self.playback.drop_high_speed();
            }
            self.panel.take_if(|panel| !panel.lesson().applies_to(game.setup()));
            (self.waiting, self.entry) = (None, None);
            self.greet(context);
        }
        Ok(outcome)
    }

    /// To be called after every change: the disks set off, and help that is showing is marked.
    pub(super) fn settle(&mut self, context: &mut Context) {
        if self.panel.is_some() {
            let _ = context.engine.apply(Command::Explain);
        }
        let gait = match self.playback.speed.glide() {
            _ if context.appearance.motion == Motion::Reduced => Gait::Jump,
            _ if !self.playback.is_running() => Gait::ByHand,
            glide => glide.map_or(Gait::Jump, Gait::Solver),
        };
        let pose = Pose { position: context.game().position().clone(), held: self.hand.held() };
        self.animation.follow(
            pose,
            self.regions(context).map(|regions| regions.board).as_ref(),
            gait,
        );
        self.update_panel(context);
        if context.engine.win().is_none() {
            self.animation.end_celebration();
        }
    }

    pub(super) fn celebrate_if_solved(&mut self, context: &Context) {
        if self.card.is_some() && context.appearance.motion == Motion::Full {
            self.animation.celebrate();
        }
    }

    fn update_panel(&mut self, context: &Context) {
        let room =
            self.panel.as_ref().and_then(|_| self.regions(context)).map(|regions| regions.explain);
        if let Some((panel, room)) = self.panel.as_mut().zip(room) {
            panel.follow(context.game(), room, self.playback.is_on(), &context.appearance);
        }
    }

    fn card_room(&self, context: &Context) -> Rect {
        let room =
            |regions: Regions| free_room(regions.stage, &regions.board, context.game().position());
        self.regions(context).map(room).unwrap_or_default()
    }

    fn greet(&mut self, context: &Context) {
        let resumed = context.engine.mode() != Mode::Watching && context.game().is_under_way();
        self.remarks.answer = resumed.then(|| {
            let key = context.keymap.key(Action::Restart);
            let offer = key.map(|key| format!(". Press {key} to restart")).unwrap_or_default();
            Remark::Said(text::resumed(context.game()) + &offer)
        });
    }
}

fn fastest(context: &mut Context) -> Option<Fastest> {
    let key = context.game().setup().record_key()?;
    let record = context.engine.records().get(key)?;
    record.best_run().cloned()
}
