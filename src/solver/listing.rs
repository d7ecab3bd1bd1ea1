use crate::puzzle::{Move, Position};

/// A seek replays fewer moves than this.
const STRIDE: usize = 4096;

/// Legal moves written out one by one.
#[derive(Clone, Debug)]
pub struct Listing {
    moves: Vec<Move>,
    /// The position after every `STRIDE` moves, from the start.
    landmarks: Vec<Position>,
}

impl Listing {
    pub fn new(start: &Position, moves: Vec<Move>) -> Self {
        let mut landmarks = vec![start.clone()];
        let mut position = start.clone();
        for stride in moves.chunks_exact(STRIDE) {
            stride.iter().for_each(|&step| position.apply(step));
            landmarks.push(position.clone());
        }
        Self { moves, landmarks }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn position_after(&self, made: usize) -> Position {
        let mut position = self.landmarks[made / STRIDE].clone();
        self.moves[made - made % STRIDE..made].iter().for_each(|&step| position.apply(step));
        position
    }
}
