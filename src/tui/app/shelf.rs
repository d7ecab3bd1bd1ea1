use std::time::Duration;

use super::Message;
use crate::game::Game;
use crate::puzzle::{Puzzle, Setup, Size};
use crate::store::{Store, Wish};
use crate::words;

/// The least time between saves: short enough that a kill loses under half a second.
const SAVE_INTERVAL: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Playing,
    /// Saved games are neither read nor written.
    Watching,
}

/// The games that are not on the board, and the saving of the one that is.
pub struct Shelf {
    pub(super) store: Store,
    purpose: Purpose,
    /// The one left last comes last.
    aside: Vec<Game>,
    saved_revision: Option<u64>,
    saved_clock: Duration,
    since_save: Duration,
}

impl Shelf {
    pub fn for_playing(store: Store) -> Self {
        Self {
            store,
            purpose: Purpose::Playing,
            aside: Vec::new(),
            saved_revision: None,
            saved_clock: Duration::ZERO,
            since_save: SAVE_INTERVAL,
        }
    }

    pub fn for_watching(store: Store) -> Self {
        Self { purpose: Purpose::Watching, ..Self::for_playing(store) }
    }

    pub(super) fn greeting(&self, game: &Game) -> Option<Message> {
        let resumed = self.purpose == Purpose::Playing && !game.is_blank() && !game.is_solved();
        resumed.then(|| {
            Message::Said(format!(
                "Resumed your game at move {}. Press n to restart",
                words::grouped(game.moves())
            ))
        })
    }

    /// The game last played at this size, even one with ends of its own.
    pub(super) fn take_any(&mut self, puzzle: &'static Puzzle, size: Size) -> Game {
        self.take(|setup| setup.puzzle == puzzle && setup.size() == size)
            .unwrap_or_else(|| self.open(Wish::Standard(puzzle, size)))
    }

    /// The set-up that choosing this puzzle and size would open.
    pub(super) fn standard_setup(&self, puzzle: &'static Puzzle, size: Size) -> Setup {
        let mut aside = self.aside.iter().rev().map(Game::setup);
        match aside.find(|setup| setup.is_standard_at(puzzle, size)) {
            Some(setup) => setup.clone(),
            None if puzzle.is_seeded() => self.open(Wish::Standard(puzzle, size)).setup().clone(),
            None => Wish::Standard(puzzle, size).setup(),
        }
    }

    pub(super) fn take_exactly(&mut self, setup: Setup) -> Game {
        self.take(|other| *other == setup).unwrap_or_else(|| self.open(Wish::Exactly(setup)))
    }

    pub(super) fn put_aside(&mut self, mut game: Game) {
        self.save(&game);
        game.release_search();
        self.aside.push(game);
    }

    pub(super) fn mark_saved(&mut self, game: &Game) {
        (self.saved_revision, self.saved_clock) = (Some(game.revision()), game.attempt().clock);
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.saved_revision = None;
    }

    pub(super) fn until_save(&self, game: &Game) -> Option<Duration> {
        (self.saved_revision != Some(game.revision()))
            .then(|| SAVE_INTERVAL.saturating_sub(self.since_save))
    }

    pub(super) fn save_when_due(&mut self, game: &Game, time: Duration) {
        self.since_save = self.since_save.saturating_add(time);
        if self.until_save(game) == Some(Duration::ZERO) {
            self.save(game);
        }
    }

    /// Leaves the file alone if nothing has changed.
    pub(super) fn save(&mut self, game: &Game) {
        let changed = self.saved_revision != Some(game.revision())
            || self.saved_clock != game.attempt().clock;
        if changed && self.purpose == Purpose::Playing {
            self.store.keep(game);
        }
        self.mark_saved(game);
        self.since_save = Duration::ZERO;
    }

    fn take(&mut self, is_wanted: impl Fn(&Setup) -> bool) -> Option<Game> {
        let index = self.aside.iter().rposition(|game| is_wanted(game.setup()))?;
        Some(self.aside.remove(index))
    }

    fn open(&self, wish: Wish) -> Game {
        match self.purpose {
            Purpose::Playing => self.store.open(wish),
            Purpose::Watching => Game::new(wish.setup()),
        }
    }
}
