//! Which riddle the game deals when it is free to choose the seed.

use std::mem::discriminant;

use super::graded_riddle;
use crate::puzzle::{Difficulty, Seed, Setup};
use crate::solver::Idea;

/// Tries new seeds until a riddle has a costly idea, of another kind than the last riddle had.
pub fn random_riddle(difficulty: Difficulty, last: Option<&Setup>) -> Setup {
    let kind = |idea: Idea| discriminant(&idea.assumption);
    let last_kind = last.and_then(Idea::behind).map(kind);
    loop {
        let setup = graded_riddle(difficulty, Seed::random());
        if Idea::behind(&setup)
            .is_some_and(|idea| idea.is_costly() && Some(kind(idea)) != last_kind)
        {
            return setup;
        }
    }
}
