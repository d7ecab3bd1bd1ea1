//! Starts, paces and steps the solver, for [`perform`](super::perform).

use std::time::Duration;

use hanoi::game::Penalty;

use super::perform::Performed;
use super::stepper::StepKind;
use super::{Overlay, Play};
use crate::engine::{Changed, Command, Outcome};
use crate::keys::Pace;
use crate::text::{self, Lesson};
use crate::tui::context::AppContext;
use crate::tui::game_view::{Speed, Start};

impl Play {
    pub(super) fn toggle_solver(&mut self, cx: &mut AppContext) -> Result<(), Penalty> {
        if self.driver.is_running() {
            self.driver.interrupt();
        } else if !cx.game().is_solved() || cx.game().is_in_move_list() {
            self.start_solver(cx, Start::Now)?;
        }
        Ok(())
    }

    pub(super) fn solve_at(&mut self, cx: &mut AppContext, pace: Pace) -> Result<(), Penalty> {
        if !self.driver.is_running() {
            self.toggle_solver(cx)?;
        }
        self.view.choose_pace(cx, pace);
        self.set_speed(cx, pace.into());
        Ok(())
    }

    /// A solution that would be over sooner keeps its speed.
    pub(super) fn finish_in_a_minute(&mut self, cx: &mut AppContext) -> Result<(), Penalty> {
        const MINUTE: Duration = Duration::from_secs(60);
        if !self.driver.is_running() {
            self.toggle_solver(cx)?;
        }
        let ahead = cx.game().length() - cx.game().moves();
        if self.view.speed.seconds_for(ahead) > MINUTE.as_secs().into() {
            self.set_speed(cx, Speed::to_make(ahead, MINUTE));
        }
        Ok(())
    }

    /// Plays the move list that lies ahead, or else a shortest solution.
    pub(super) fn start_solver(
        &mut self,
        cx: &mut AppContext,
        start: Start,
    ) -> Result<(), Penalty> {
        if !cx.game().is_in_move_list() && !cx.game().is_solved() {
            if let Outcome::DeadEnd(dead_end) = cx.engine.apply(Command::Solve)?.outcome {
                self.view.status.say(text::way_back(dead_end));
                return Ok(());
            }
            // The solver takes over from a replay.
            self.driver.stop();
        }
        (self.cursor, self.overlay) = (None, Overlay::None);
        self.driver.play(start);
        Ok(())
    }

    pub(super) fn set_speed(&mut self, cx: &AppContext, speed: Speed) {
        self.view.speed = speed;
        match (self.driver.playback(), speed.glide()) {
            (Some(_), Some(glide)) => self.view.animation.retime(glide),
            (Some(_), None) => self.view.animation.land(),
            (None, _) if cx.game().is_solved() || cx.game().dead_end().is_some() => {}
            (None, _) => self.view.status.say(format!("The solver will make {speed}")),
        }
    }

    /// Steps over the lit line of the recursion, or into it. The solver's moves are laid out first.
    pub(super) fn step_by_call(&mut self, cx: &mut AppContext, step: StepKind) -> Performed {
        if self.view.lesson() != Some(Lesson::Recursion) {
            self.view.status.say("In the recursion view, this steps through the calls");
            return Ok(Changed::Nothing);
        }
        if !cx.game().is_solved() && self.driver.replay_at_end(cx.game()).is_none() {
            self.start_solver(cx, Start::Paused)?;
        }
        self.step_forward(cx, step)
    }

    pub(super) fn step_forward(&mut self, cx: &mut AppContext, step: StepKind) -> Performed {
        self.driver.try_illegal_move();
        let next = self.stepper.forward(cx.game(), step);
        self.seek(cx, next)
    }

    /// Outside the recursion view, a step back is always one move.
    pub(super) fn step_back(&mut self, cx: &mut AppContext) -> Performed {
        let before = match self.view.lesson() {
            Some(Lesson::Recursion) => self.stepper.back(),
            _ => cx.game().moves().saturating_sub(1),
        };
        self.seek(cx, before)
    }
}
