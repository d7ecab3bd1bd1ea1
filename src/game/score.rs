use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Help, Timing};
use crate::puzzle::MoveCount;

/// A faster win was pasted or sent by a program.
const MOST_MOVES_A_SECOND: MoveCount = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub enum Stars {
    #[default]
    None,
    /// Won by the player's own moves, with hints or without.
    Solved,
    /// Won by a shortest way, without help.
    Shortest,
    /// Won by a shortest way, without help, and with no move taken back.
    Perfect,
}

impl Stars {
    pub fn count(self) -> usize {
        self as usize
    }
}

impl From<Stars> for usize {
    fn from(stars: Stars) -> Self {
        stars.count()
    }
}

impl TryFrom<usize> for Stars {
    type Error = &'static str;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        let all = [Self::None, Self::Solved, Self::Shortest, Self::Perfect];
        all.get(count).copied().ok_or("a game has at most three stars")
    }
}

/// Whether a person could make that many moves in that time.
pub(super) fn is_playable_time(moves: MoveCount, time: Duration) -> bool {
    moves.saturating_mul(1000) <= MOST_MOVES_A_SECOND * time.as_millis()
}

/// How a win went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: MoveCount,
    pub shortest: MoveCount,
    pub time: Duration,
    pub timing: Timing,
    pub help: Option<Help>,
    pub stars: Stars,
    /// The number of the first move that is known to have left a shortest path.
    pub first_wasted: Option<MoveCount>,
}

impl Score {
    pub fn is_shortest(&self) -> bool {
        self.shortest == self.moves
    }

    /// Whether the moves were the player's own, with hints or without.
    pub fn is_by_hand(&self) -> bool {
        self.help < Some(Help::MoveList)
    }
}

impl Game {
    /// Whether the goal is reached, in the fewest moves that there are.
    pub fn is_shortest_win(&self) -> bool {
        self.is_solved() && self.shortest() == self.moves()
    }

    /// None until the goal is reached.
    pub fn score(&self) -> Option<Score> {
        let attempt = self.is_solved().then(|| self.attempt())?;

        let most_stars = attempt.marks.most_stars();
        let stars = if self.is_shortest_win() { most_stars } else { most_stars.min(Stars::Solved) };
        Some(Score {
            moves: attempt.moves,
            shortest: self.shortest(),
            // Whole milliseconds, as in the file, or the same win read back would count as another.
            time: Duration::new(attempt.clock.as_secs(), attempt.clock.subsec_millis() * 1_000_000),
            timing: if is_playable_time(attempt.moves, attempt.clock) {
                attempt.marks.timing
            } else {
                Timing::Void
            },
            help: attempt.marks.help,
            stars,
            first_wasted: self.first_wasted(0..attempt.moves),
        })
    }
}
