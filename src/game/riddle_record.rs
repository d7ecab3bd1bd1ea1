//! How a player's riddles went, as counts that take the same room however many there were.

use serde::{Deserialize, Serialize};

use super::{Game, Score, Stars};
use crate::puzzle::{Difficulty, GameId, MoveCount, Seed};

/// How many of the latest riddles are known again, so that winning one twice counts once.
const REMEMBERED: usize = 10;

/// Riddles that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Riddles {
    OfTheDay,
    Graded(Difficulty),
}

/// The first wins of some riddles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many were perfect at the first try.
    pub perfect: u32,
    /// How many of the others took no extra move, one, two and so on. The last counts any more too.
    pub extra_moves: [u32; 9],
}

/// All that is kept of the riddles of one difficulty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RiddleRecord {
    pub tally: Tally,
    /// The most that any first win earned.
    pub stars: Stars,
    pub perfect_in_a_row: u32,
    /// Newest first.
    latest_seeds: [Option<u64>; REMEMBERED],
    /// The last riddle that had help. A game forgets its help at a restart, but a first try does not.
    helped_seed: Option<u64>,
}

/// Something that happened in a riddle by difficulty, and may change its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RiddleNews {
    pub difficulty: Difficulty,
    pub seed: Seed,
    event: Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Event {
    Helped,
    Won { stars: Stars, extra_moves: MoveCount, is_first_attempt: bool },
}

/// How the first win of a riddle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstOutcome {
    /// It earned three stars at the first try.
    Perfect,
    Solved {
        extra_moves: MoveCount,
    },
}

impl Riddles {
    /// None for a level, even one that is a riddle.
    pub fn of(id: GameId) -> Option<Self> {
        match id {
            GameId::Riddle(_) => Some(Self::OfTheDay),
            _ => id.difficulty().map(Self::Graded),
        }
    }
}

impl Tally {
    pub fn solved(&self) -> u64 {
        self.extra_moves.iter().chain([&self.perfect]).copied().map(u64::from).sum()
    }

    fn add(&mut self, outcome: FirstOutcome) {
        let count = match outcome {
            FirstOutcome::Perfect => &mut self.perfect,
            FirstOutcome::Solved { extra_moves } => {
                let last = self.extra_moves.len() - 1;
                &mut self.extra_moves[extra_moves.min(last as MoveCount) as usize]
            }
        };
        *count = count.saturating_add(1);
    }
}

impl FromIterator<FirstOutcome> for Tally {
    fn from_iter<I: IntoIterator<Item = FirstOutcome>>(outcomes: I) -> Self {
        let mut tally = Self::default();
        for outcome in outcomes {
            tally.add(outcome);
        }
        tally
    }
}

impl RiddleRecord {
    pub fn has_counted(&self, Seed(seed): Seed) -> bool {
        self.latest_seeds.contains(&Some(seed))
    }

    /// The seed of the riddle that was won last.
    pub fn latest_seed(&self) -> Option<Seed> {
        self.latest_seeds[0].map(Seed)
    }

    /// Once a riddle has been won, nothing more of it counts.
    pub fn add(&mut self, RiddleNews { seed, event, .. }: RiddleNews) {
        if self.has_counted(seed) {
            return;
        }
        let Event::Won { stars, extra_moves, is_first_attempt } = event else {
            (self.helped_seed, self.perfect_in_a_row) = (Some(seed.0), 0);
            return;
        };
        if stars == Stars::Perfect && is_first_attempt && self.helped_seed != Some(seed.0) {
            self.tally.add(FirstOutcome::Perfect);
            self.perfect_in_a_row = self.perfect_in_a_row.saturating_add(1);
        } else {
            self.tally.add(FirstOutcome::Solved { extra_moves });
            self.perfect_in_a_row = 0;
        }
        self.stars = self.stars.max(stars);
        self.latest_seeds.rotate_right(1);
        self.latest_seeds[0] = Some(seed.0);
    }
}

impl RiddleNews {
    /// None unless the game is a riddle by difficulty, and this attempt has had help.
    pub fn of_help(game: &Game) -> Option<Self> {
        Self::of(game, game.attempt().marks.help.map(|_| Event::Helped)?)
    }

    /// None unless the game is a riddle by difficulty, and the win earns a star.
    pub fn of_win(game: &Game, score: &Score) -> Option<Self> {
        let stars = Some(score.stars).filter(|&stars| stars > Stars::None)?;
        let (extra_moves, (_, attempt)) = (score.moves - score.shortest, game.attempts());
        Self::of(game, Event::Won { stars, extra_moves, is_first_attempt: attempt == 0 })
    }

    fn of(game: &Game, event: Event) -> Option<Self> {
        let GameId::GradedRiddle(difficulty, seed) = game.setup().id else { return None };
        Some(Self { difficulty, seed, event })
    }
}
