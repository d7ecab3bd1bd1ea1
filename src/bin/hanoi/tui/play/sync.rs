//! Keeps the overlay, the layout and the animation in step with the game and the window.

use std::time::Duration;

use super::animation::{Animation, MotionStyle, Target};
use super::layout::{LayoutKey, PlayLayout};
use super::{ListEnd, Overlay, Play, Playlist, best_run, message};
use crate::engine::Changed;
use crate::tui::appearance::Motion;
use crate::tui::context::AppContext;
use crate::tui::result::{CardRoom, free_room};

/// A step by hand is still to be seen at a speed at which the solver's disks jump.
const SHORTEST_STEP: Duration = Duration::from_millis(80);

impl Play {
    pub(super) fn sync(&mut self, cx: &mut AppContext, changed: Changed) {
        if changed == Changed::Game {
            self.layout = None;
            self.animation = Animation::at_rest(cx.game().position());
            self.cursor = self.cursor.map(|peg| peg.min(cx.game().setup().rules().last_peg()));
            self.status.greet(cx);
        }
        if changed >= Changed::Attempt {
            self.best_run = best_run(cx);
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

    fn sync_layout(&mut self, cx: &AppContext) {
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
            let whole =
                || CardRoom::InPlaceOfBoard(layout.above_message(message::rows_after_card(cx)));
            card.fit(game, beside_disks.map_or_else(whole, CardRoom::BesideDisks));
        }
    }

    fn sync_animation(&mut self, cx: &AppContext) {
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
}
