use std::sync::Arc;

use super::{Run, SearchPending};
use crate::puzzle::{Move, MoveCount, Position};
use crate::solver::Solver;

/// A seek replays fewer of the player's moves than this.
const LONGEST_STRETCH: usize = 1024;

/// What an undo or a redo stepped over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepped {
    Move(Move),
    Run,
    Restart,
}

/// A part of a history. Copies share it, so handing a long game over to be saved costs little.
#[derive(Clone, Debug)]
pub enum Segment {
    Played(Arc<Played>),
    Run(Arc<Run>),
}

/// Moves of the player's own, in a row.
#[derive(Clone, Debug)]
pub struct Played {
    pub first: Position,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug)]
struct Entry {
    begins: MoveCount,
    segment: Segment,
    /// How far a run had been watched when it was undone, which is where redo returns.
    undone_at: Option<MoveCount>,
}

/// The moves of one attempt. A place in it is a number of moves from its start.
#[derive(Clone, Debug, Default)]
pub struct History {
    entries: Vec<Entry>,
}

impl Segment {
    pub fn length(&self) -> MoveCount {
        match self {
            Self::Played(played) => played.moves.len() as MoveCount,
            Self::Run(run) => run.length,
        }
    }
}

impl Entry {
    fn ends(&self) -> MoveCount {
        self.begins + self.segment.length()
    }
}

impl History {
    /// Each with the place at which it begins.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = (MoveCount, &Segment)> {
        self.entries.iter().map(|entry| (entry.begins, &entry.segment))
    }

    pub fn length(&self) -> MoveCount {
        self.entries.last().map_or(0, Entry::ends)
    }

    /// Adds a move from the last position, which is `before`.
    pub fn push_move(&mut self, before: &Position, step: Move) {
        match self.entries.last_mut().map(|entry| &mut entry.segment) {
            Some(Segment::Played(played)) if played.moves.len() < LONGEST_STRETCH => {
                Arc::make_mut(played).moves.push(step);
            }
            _ => {
                let played = Played { first: before.clone(), moves: vec![step] };
                self.push(Segment::Played(played.into()));
            }
        }
    }

    pub fn push_run(&mut self, run: Run) {
        self.push(Segment::Run(run.into()));
    }

    fn push(&mut self, segment: Segment) {
        self.entries.push(Entry { begins: self.length(), segment, undone_at: None });
    }

    /// Needs the solver only for a place inside a solver run.
    pub(super) fn position_after(
        &self,
        moves: MoveCount,
        start: &Position,
        solver: Result<&Solver, SearchPending>,
    ) -> Result<Position, SearchPending> {
        let Some(entry) = self.entries[..self.begun_before(moves)].last() else {
            return Ok(start.clone());
        };
        let made = moves.min(entry.ends()) - entry.begins;
        match &entry.segment {
            Segment::Run(run) => run.position_after(made, solver),
            Segment::Played(played) => {
                let mut position = played.first.clone();
                played.moves[..made as usize].iter().for_each(|&step| position.apply(step));
                Ok(position)
            }
        }
    }

    /// Drops everything after a place, at which the disks stand in `position`.
    pub(super) fn cut(&mut self, moves: MoveCount, position: &Position) {
        self.entries.truncate(self.begun_before(moves));
        let Some(entry) = self.entries.last_mut().filter(|entry| entry.ends() > moves) else {
            return;
        };
        let kept = moves - entry.begins;
        entry.undone_at = None;
        match &mut entry.segment {
            Segment::Played(played) => Arc::make_mut(played).moves.truncate(kept as usize),
            Segment::Run(run) => {
                let run = Arc::make_mut(run);
                (run.length, run.last) = (kept, position.clone());
            }
        }
    }

    /// The place that an undo leads to.
    pub(super) fn undo_from(&mut self, moves: MoveCount) -> Option<(MoveCount, Stepped)> {
        let before = moves.checked_sub(1)?;
        if let Some(step) = self.played_from(before) {
            return Some((before, Stepped::Move(step)));
        }
        let index = self.begun_before(moves) - 1;
        self.entries[index].undone_at = Some(moves);
        Some((self.entries[index].begins, Stepped::Run))
    }

    pub(super) fn redo_from(&self, moves: MoveCount) -> Option<(MoveCount, Stepped)> {
        if let Some(step) = self.played_from(moves) {
            return Some((moves + 1, Stepped::Move(step)));
        }
        let entry = self.entry_from(moves)?;
        Some((entry.undone_at.filter(|&place| place > moves).unwrap_or(entry.ends()), Stepped::Run))
    }

    /// The next move from a place, if it is the player's.
    pub(super) fn played_from(&self, moves: MoveCount) -> Option<Move> {
        let entry = self.entry_from(moves)?;
        let Segment::Played(played) = &entry.segment else { return None };
        Some(played.moves[(moves - entry.begins) as usize])
    }

    /// The run that holds the next move from a place, and how many of its moves come before.
    pub(super) fn run_from(&self, moves: MoveCount) -> Option<(&Run, MoveCount)> {
        let entry = self.entry_from(moves)?;
        let Segment::Run(run) = &entry.segment else { return None };
        Some((run, moves - entry.begins))
    }

    fn entry_from(&self, moves: MoveCount) -> Option<&Entry> {
        (moves < self.length()).then(|| &self.entries[self.begun_before(moves + 1) - 1])
    }

    fn begun_before(&self, moves: MoveCount) -> usize {
        self.entries.partition_point(|entry| entry.begins < moves)
    }
}
