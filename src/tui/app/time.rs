//! What changes by itself, and when.

use std::time::Duration;

use super::{App, CELEBRATION, Notice};

/// A notice stays at least this long, however fast the player is.
const NOTICE_TIME: Duration = Duration::from_secs(6);

/// After this long without a move, the clock is saved only this often.
const IDLE: Duration = Duration::from_secs(60);

impl App {
    /// Lets time pass. Returns whether the screen may have changed.
    pub(in crate::tui) fn advance(&mut self, time: Duration) -> bool {
        let changed = self.next_change().is_some_and(|wait| wait <= time);
        if let Some(notice) = &mut self.notice {
            notice.shown += time;
        }
        self.run_clock(time);
        self.flights.iter_mut().for_each(|flight| flight.advance(time));
        self.flights.retain(|flight| !flight.has_landed());
        if self.flights.is_empty() {
            self.before_flight = None;
            self.celebration =
                self.celebration.map(|so_far| so_far + time).filter(|&so_far| so_far < CELEBRATION);
        }
        if self.is_in_view() && self.playback.until_next_move().is_some() {
            self.play_on(time);
        }
        self.shelf.save_when_due(&self.game, time);
        self.take_up_trouble() || changed
    }

    /// How long until something is due without any input. Zero while anything is in motion.
    pub(in crate::tui) fn next_change(&self) -> Option<Duration> {
        let motion =
            (!self.flights.is_empty() || self.celebration.is_some()).then_some(Duration::ZERO);
        let next_move = self.playback.until_next_move().filter(|_| self.is_in_view());
        let into_second = Duration::from_nanos(self.game.attempt().clock.subsec_nanos().into());
        let next_second = self.clock_runs().then(|| Duration::from_secs(1) - into_second);
        [motion, next_move, next_second, self.shelf.until_save(&self.game)]
            .into_iter()
            .flatten()
            .min()
    }

    pub(super) fn clear_messages(&mut self) {
        self.message = None;
        self.notice.take_if(|notice| notice.shown >= NOTICE_TIME);
    }

    /// Returns whether there is a new notice.
    pub(super) fn take_up_trouble(&mut self) -> bool {
        if self.notice.as_ref().is_some_and(|notice| notice.shown < NOTICE_TIME) {
            return false;
        }
        let Some(trouble) = self.shelf.store.next_trouble() else { return false };
        self.notice = Some(Notice { trouble, shown: Duration::ZERO });
        true
    }

    fn is_in_view(&self) -> bool {
        self.shows_board() && self.regions().is_some()
    }

    fn clock_runs(&self) -> bool {
        self.since_move.is_some() && !self.game.is_solved() && self.is_in_view()
    }

    fn run_clock(&mut self, time: Duration) {
        let Some(since_move) = self.since_move.filter(|_| self.clock_runs()) else { return };
        self.since_move = Some(since_move + time);
        let before = self.game.attempt().clock.as_secs();
        self.game.pass_time(time);
        let now = self.game.attempt().clock.as_secs();
        if now != before && (since_move < IDLE || now.is_multiple_of(IDLE.as_secs())) {
            self.shelf.mark_unsaved();
        }
    }
}
