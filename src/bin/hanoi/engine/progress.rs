//! What a win leads to: its record, and the next puzzle.

use hanoi::dealer::{daily, random_riddle, riddle};
use hanoi::game::{Game, RecordChange, RiddleNews, Score, Stars, Timing, Try};
use hanoi::puzzle::{GameId, Level, Seed, Setup};
use jiff::civil::Date;

use super::days::{Days, day_try_of};
use crate::store::{Records, Store};
use crate::text::{self, MoreToPlay, NextReason};

/// After this many perfect wins in a row, a harder riddle is offered.
const PERFECT_FOR_HARDER: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub score: Score,
    /// None unless the win went into a record.
    pub record_change: Option<RecordChange>,
    /// What the win counted as, at one of a day's puzzles.
    pub day_try: Option<Try>,
    /// The days in a row, if the win counted for its day.
    pub streak: Option<usize>,
    /// The perfect wins in a row, if this was one: a riddle by difficulty, at its first try.
    pub perfect_in_a_row: Option<u32>,
    /// None unless it is the player's very first win.
    pub more_to_play: Option<MoreToPlay>,
    pub next: Setup,
    pub next_reason: NextReason,
    /// [`Engine::idea`](super::Engine::idea) gives this once it may be told.
    pub(super) idea: Option<String>,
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

    /// Whether a day's riddle is won, and what comes next is not another riddle.
    pub fn offers_riddle_beside_next(&self, won: &Setup) -> bool {
        matches!(won.id, GameId::Riddle(_)) && self.next.id.difficulty().is_none()
    }

    /// The win for a goal that was reached by anything but a move of the player's.
    pub(super) fn unrecorded(
        game: &Game,
        played: Score,
        day_try: Option<Try>,
        records: &Records,
        days: &Days,
    ) -> Self {
        let score = score_that_counts(played, day_try);
        let (next, next_reason) = next_puzzle(game.setup(), records, days);
        Self {
            score,
            record_change: None,
            day_try,
            streak: None,
            perfect_in_a_row: None,
            more_to_play: None,
            next,
            next_reason,
            idea: text::idea(game).map(|idea| idea.words),
        }
    }

    /// Puts a win of the player's in the records, as one change. Practice changes no record, but may
    /// keep the streak.
    pub(super) fn recorded(
        game: &Game,
        played: Score,
        day_try: Option<Try>,
        store: &mut Store,
        days: &mut Days,
    ) -> Self {
        let (id, records) = (game.setup().id, store.records());
        let score = score_that_counts(played, day_try);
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
        let perfect_in_a_row = count_riddle(game, &score, store);
        let (next, next_reason) = perfect_in_a_row
            .and_then(|wins| harder_riddle(game.setup(), wins))
            .unwrap_or_else(|| next_puzzle(game.setup(), store.records(), days));
        Self {
            score,
            record_change,
            day_try,
            streak,
            perfect_in_a_row,
            more_to_play: MoreToPlay::after(id, score.shortest).filter(|_| is_first),
            next,
            next_reason,
            idea: text::idea(game).map(|idea| idea.words),
        }
    }
}

/// Counts the first win of a riddle by difficulty. If it was perfect, returns how many in a row were.
fn count_riddle(game: &Game, score: &Score, store: &mut Store) -> Option<u32> {
    let news = RiddleNews::of_win(game, score).filter(|&news| store.add_riddle(news))?;
    let wins = store.records().riddle_record(news.difficulty)?.perfect_in_a_row;
    (wins > 0).then_some(wins)
}

/// A harder riddle comes only at every third perfect win, so that a player who goes back to the
/// easier ones is not sent up again after each.
fn harder_riddle(won: &Setup, perfect_in_a_row: u32) -> Option<(Setup, NextReason)> {
    let harder = won
        .id
        .difficulty()?
        .harder()
        .filter(|_| perfect_in_a_row.is_multiple_of(PERFECT_FOR_HARDER))?;
    Some((random_riddle(harder, Some(won)), NextReason::Harder))
}

/// At one of a day's puzzles, only the first try earns stars.
fn score_that_counts(played: Score, day_try: Option<Try>) -> Score {
    match day_try {
        None | Some(Try::First) => played,
        Some(Try::AfterSolver | Try::Practice(_) | Try::Watched) => {
            Score { stars: Stars::None, ..played }
        }
    }
}

/// The next level, the next size, a new scramble or a new riddle. After the last level or a day's
/// puzzle, it is something that is still to be won.
fn next_puzzle(won: &Setup, records: &Records, days: &Days) -> (Setup, NextReason) {
    let (puzzle, size) = (won.puzzle, won.size());
    let new_riddle = |difficulty| random_riddle(difficulty, Some(won));
    let following = match won.id {
        GameId::Level(level) => Level::numbered(level.number + 1).map(Setup::of_level),
        GameId::Daily(_) | GameId::Riddle(_) => None,
        GameId::GradedRiddle(difficulty, _) => Some(new_riddle(difficulty)),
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
            let is_days_riddle = matches!(won.id, GameId::Riddle(_));
            is_days_riddle.then(|| (new_riddle(records.riddle_difficulty()), NextReason::Follows))
        })
        .or_else(|| {
            Some((Setup::of_level(missing_star(won.id, records)?), NextReason::MissingStar))
        })
        .unwrap_or_else(|| (new_riddle(records.riddle_difficulty()), NextReason::AllStarsWon))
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
