//! How a player's riddles went, as counts that take the same room however many there were.

use serde::{Deserialize, Serialize};

use super::{Game, Score, Stars};
use crate::puzzle::{Difficulty, GameId, MoveCount, Seed};

/// After this many perfect wins in a row, a harder riddle is offered.
pub const PERFECT_FOR_HARDER: u32 = 3;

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
}

/// A win of a riddle by difficulty, by the player's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RiddleWin {
    pub difficulty: Difficulty,
    pub seed: Seed,
    stars: Stars,
    outcome: FirstOutcome,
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

    pub fn add(&mut self, outcome: FirstOutcome) {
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

    pub fn add(&mut self, win: RiddleWin) {
        if self.has_counted(win.seed) {
            return;
        }
        self.tally.add(win.outcome);
        self.stars = self.stars.max(win.stars);
        self.perfect_in_a_row = match win.outcome {
            FirstOutcome::Perfect => self.perfect_in_a_row.saturating_add(1),
            FirstOutcome::Solved { .. } => 0,
        };
        self.latest_seeds.rotate_right(1);
        self.latest_seeds[0] = Some(win.seed.0);
    }
}

impl RiddleWin {
    /// None for any other game, and for a win that earns no star. The first try ends at a restart.
    pub fn of(game: &Game, score: &Score) -> Option<Self> {
        let GameId::GradedRiddle(difficulty, seed) = game.setup().id else { return None };
        let (_, earlier_attempts) = game.attempts();
        let outcome = match score.stars {
            Stars::None => return None,
            Stars::Perfect if earlier_attempts == 0 => FirstOutcome::Perfect,
            _ => FirstOutcome::Solved { extra_moves: score.moves - score.shortest? },
        };
        Some(Self { difficulty, seed, stars: score.stars, outcome })
    }
}
