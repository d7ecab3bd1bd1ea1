//! What happens on the board as time passes, without any input.

use std::time::Duration;

use super::{Driver, Intent, Overlay, Play};
use crate::tui::context::AppContext;

impl Play {
    /// Lets time pass. Returns whether there is something new to show that was not due.
    pub fn advance(&mut self, cx: &mut AppContext, time: Duration) -> bool {
        self.view.animation.advance(time);
        if let Overlay::Result(card) = &mut self.overlay {
            card.advance(time);
        }
        match &mut self.overlay {
            _ if !cx.fits() => {}
            Overlay::Review(review) => review.advance(cx, &mut self.view, time),
            _ => {
                self.advance_driver(cx, time);
                self.advance_illegal_move(cx, time);
            }
        }
        self.view.status.advance(time, &mut cx.engine)
    }

    /// The time until the screen changes without any input. Zero while anything is in motion.
    pub fn next_change(&self, cx: &AppContext) -> Option<Duration> {
        let (game, clock) = (cx.game(), cx.game().attempt().clock);

        let at_once = self.view.animation.is_moving().then_some(Duration::ZERO);
        let next_move = match &self.overlay {
            _ if !cx.fits() => None,
            Overlay::Review(review) => review.until_next_move(),
            _ => self.driver.next_change(game, self.view.speed),
        };
        let into_second = Duration::from_nanos(clock.subsec_nanos().into());
        let next_second = (game.is_under_way() && game.setup().is_timed())
            .then(|| Duration::from_secs(1) - into_second);
        [at_once, next_move, next_second].into_iter().flatten().min()
    }

    fn advance_driver(&mut self, cx: &mut AppContext, time: Duration) {
        let due = self.driver.moves_due(time, self.view.speed);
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

    fn advance_illegal_move(&mut self, cx: &mut AppContext, time: Duration) {
        let Driver::Replay(replay) = &mut self.driver else { return };
        if !self.view.animation.is_moving() && replay.is_at_end(cx.game()) && replay.advance(time) {
            self.update(cx, Intent::Nothing);
        }
    }
}
