//! What a win leads to: its record, and the next puzzle.

use hanoi::dealer::{daily, riddle};
use hanoi::game::{Game, RecordChange, Score, Stars, Timing, Try};
use hanoi::puzzle::{GameId, Level, Puzzle, Seed, Setup};
use jiff::civil::Date;

use super::days::{Days, day_try_of};
use crate::store::{Records, Store};
use crate::text::NextReason;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub score: Score,
    /// None unless the win went into a record.
    pub record_change: Option<RecordChange>,
    /// What the win counted as, at one of a day's puzzles.
    pub day_try: Option<Try>,
    /// The days in a row, if the win counted for its day.
    pub streak: Option<usize>,
    /// Whether it is the player's very first win.
    pub is_first: bool,
    pub next: Setup,
    pub next_reason: NextReason,
}

impl Win {
    /// Whether the win's time went into the records. Of a first try, it does so even after help.
    pub fn keeps_time(&self) -> bool {
        let is_unhelped_or_first_try =
            self.score.help.is_none() || self.day_try == Some(Try::First);
        self.record_change.is_some()
            && self.score.timing == Timing::Counts
            && is_unhelped_or_first_try
    }

    /// The win for a goal that was reached by anything but a move of the player's.
    pub(super) fn unrecorded(game: &Game, score: Score, records: &Records, days: &Days) -> Self {
        let (score, day_try) = score_that_counts(game.setup().id, score, records);
        let (next, next_reason) = next_puzzle(game.setup(), records, days);
        let (record_change, streak, is_first) = (None, None, false);
        Self { score, record_change, day_try, streak, is_first, next, next_reason }
    }

    /// Puts a win of the player's in the records, as one change. Practice changes no record, but may
    /// keep the streak.
    pub(super) fn recorded(game: &Game, played: Score, store: &mut Store, days: &mut Days) -> Self {
        let (id, records) = (game.setup().id, store.records());
        let (score, day_try) = score_that_counts(id, played, records);
        let is_first = score.stars > Stars::None && records.is_empty();
        let mut won = Records::default();
        if played.stars > Stars::None && matches!(day_try, Some(Try::First | Try::Practice(_))) {
            won = days.enter_win(records, game, &played);
        }
        let keeps_streak = id.day().is_some_and(|day| won.has_day(day));
        let key = game.setup().record_key().filter(|_| score.stars > Stars::None);
        let record_change = key.map(|key| {
            let before = records.get(key).cloned().unwrap_or_default();
            let after = before.with_win(game, &score);
            if after != before {
                won.merge(Records::of_one(key, after.clone()));
            }
            RecordChange { before, after }
        });
        if won != Records::default() {
            store.add_records(won);
        }
        let streak = keeps_streak.then(|| store.records().streak(days.today()));
        let (next, next_reason) = next_puzzle(game.setup(), store.records(), days);
        Self { score, record_change, day_try, streak, is_first, next, next_reason }
    }
}

/// The score that counts, and what it counts as at one of a day's puzzles.
fn score_that_counts(id: GameId, score: Score, records: &Records) -> (Score, Option<Try>) {
    match day_try_of(id, records) {
        day_try @ Some(Try::AfterSolver | Try::Practice(_)) => {
            (Score { stars: Stars::None, ..score }, day_try)
        }
        // A replayed list has reached the goal, which leaves the first try open.
        Some(Try::First) if score.stars == Stars::None => (score, None),
        day_try => (score, day_try),
    }
}

/// The next level, the next size or a new scramble. Nothing follows the last level or a day's
/// puzzle, so there it is something that is still to be won.
fn next_puzzle(won: &Setup, records: &Records, days: &Days) -> (Setup, NextReason) {
    let (puzzle, size) = (won.puzzle, won.size());
    let following = match won.id {
        GameId::Level(level) => Level::numbered(level.number + 1).map(Setup::of_level),
        GameId::Daily(_) | GameId::Riddle(_) => None,
        GameId::Standard(..) if puzzle.sizes.contains(&(size + 1)) => {
            Some(Setup::standard(puzzle, size + 1, Seed::random()))
        }
        GameId::Standard(..) | GameId::Scramble(..) | GameId::Custom(..) => {
            Some(Setup::standard(puzzle, size, Seed::random()))
        }
    };
    (following.map(|setup| (setup, NextReason::Follows)))
        .or_else(|| open_day_puzzle(won.id, records, days.today()))
        .or_else(|| {
            Some((Setup::of_level(missing_star(won.id, records)?), NextReason::MissingStar))
        })
        .unwrap_or_else(|| {
            let scramble = Puzzle::all().iter().find(|puzzle| puzzle.is_seeded()).unwrap_or(puzzle);
            (
                Setup::standard(scramble, scramble.default_size, Seed::random()),
                NextReason::AllStarsWon,
            )
        })
}

/// After a day's puzzle, one of that day or of today that can still give a star.
fn open_day_puzzle(won: GameId, records: &Records, today: Date) -> Option<(Setup, NextReason)> {
    let mut puzzles = [won.day()?, today].into_iter().flat_map(GameId::of_day);
    let open = puzzles.find(|&id| id != won && day_try_of(id, records) == Some(Try::First))?;
    let day = open.day()?;
    let setup = if let GameId::Riddle(_) = open { riddle(day) } else { daily(day) };
    Some((setup, if day == today { NextReason::Today } else { NextReason::SameDay }))
}

/// A level with fewer than three stars. After the last level it is the nearest before that one.
/// After a day's puzzle it is the first with none, or else the first.
fn missing_star(won: GameId, records: &Records) -> Option<&'static Level> {
    let below = |stars| Level::all().filter(move |level| records.stars(level.record_key()) < stars);
    match won {
        GameId::Level(last) => {
            below(Stars::Perfect).max_by_key(|&level| (level != last, level.number))
        }
        _ => below(Stars::Solved).chain(below(Stars::Perfect)).next(),
    }
}
