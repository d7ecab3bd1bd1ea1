//! What a win leads on to.

use std::fmt;

use hanoi::puzzle::{GameId, Level, MoveCount, Setup};

use super::{a_riddle, disk_count};

/// Why a puzzle is offered after a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextReason {
    /// It is the next level, the next size, another scramble or another riddle.
    Follows,
    /// It is a harder riddle, after perfect wins in a row.
    Harder,
    /// It is one of today's puzzles, and is still to be won.
    Today,
    /// It is the other puzzle of the same day, which is not today.
    SameDay,
    MissingStar,
    AllStarsWon,
}

/// `Next: level 6, Part of the base`
pub fn next_puzzle(next: &Setup, reason: NextReason) -> String {
    match (next.id, reason) {
        (GameId::GradedRiddle(difficulty, _), NextReason::AllStarsWon) => {
            format!("Every star of the levels is yours! Next: {}", a_riddle(difficulty))
        }
        (GameId::GradedRiddle(difficulty, _), NextReason::Harder) => {
            format!("Next, one step harder: {}", a_riddle(difficulty))
        }
        (GameId::GradedRiddle(difficulty, _), _) => format!("Next: a new {difficulty} riddle"),
        (GameId::Level(level), NextReason::MissingStar) => {
            format!("Stars are still to be won in level {}, {}", level.number, level.title)
        }
        (GameId::Level(level), _) => format!("Next: level {}, {}", level.number, level.title),
        (GameId::Daily(_), NextReason::Today) => "Next: the daily puzzle".into(),
        (GameId::Daily(_), _) => "Next: the daily puzzle of the same day".into(),
        (GameId::Riddle(_), NextReason::Today) => "Next: today's riddle".into(),
        (GameId::Riddle(_), _) => "Next: that day's riddle".into(),
        (GameId::Scramble(..), _) => "Next: a new scramble".into(),
        _ => format!("Next: {}", disk_count(next.puzzle, next.size())),
    }
}

/// A game that is shorter than a tower of three disks does not show that its winner is ready for a riddle.
const MOVES_BEFORE_RIDDLE: MoveCount = 7;

/// What else there is, for a player who has won for the first time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoreToPlay {
    Levels,
    Riddle,
    LevelsAndRiddle,
}

impl MoreToPlay {
    /// None after a very short level, since the next level is the best thing to try then.
    pub fn after(won: GameId, shortest: MoveCount) -> Option<Self> {
        let is_ready = shortest >= MOVES_BEFORE_RIDDLE;
        match won {
            GameId::Level(_) => is_ready.then_some(Self::Riddle),
            _ if is_ready && won.day().is_none() => Some(Self::LevelsAndRiddle),
            _ => Some(Self::Levels),
        }
    }
}

impl fmt::Display for MoreToPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let levels = Level::all().count();
        match self {
            Self::Levels => write!(f, "Try the {levels} levels too"),
            Self::Riddle => write!(f, "Try today's riddle too"),
            Self::LevelsAndRiddle => write!(f, "Try the {levels} levels and today's riddle"),
        }
    }
}
