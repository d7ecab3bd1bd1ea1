//! What a win leads to: records, days in a row, and the next puzzle.

use std::cmp::Reverse;

use jiff::civil::Date;

use crate::game::{Game, RecordChange, Score, Stars};
use crate::puzzle::{GameId, Level, Puzzle, Seed, Setup};
use crate::store::{Records, Store};
use crate::system::Calendar;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub score: Score,
    /// None unless the win went into a record.
    pub record_change: Option<RecordChange>,
    /// The days in a row, for a daily puzzle that was won on its day.
    pub streak: Option<usize>,
    pub next: Setup,
}

impl Win {
    /// The win for a goal that was reached by anything but a move of the player's.
    pub(super) fn unrecorded(game: &Game, score: Score, records: &Records) -> Self {
        Self { score, record_change: None, streak: None, next: next_puzzle(game.setup(), records) }
    }
}

pub struct Progress {
    calendar: Calendar,
    /// The best win of the daily puzzle that was won last.
    daily_win: Option<(Date, Score)>,
}

impl Progress {
    pub fn new(calendar: Calendar) -> Self {
        Self { calendar, daily_win: None }
    }

    pub fn today(&self) -> Date {
        (self.calendar)()
    }

    pub fn daily_win(&self) -> Option<(Date, Score)> {
        self.daily_win
    }

    /// Puts a win of the player's in the records.
    pub fn record_win(&mut self, store: &mut Store, game: &Game, score: Score) -> Win {
        let key = game.setup().record_key().filter(|_| score.stars > Stars::None);
        let record_change = key.map(|key| {
            let before = store.records().get(key).cloned().unwrap_or_default();
            let after = before.with_win(game, &score);
            if after != before {
                store.add_records(Records::of_one(key, after.clone()));
            }
            RecordChange { before, after }
        });
        let streak = match key {
            Some(GameId::Daily(day)) => self.record_day(store, day, score),
            _ => None,
        };
        Win { record_change, streak, ..Win::unrecorded(game, score, store.records()) }
    }

    /// Returns the days in a row, if the puzzle was won on its own day.
    fn record_day(&mut self, store: &mut Store, day: Date, score: Score) -> Option<usize> {
        let rank = |score: Score| (Reverse(score.stars), score.moves, score.time);
        if self.daily_win.is_none_or(|(its_day, best)| its_day != day || rank(score) < rank(best)) {
            self.daily_win = Some((day, score));
        }
        (self.today() == day).then(|| {
            store.add_records(Records::of_day(day));
            store.records().streak(day)
        })
    }
}

/// The next level, the next size, or a new scramble.
fn next_puzzle(won: &Setup, records: &Records) -> Setup {
    let (puzzle, size) = (won.puzzle, won.size());
    let unfinished = || {
        let below = |stars| Level::all().find(|level| records.stars(level.record_key()) < stars);
        let scramble = Puzzle::all().iter().find(|puzzle| puzzle.is_seeded()).unwrap_or(puzzle);
        let fresh = || Setup::standard(scramble, scramble.default_size, Seed::random());
        below(Stars::Solved).or_else(|| below(Stars::Perfect)).map_or_else(fresh, Setup::of_level)
    };
    match won.id {
        GameId::Level(level) => {
            Level::numbered(level.number + 1).map_or_else(unfinished, Setup::of_level)
        }
        GameId::Daily(_) => unfinished(),
        GameId::Standard(..) if puzzle.sizes.contains(&(size + 1)) => {
            Setup::standard(puzzle, size + 1, Seed::random())
        }
        GameId::Standard(..) | GameId::Scramble(..) | GameId::Custom(..) => {
            Setup::standard(puzzle, size, Seed::random())
        }
    }
}
