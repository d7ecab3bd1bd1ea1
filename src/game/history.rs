//! The moves of one attempt. A move index counts the moves from the attempt's start.

use std::sync::Arc;

use super::Run;
use crate::puzzle::{GamePosition, Move, MoveCount, MoveLog};

/// What an undo or a redo stepped over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepped {
    Move(Move),
    Run,
    Restart,
}

/// A part of a history. Clones share it, so handing a long game over to be saved costs little.
#[derive(Clone, Debug)]
pub enum Segment {
    /// Moves of the player's own, in a row.
    PlayerMoves(Arc<MoveLog>),
    Run(Arc<Run>),
}

#[derive(Clone, Debug)]
struct IndexedSegment {
    begins: MoveCount,
    segment: Segment,
    /// How far a run had been watched when it was undone, which is where redo returns.
    undone_at: Option<MoveCount>,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    segments: Vec<IndexedSegment>,
}

impl Segment {
    pub fn length(&self) -> MoveCount {
        match self {
            Self::PlayerMoves(log) => log.len() as MoveCount,
            Self::Run(run) => run.length,
        }
    }
}

impl IndexedSegment {
    fn ends(&self) -> MoveCount {
        self.begins + self.segment.length()
    }
}

impl History {
    /// Each segment with the move index at which it begins.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = (MoveCount, &Segment)> {
        self.segments.iter().map(|indexed| (indexed.begins, &indexed.segment))
    }

    pub fn length(&self) -> MoveCount {
        self.segments.last().map_or(0, IndexedSegment::ends)
    }

    /// Whether any of the moves before a move index is the solver's.
    pub fn has_solver_move(&self, moves: MoveCount) -> bool {
        let begun = &self.segments[..self.begun_before(moves)];
        begun
            .iter()
            .any(|indexed| matches!(&indexed.segment, Segment::Run(run) if !run.is_move_list()))
    }

    /// How many of the moves after a move index are the player's.
    pub(super) fn player_moves_after(&self, moves: MoveCount) -> MoveCount {
        let ahead = self.segments.iter().rev().take_while(|indexed| indexed.ends() > moves);
        ahead
            .filter(|indexed| matches!(indexed.segment, Segment::PlayerMoves(_)))
            .map(|indexed| indexed.ends() - indexed.begins.max(moves))
            .sum()
    }

    /// Adds a move from the last position, which is `before`.
    pub fn push_move(&mut self, before: &GamePosition, step: Move) {
        match self.segments.last_mut().map(|indexed| &mut indexed.segment) {
            Some(Segment::PlayerMoves(log)) => Arc::make_mut(log).push(step),
            _ => {
                let mut log = MoveLog::new(before);
                log.push(step);
                self.push(Segment::PlayerMoves(log.into()));
            }
        }
    }

    pub fn push_run(&mut self, run: Run) {
        self.push(Segment::Run(run.into()));
    }

    fn push(&mut self, segment: Segment) {
        self.segments.push(IndexedSegment { begins: self.length(), segment, undone_at: None });
    }

    /// The segment that holds the last move before a move index, and how many of its moves are made.
    pub(super) fn segment_up_to(&self, moves: MoveCount) -> Option<(&Segment, MoveCount)> {
        let indexed = self.segments[..self.begun_before(moves)].last()?;
        Some((&indexed.segment, moves.min(indexed.ends()) - indexed.begins))
    }

    /// Drops everything after a move index, at which the disks stand in `position`.
    pub(super) fn cut(&mut self, moves: MoveCount, position: &GamePosition) {
        self.segments.truncate(self.begun_before(moves));
        let Some(indexed) = self.segments.last_mut().filter(|indexed| indexed.ends() > moves)
        else {
            return;
        };
        let kept = moves - indexed.begins;
        indexed.undone_at = None;
        match &mut indexed.segment {
            Segment::PlayerMoves(log) => Arc::make_mut(log).truncate(kept as usize),
            Segment::Run(run) => {
                let run = Arc::make_mut(run);
                (run.length, run.last) = (kept, position.clone());
            }
        }
    }

    /// The move index that an undo leads to.
    pub(super) fn undo_from(&mut self, moves: MoveCount) -> Option<(MoveCount, Stepped)> {
        let before = moves.checked_sub(1)?;
        if let Some(step) = self.player_move_from(before) {
            return Some((before, Stepped::Move(step)));
        }
        let index = self.begun_before(moves) - 1;
        self.segments[index].undone_at = Some(moves);
        Some((self.segments[index].begins, Stepped::Run))
    }

    pub(super) fn redo_from(&self, moves: MoveCount) -> Option<(MoveCount, Stepped)> {
        if let Some(step) = self.player_move_from(moves) {
            return Some((moves + 1, Stepped::Move(step)));
        }
        let indexed = self.segment_from(moves)?;
        Some((
            indexed.undone_at.filter(|&move_index| move_index > moves).unwrap_or(indexed.ends()),
            Stepped::Run,
        ))
    }

    /// The next move from a move index, if it is the player's.
    pub(super) fn player_move_from(&self, moves: MoveCount) -> Option<Move> {
        let indexed = self.segment_from(moves)?;
        let Segment::PlayerMoves(log) = &indexed.segment else { return None };
        log.moves_after((moves - indexed.begins) as usize).next()
    }

    /// The run that holds the next move from a move index, and how many of its moves come before.
    pub(super) fn run_from(&self, moves: MoveCount) -> Option<(&Run, MoveCount)> {
        let indexed = self.segment_from(moves)?;
        let Segment::Run(run) = &indexed.segment else { return None };
        Some((run, moves - indexed.begins))
    }

    fn segment_from(&self, moves: MoveCount) -> Option<&IndexedSegment> {
        (moves < self.length()).then(|| &self.segments[self.begun_before(moves + 1) - 1])
    }

    fn begun_before(&self, moves: MoveCount) -> usize {
        self.segments.partition_point(|indexed| indexed.begins < moves)
    }
}
