//! What a win leads to: its record, and the next puzzle.

use super::days::{Days, day_try_of};
use crate::game::{Game, RecordChange, Score, Stars, Try};
use crate::puzzle::{GameId, Level, Puzzle, Seed, Setup};
use crate::store::{Records, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub score: Score,
    /// None unless the win went into a record.
    pub record_change: Option<RecordChange>,
    /// What the win counted as, at one of a day's puzzles.
    pub day_try: Option<Try>,
    /// The days in a row, if the win counted for its day.
    pub streak: Option<usize>,
    pub next: Setup,
}

impl Win {
    /// The win for a goal that was reached by anything but a move of the player's.
    pub(super) fn unrecorded(game: &Game, score: Score, records: &Records) -> Self {
        let (score, day_try) = score_that_counts(game.setup().id, score, records);
        let next = next_puzzle(game.setup(), records);
        Self { score, record_change: None, day_try, streak: None, next }
    }

    /// Puts a win of the player's in the records. Practice changes none, but may keep the streak.
    pub(super) fn recorded(game: &Game, played: Score, store: &mut Store, days: &mut Days) -> Self {
        let (score, day_try) = score_that_counts(game.setup().id, played, store.records());
        let streak = (played.stars > Stars::None).then(|| days.record_win(store, game, &played));
        let key = game.setup().record_key().filter(|_| score.stars > Stars::None);
        let record_change = key.map(|key| {
            let before = store.records().get(key).cloned().unwrap_or_default();
            let after = before.with_win(game, &score);
            if after != before {
                store.add_records(Records::of_one(key, after.clone()));
            }
            RecordChange { before, after }
        });
        let next = next_puzzle(game.setup(), store.records());
        Self { score, record_change, day_try, streak: streak.flatten(), next }
    }
}

/// The score that counts, and what it counts as at one of a day's puzzles.
fn score_that_counts(id: GameId, score: Score, records: &Records) -> (Score, Option<Try>) {
    match day_try_of(id, records) {
        practice @ Some(Try::Practice(_)) => (Score { stars: Stars::None, ..score }, practice),
        // A replayed list has reached the goal, which leaves the first try open.
        Some(Try::First) if score.stars == Stars::None => (score, None),
        day_try => (score, day_try),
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
        GameId::Daily(_) | GameId::Riddle(_) => unfinished(),
        GameId::Standard(..) if puzzle.sizes.contains(&(size + 1)) => {
            Setup::standard(puzzle, size + 1, Seed::random())
        }
        GameId::Standard(..) | GameId::Scramble(..) | GameId::Custom(..) => {
            Setup::standard(puzzle, size, Seed::random())
        }
    }
}
