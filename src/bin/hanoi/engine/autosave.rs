//! When the game in progress is to be saved.

use std::time::Duration;

use hanoi::game::{Game, Segment};

/// The least time between saves: short enough that a kill loses under half a second of play.
const BETWEEN_SAVES: Duration = Duration::from_millis(350);

/// How often the clock alone is saved. Each save rewrites the whole game, so the interval grows by
/// as much again for every `BULK` moves.
const FOR_CLOCK: Duration = Duration::from_secs(1);
const BULK: usize = 2000;

/// A run is written as two positions, which take about as long as this many moves.
const BULK_OF_RUN: usize = 100;

/// Once the player has been idle this long, the clock is saved only at this interval. A day's puzzle
/// is the exception, since it can't be timed again.
const IDLE: Duration = Duration::from_secs(60);

pub struct Autosave {
    revision: u64,
    /// Whether another game has come on the board since the last save.
    is_new: bool,
    clock: Duration,
    for_clock: Duration,
    since_save: Duration,
    since_change: Duration,
}

impl Autosave {
    /// Begins with a game that has not changed since it was saved.
    pub fn new(game: &Game) -> Self {
        let segments = game.attempts().0.iter().flat_map(|attempt| attempt.history.segments());
        let bulk: usize = segments
            .map(|(_, segment)| match segment {
                Segment::PlayerMoves(log) => log.len(),
                Segment::Run(_) => BULK_OF_RUN,
            })
            .sum();
        Self {
            revision: game.revision(),
            is_new: false,
            clock: game.attempt().clock,
            for_clock: FOR_CLOCK * (1 + bulk / BULK) as u32,
            since_save: BETWEEN_SAVES,
            since_change: Duration::ZERO,
        }
    }

    pub fn switch_to(&mut self, game: &Game) {
        *self = Self { is_new: true, since_save: Duration::ZERO, ..Self::new(game) };
    }

    pub fn has_changed(&self, game: &Game) -> bool {
        self.revision != game.revision()
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.since_save = self.since_save.saturating_add(time);
        self.since_change = self.since_change.saturating_add(time);
    }

    /// How long until a change is due to be saved. The clock's turn is not worth waking for.
    pub fn due_in(&self, game: &Game) -> Option<Duration> {
        (self.is_new || self.has_changed(game))
            .then(|| BETWEEN_SAVES.saturating_sub(self.since_save))
    }

    pub fn is_due(&self, game: &Game) -> bool {
        let is_idle = self.since_change >= IDLE && game.setup().id.day().is_none();
        let for_clock = if is_idle { self.for_clock.max(IDLE) } else { self.for_clock };
        self.due_in(game) == Some(Duration::ZERO)
            || self.since_save >= for_clock && self.is_behind(game)
    }

    pub fn is_behind(&self, game: &Game) -> bool {
        self.has_changed(game) || self.clock != game.attempt().clock
    }

    pub fn note_saved(&mut self, game: &Game) {
        let since_change = if self.has_changed(game) { Duration::ZERO } else { self.since_change };
        *self = Self { since_save: Duration::ZERO, since_change, ..Self::new(game) };
    }
}
