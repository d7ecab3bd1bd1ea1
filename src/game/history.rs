use std::cell::OnceCell;

use super::{Stepped, Unready};
use crate::puzzle::{Move, MoveCount, Position};
use crate::solver::{Listing, Sequence, Solver};

#[derive(Debug)]
pub enum Entry {
    Move(Move),
    Run(Box<Run>),
}

/// Any number of moves that were not the player's, kept as one entry.
#[derive(Debug)]
pub struct Run {
    pub first: Position,
    pub last: Position,
    pub length: MoveCount,
    author: Author,
    /// How far it had been watched when it was undone, which is where redo returns.
    undone_at: Option<MoveCount>,
}

#[derive(Debug)]
enum Author {
    /// Its moves are worked out when someone steps into it.
    Solver(OnceCell<Sequence>),
    MoveList(Sequence),
}

impl Run {
    /// A solver run known only by its ends.
    pub fn between(first: Position, last: Position, length: MoveCount) -> Self {
        Self { first, last, length, author: Author::Solver(OnceCell::new()), undone_at: None }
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

    pub(super) fn is_listed(&self) -> bool {
        matches!(self.author, Author::MoveList(_))
    }

    fn position_after(
        &self,
        made: MoveCount,
        solver: Result<&Solver, Unready>,
    ) -> Result<Position, Unready> {
        let inside = match &self.author {
            _ if made == self.length => return Ok(self.last.clone()),
            Author::MoveList(sequence) => sequence,
            Author::Solver(solution) => {
                let solver = solver?;
                solution.get_or_init(|| solver.solution(&self.first))
            }
        };
        Ok(inside.position_after(made))
    }

    fn cut(&mut self, length: MoveCount, last: Position) {
        (self.length, self.last, self.undone_at) = (length, last, None);
        if let Author::Solver(solution) = &mut self.author {
            solution.take();
        }
    }
}

impl Entry {
    fn length(&self) -> MoveCount {
        match self {
            Self::Move(_) => 1,
            Self::Run(run) => run.length,
        }
    }

    fn stepped(&self) -> Stepped {
        match self {
            Self::Move(step) => Stepped::Move(*step),
            Self::Run(_) => Stepped::Run,
        }
    }
}

/// The entries of one attempt. A place in it is a number of moves from its start.
#[derive(Debug, Default)]
pub struct History {
    /// Each entry, behind the place at which it begins.
    entries: Vec<(MoveCount, Entry)>,
}

impl History {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().map(|(_, entry)| entry)
    }

    pub fn length(&self) -> MoveCount {
        self.entries.last().map_or(0, |(begins, entry)| begins + entry.length())
    }

    pub fn push(&mut self, entry: Entry) {
        self.entries.push((self.length(), entry));
    }

    /// Needs the solver only for a place inside a solver run.
    pub(super) fn position_after(
        &self,
        moves: MoveCount,
        start: &Position,
        solver: Result<&Solver, Unready>,
    ) -> Result<Position, Unready> {
        let mut since_last_run = Vec::new();
        let mut position = start.clone();
        for (begins, entry) in self.entries[..self.begun_before(moves)].iter().rev() {
            match entry {
                Entry::Move(step) => since_last_run.push(*step),
                Entry::Run(run) => {
                    position = run.position_after(run.length.min(moves - begins), solver)?;
                    break;
                }
            }
        }
        since_last_run.into_iter().rev().for_each(|step| position.apply(step));
        Ok(position)
    }

    /// Drops everything after a place, at which the disks stand in `position`.
    pub(super) fn cut(&mut self, moves: MoveCount, position: &Position) {
        self.entries.truncate(self.begun_before(moves));
        if let Some((begins, Entry::Run(run))) = self.entries.last_mut() {
            run.cut(moves - *begins, position.clone());
        }
    }

    pub(super) fn undo_from(&mut self, moves: MoveCount) -> Option<(MoveCount, Stepped)> {
        let index = self.begun_before(moves).checked_sub(1)?;
        let (begins, entry) = &mut self.entries[index];
        if let Entry::Run(run) = entry {
            run.undone_at = Some(moves);
        }
        Some((*begins, entry.stepped()))
    }

    pub(super) fn redo_from(&self, moves: MoveCount) -> Option<(MoveCount, Stepped)> {
        let (begins, entry) = self.entry_from(moves)?;
        let undone_at =
            self.run_from(moves).and_then(|run| run.undone_at).filter(|&place| place > moves);
        Some((undone_at.unwrap_or(begins + entry.length()), entry.stepped()))
    }

    /// The run that holds the next move from a place.
    pub(super) fn run_from(&self, moves: MoveCount) -> Option<&Run> {
        match self.entry_from(moves)? {
            (_, Entry::Run(run)) => Some(run),
            (_, Entry::Move(_)) => None,
        }
    }

    fn entry_from(&self, moves: MoveCount) -> Option<&(MoveCount, Entry)> {
        (moves < self.length()).then(|| &self.entries[self.begun_before(moves + 1) - 1])
    }

    fn begun_before(&self, moves: MoveCount) -> usize {
        self.entries.partition_point(|&(begins, _)| begins < moves)
    }
}
