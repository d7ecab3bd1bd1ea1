//! Keeps the overlay, the layout and the animation in step with the game and the window.

use std::time::Duration;

use super::stepper::Stepper;
use super::{Overlay, Play, Playlist, best_run, message};
use crate::engine::Changed;
use crate::tui::appearance::Motion;
use crate::tui::board::Occasion;
use crate::tui::context::AppContext;
use crate::tui::game_view::{Animation, GameLayout, LayoutKey, MotionStyle, Target};
use crate::tui::result::{CardRoom, free_room};

/// A step by hand is still to be seen at a speed at which the solver's disks jump.
const SHORTEST_STEP: Duration = Duration::from_millis(80);

impl Play {
    pub(super) fn sync(&mut self, cx: &mut AppContext, changed: Changed) {
        if changed == Changed::Game {
            self.view.layout = None;
            self.view.animation = Animation::at_rest(cx.game().position());
            self.cursor = self.cursor.map(|peg| peg.min(cx.game().setup().rules().last_peg()));
            self.view.status.greet(cx);
        }
        if changed >= Changed::Attempt {
            self.best_run = best_run(cx);
            self.stepper = Stepper::default();
        }
        self.stepper.follow(cx.game());
        if changed == Changed::Position {
            self.driver.try_illegal_move();
            if self.has_shown_solution(cx) && cx.appearance.motion == Motion::Full {
                self.view.animation.celebrate(Occasion::SolutionShown);
            }
        }
        if changed >= Changed::Position && !matches!(self.overlay, Overlay::Scrubbing) {
            self.overlay = self.result_if_won(cx);
        }
        cx.appearance.palette.variation = self.driver.playlist().map(Playlist::variation);
        self.sync_layout(cx);
        if !self.is_under_review() {
            self.sync_animation(cx);
        }
    }

    /// Whether a solution that was only watched has just ended. That leaves out the loop, which has
    /// an ending of its own, and a move list that goes on past the goal.
    fn has_shown_solution(&self, cx: &AppContext) -> bool {
        let goes_on = self.driver.replay().is_some_and(|replay| replay.illegal_move.is_some())
            || cx.game().moves() < cx.game().length();
        let is_loop = self.driver.playlist().is_some();
        cx.game().is_solved() && self.is_presenting(cx) && !goes_on && !is_loop
    }

    fn sync_layout(&mut self, cx: &AppContext) {
        let (game, lesson) = (cx.game(), self.view.lesson());
        let key = LayoutKey {
            window: cx.area(),
            renderer: cx.appearance.renderer,
            lesson,
            has_controls: self.driver.shows_controls(),
        };
        if self.view.layout.as_ref().is_none_or(|layout| layout.key != key) {
            self.view.layout =
                cx.fits().then(|| GameLayout::new(key, game.setup(), &cx.appearance));
            self.view.animation.land();
        }
        let Some(layout) = &self.view.layout else { return };
        if let Some(panel) = &mut self.view.panel {
            // In the loop the map draws itself, with no way ahead.
            let shows_way_ahead = self.driver.playback().is_some() && key.has_controls;
            panel.follow(game, layout.panel, shows_way_ahead, &cx.appearance);
        }
        if let Overlay::Result(card) = &mut self.overlay {
            let rows = message::rows_after_card(cx);
            let smaller = layout.making_room(rows, cx);
            let GameLayout { stage, board, .. } = smaller.as_ref().unwrap_or(layout);
            let beside_disks = free_room(*stage, board, game.position());
            let whole = || CardRoom::InPlaceOfBoard(layout.above_message(rows));
            card.fit(game, beside_disks.map_or_else(whole, CardRoom::BesideDisks));
        }
    }

    fn sync_animation(&mut self, cx: &AppContext) {
        let style = match self.view.speed.glide() {
            _ if cx.appearance.motion == Motion::Reduced => MotionStyle::Jump,
            glide if self.driver.is_running() => {
                glide.map_or(MotionStyle::Jump, MotionStyle::Solver)
            }
            _ if self.driver.playback().is_none() => MotionStyle::ByHand,
            _ if matches!(self.overlay, Overlay::Scrubbing) => MotionStyle::ByHand,
            glide => MotionStyle::Step(glide.unwrap_or(SHORTEST_STEP)),
        };
        let position = cx.game().position().clone();
        let trying =
            self.driver.replay_at_end(cx.game()).filter(|_| self.driver.playback().is_some());
        let held = self.driver.hand().held().or(trying.and_then(|replay| replay.held(&position)));
        let target = Target { position, moves: cx.game().moves(), held };
        self.view.animation.follow(
            target,
            self.view.layout.as_ref().map(|layout| &layout.board),
            style,
        );
        if cx.engine.win().is_none() {
            self.view.animation.end_celebration();
        }
    }
}
