use std::sync::OnceLock;

use crate::puzzle::{MoveCount, Position};
use crate::solver::{Listing, Sequence, Solver};

/// The search behind this game's solver has not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchPending;

/// Any number of moves that were not the player's. They undo as one step.
#[derive(Clone, Debug)]
pub struct Run {
    pub first: Position,
    pub last: Position,
    pub length: MoveCount,
    author: Author,
}

#[derive(Clone, Debug)]
enum Author {
    /// Its moves are worked out when someone steps into it.
    Solver(OnceLock<Sequence>),
    MoveList(Sequence),
}

impl Run {
    /// A solver run known only by its ends.
    pub fn between(first: Position, last: Position, length: MoveCount) -> Self {
        Self { first, last, length, author: Author::Solver(OnceLock::new()) }
    }

    pub(super) fn solved(solution: Sequence) -> Self {
        let run = Self::spanning(&solution);
        Self { author: Author::Solver(solution.into()), ..run }
    }

    pub(super) fn listed(listing: Listing) -> Self {
        let sequence = Sequence::Listed(listing);
        let run = Self::spanning(&sequence);
        Self { author: Author::MoveList(sequence), ..run }
    }

    fn spanning(sequence: &Sequence) -> Self {
        let length = sequence.length();
        Self::between(sequence.position_after(0), sequence.position_after(length), length)
    }

    pub fn is_listed(&self) -> bool {
        matches!(self.author, Author::MoveList(_))
    }

    pub(super) fn position_after(
        &self,
        made: MoveCount,
        solver: Result<&Solver, SearchPending>,
    ) -> Result<Position, SearchPending> {
        if made == self.length {
            return Ok(self.last.clone());
        }
        Ok(self.sequence(solver)?.position_after(made))
    }

    /// It may go on beyond the run's end.
    pub(super) fn sequence(
        &self,
        solver: Result<&Solver, SearchPending>,
    ) -> Result<&Sequence, SearchPending> {
        Ok(match &self.author {
            Author::MoveList(sequence) => sequence,
            Author::Solver(solution) => {
                let solver = solver?;
                solution.get_or_init(|| solver.solution(&self.first))
            }
        })
    }
}
