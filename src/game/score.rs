use std::time::Duration;

use super::{Game, Help};
use crate::puzzle::MoveCount;

/// How a win went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: MoveCount,
    /// Unknown until the search has finished.
    pub shortest: Option<MoveCount>,
    pub time: Duration,
    pub help: Option<Help>,
    /// Shortest, with no help and no undo.
    pub perfect: bool,
    /// The number of the first move that left a shortest path.
    pub first_wasted: Option<MoveCount>,
}

/// The best wins at one puzzle and size. Each part may come from a different game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub fewest_moves: MoveCount,
    pub best_time: Duration,
    pub perfect: bool,
}

impl Record {
    pub fn merged(self, other: Self) -> Self {
        Self {
            fewest_moves: self.fewest_moves.min(other.fewest_moves),
            best_time: self.best_time.min(other.best_time),
            perfect: self.perfect || other.perfect,
        }
    }
}

impl Game {
    /// None until the goal is reached.
    pub fn score(&self) -> Option<Score> {
        self.is_solved().then(|| Score {
            moves: self.moves,
            shortest: self.shortest(),
            time: self.attempt().clock,
            help: self.attempt().help,
            perfect: self.is_perfect(),
            first_wasted: self.first_wasted(),
        })
    }

    /// What this win counts for: nothing with help, or from a start that others do not share.
    pub fn record(&self) -> Option<Record> {
        let comparable = self.setup.is_standard() && !self.setup.puzzle.is_seeded();
        (self.is_solved() && comparable && self.attempt().help.is_none()).then(|| Record {
            fewest_moves: self.moves,
            best_time: self.attempt().clock,
            perfect: self.is_perfect(),
        })
    }

    fn is_perfect(&self) -> bool {
        self.shortest() == Some(self.moves)
            && self.attempt().help.is_none()
            && !self.attempt().undone
    }

    /// A move that is wasted is never made up for, so the first can be found by bisection.
    fn first_wasted(&self) -> Option<MoveCount> {
        let (solver, shortest) = (self.solver().ok()?, self.shortest()?);
        let (mut on_path, mut off_path) = (0, self.moves);
        while off_path - on_path > 1 {
            let middle = on_path.midpoint(off_path);
            if middle + solver.to_go(&self.position_after(middle).ok()?, middle).exact()?
                == shortest
            {
                on_path = middle;
            } else {
                off_path = middle;
            }
        }
        (self.moves > shortest).then_some(off_path)
    }
}
