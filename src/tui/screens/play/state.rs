//! What the screen holds, and how it keeps in step with the game.

use std::time::Duration;

use super::animation::{Animation, Gait, Pose};
use super::hand::Hand;
use super::playback::Playback;
use super::regions::Regions;
use super::remarks::{Remark, Remarks};
use crate::engine::{Command, Outcome, Purpose};
use crate::game::Unready;
use crate::keys::{Action, Pace};
use crate::puzzle::MoveCount;
use crate::solver::Hint;
use crate::tui::appearance::Motion;
use crate::tui::screens::Context;
use crate::words::{self, Lesson};

pub struct Play {
    pub(in crate::tui) hand: Hand,
    pub(in crate::tui) animation: Animation,
    pub(super) playback: Playback,
    pub(super) remarks: Remarks,
    pub(super) lesson: Option<Lesson>,
    pub(super) hint: Option<Hint>,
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
}

impl Play {
    pub fn new(context: &mut Context, pace: Pace) -> Self {
        let mut play = Self {
            hand: Hand::default(),
            animation: Animation::at_rest(context.game().position()),
            playback: Playback::new(pace),
            remarks: Remarks::default(),
            lesson: None,
            hint: None,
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
    pub fn refit(&mut self, _: &Context) {
        self.animation.land();
    }

    pub(in crate::tui) fn regions(&self, context: &Context) -> Option<Regions> {
        let (setup, charset) = (context.game().setup(), context.appearance.charset);
        context.fits().then(|| Regions::new(context.area(), setup, self.lesson, charset))
    }

    /// Gives the engine a command, and drops whatever its outcome has outdated.
    pub(super) fn command(
        &mut self,
        context: &mut Context,
        command: Command,
    ) -> Result<Outcome, Unready> {
        let before = context.game().revision();
        let outcome = context.engine.apply(command);
        let game = context.game();
        if outcome == Outcome::NeedsSearch {
            return Err(Unready);
        }
        if game.revision() != before || outcome.changes_attempt() {
            self.hint = None;
        }
        if outcome.changes_attempt() {
            self.hand.fit(game.setup().rules());
            self.remarks.list_end = None;
            // Merely passing by must not mark an attempt as helped.
            if game.attempt().help.is_none() && context.engine.purpose() != Purpose::Watching {
                self.lesson = None;
            }
        }
        if outcome == Outcome::Opened {
            self.animation = Animation::at_rest(game.position());
            self.playback.stop();
            self.playback.drop_high_speed();
            (self.waiting, self.entry) = (None, None);
            self.greet(context);
        }
        Ok(outcome)
    }

    /// To be called after every change: the disks set off, and help that is showing is marked.
    pub(super) fn settle(&mut self, context: &mut Context) {
        if self.lesson.is_some() {
            context.engine.apply(Command::Explain);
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
        if context.engine.win().is_none() {
            self.animation.end_celebration();
        }
    }

    pub(super) fn celebrate_if_solved(&mut self, context: &Context) {
        if context.game().is_solved() && context.appearance.motion == Motion::Full {
            self.animation.celebrate();
        }
    }

    fn greet(&mut self, context: &Context) {
        let resumed =
            context.engine.purpose() != Purpose::Watching && context.game().is_under_way();
        self.remarks.answer = resumed.then(|| {
            let key = context.keymap.key(Action::Restart);
            let offer = key.map(|key| format!(". Press {key} to restart")).unwrap_or_default();
            Remark::Said(words::resumed(context.game()) + &offer)
        });
    }
}
