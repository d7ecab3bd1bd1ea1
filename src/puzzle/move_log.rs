use std::sync::Arc;

use super::{GamePosition, Move};

/// A seek replays at most this many moves.
const CHUNK: usize = 1024;

/// Legal moves written out one by one, with a checkpoint position at the start of every chunk.
/// Clones share their chunks, so handing a long game over to be saved copies no moves.
#[derive(Clone, Debug)]
pub struct MoveLog {
    /// There is always a chunk, and all but the last are full.
    chunks: Vec<Arc<Chunk>>,
    end: GamePosition,
}

#[derive(Clone, Debug)]
struct Chunk {
    start: GamePosition,
    moves: Vec<Move>,
}

impl Chunk {
    fn starting_at(start: &GamePosition) -> Arc<Self> {
        Arc::new(Self { start: start.clone(), moves: Vec::new() })
    }
}

impl MoveLog {
    pub fn new(start: &GamePosition) -> Self {
        Self { chunks: vec![Chunk::starting_at(start)], end: start.clone() }
    }

    pub fn len(&self) -> usize {
        let last = self.chunks.len() - 1;
        last * CHUNK + self.chunks[last].moves.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn push(&mut self, step: Move) {
        let index = self.len() / CHUNK;
        if index == self.chunks.len() {
            self.chunks.push(Chunk::starting_at(&self.end));
        }
        Arc::make_mut(&mut self.chunks[index]).moves.push(step);
        self.end.apply(step);
    }

    pub fn truncate(&mut self, length: usize) {
        let (index, within) = self.locate(length);
        self.end = self.position_after(length);
        self.chunks.truncate(index + 1);
        Arc::make_mut(&mut self.chunks[index]).moves.truncate(within);
    }

    pub fn position_after(&self, made: usize) -> GamePosition {
        let (index, within) = self.locate(made);
        let Chunk { start, moves } = &*self.chunks[index];
        let mut position = start.clone();
        moves[..within].iter().for_each(|&step| position.apply(step));
        position
    }

    pub fn moves_after(&self, made: usize) -> impl Iterator<Item = Move> {
        let (index, within) = self.locate(made);
        self.chunks[index..].iter().flat_map(|chunk| &chunk.moves).skip(within).copied()
    }

    /// The chunk in which `made` moves end, and how many of them it holds.
    fn locate(&self, made: usize) -> (usize, usize) {
        let made = made.min(self.len());
        let index = (made / CHUNK).min(self.chunks.len() - 1);
        (index, made - index * CHUNK)
    }
}
