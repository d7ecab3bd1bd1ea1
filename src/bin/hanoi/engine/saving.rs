//! What the engine hands to the store. [`super::autosave`] says when a game is due.

use std::time::Duration;

use hanoi::game::{FirstTry, RiddleNews};

use super::{Engine, Mode};
use crate::settings::Preferences;
use crate::store::{Records, StoreWarning, Unsaved};

impl Engine {
    /// The time until [`Self::advance`] has a change to save.
    pub fn due_in(&self) -> Option<Duration> {
        self.autosave.due_in(&self.game)
    }

    pub fn remember(&mut self, preferences: Preferences) {
        self.store.remember(preferences);
    }

    /// The next thing that went wrong with the files and has not been told already.
    pub fn next_warning(&mut self) -> Option<StoreWarning> {
        self.store.next_warning()
    }

    /// The warnings that have been told, and still hold.
    pub fn lasting_warnings(&self) -> Vec<StoreWarning> {
        self.store.lasting_warnings()
    }

    /// Hands whatever is not yet saved to the store, without waiting.
    pub fn save(&mut self) {
        if self.mode != Mode::Watching {
            if self.autosave.is_behind(&self.game) {
                self.store.save(&self.game);
            }
            let own_win = self.win().filter(|win| win.score.is_by_hand());
            let setup = own_win.map_or(self.game.setup(), |win| &win.next).clone();
            let next = (setup, self.today());
            // Another window may have named its own game since, so a move names this one again.
            if self.left_off.as_ref() != Some(&next) || self.autosave.has_changed(&self.game) {
                self.store.leave_off_at(&next.0, next.1);
                self.left_off = Some(next);
            }
        }
        self.autosave.note_saved(&self.game);
    }

    /// Saves, and waits a short while for the files to be written.
    pub fn flush(&mut self) -> Result<(), Unsaved> {
        self.save();
        let (id, played) = (self.game.setup().id, FirstTry::of(self.game.attempt()));
        if self.is_first_try() && played.clock > self.records().first_try(id).clock {
            self.store.add_records(Records::of_first_try(id, played));
        }
        let flushed = self.store.flush();
        self.days.update_to_share(&mut self.store);
        flushed
    }

    /// Puts in the records the marks that outlast their attempt.
    pub(super) fn save_marks(&mut self) {
        if self.is_first_try() {
            self.days.save_marks(&mut self.store, &self.game);
        } else if self.mode != Mode::Watching
            && let Some(help) = RiddleNews::of_help(&self.game)
        {
            self.store.add_riddle(help);
        }
    }
}
