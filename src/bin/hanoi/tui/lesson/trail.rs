//! The dots of the map that a game passes through.

use std::sync::Arc;

use hanoi::game::{Game, Run, Segment};
use hanoi::puzzle::MoveCount;
use hanoi::solver::{Dot, PositionMap};

/// The trail reaches back over this many segments of the history.
const SEGMENTS: usize = 8;

/// The most moves that the trail shows of one segment of the player's own.
const PLAYER_MOVES: usize = 8192;

/// The most positions that are looked at in one run, since a move list can be of any length.
const MOST_SAMPLES: MoveCount = 8192;

/// A dot, with the number of the move at which it was reached.
pub type Visit = (MoveCount, Dot);

#[derive(Default)]
pub struct Trail {
    /// Following a run takes many seeks, so it is done once.
    runs: Vec<(Arc<Run>, Vec<Visit>)>,
}

impl Trail {
    /// The visits up to the end of the segment that holds the next move.
    pub fn visits(&mut self, game: &Game, map: &PositionMap) -> Vec<Visit> {
        let segments = game
            .attempt()
            .history
            .segments()
            .rev()
            .skip_while(|&(begins, _)| begins > game.moves());
        let (mut known, mut visits) = (std::mem::take(&mut self.runs), Vec::new());
        for (begins, segment) in segments.take(SEGMENTS).collect::<Vec<_>>().into_iter().rev() {
            match segment {
                Segment::PlayerMoves(log) => {
                    let made = (game.moves() - begins).min(log.len() as MoveCount) as usize;
                    let skipped = made.saturating_sub(PLAYER_MOVES);
                    let (first, mut position) =
                        (begins + skipped as MoveCount, log.position_after(skipped));
                    visits.push((first, map.dot(&position)));
                    for (move_index, step) in
                        (first + 1..).zip(log.moves_after(skipped).take(PLAYER_MOVES))
                    {
                        position.apply(step);
                        visits.push((move_index, map.dot(&position)));
                    }
                }
                Segment::Run(run) => {
                    let index = known.iter().position(|(other, _)| Arc::ptr_eq(other, run));
                    let entry = index.map_or_else(
                        || (Arc::clone(run), sampled(game, map, begins, run)),
                        |index| known.swap_remove(index),
                    );
                    visits.extend(&entry.1);
                    self.runs.push(entry);
                }
            }
        }
        visits.dedup_by_key(|&mut (_, dot)| dot);
        visits
    }
}

fn sampled(game: &Game, map: &PositionMap, begins: MoveCount, run: &Run) -> Vec<Visit> {
    let stay = if run.is_move_list() {
        1
    } else {
        map.least_stay(game.setup().rules(), game.setup().size())
    };
    let stride = stay.max(run.length / MOST_SAMPLES);
    let move_indexes =
        (0..=run.length.div_ceil(stride)).map(|count| begins + run.length.min(count * stride));
    move_indexes.map(|move_index| (move_index, map.dot(&game.position_after(move_index)))).collect()
}
