//! Looking back over an attempt: the moves that cost something, the move that lost it, and the
//! idea of a riddle.

use std::iter;
use std::ops::Range;

use super::Game;
use crate::puzzle::{GamePosition, Method, Move, MoveCount};
use crate::solver::{Idea, Plan, Reason};

/// How many moves of a better way are looked through for what a mistake would hold up.
const LOOK_AHEAD: usize = 1024;

/// A move that made the way to the goal longer.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub number: MoveCount,
    pub before: GamePosition,
    pub played: Move,
    pub better: Move,
    /// What the better move is for.
    pub reason: Reason,
    /// How many moves longer the way became.
    pub cost: MoveCount,
    /// A shortest way from before the mistake. It begins with the better move.
    pub better_way: Plan,
}

/// A position from which the goal can't be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// The number of the move that led into the dead end.
    pub lost_by: MoveCount,
    /// How many moves have to be taken back.
    pub back: MoveCount,
}

impl Game {
    /// The number of the first wasted move between two move indexes. None also where the solver has
    /// only a bound.
    pub fn first_wasted(&self, moves: Range<MoveCount>) -> Option<MoveCount> {
        let so_far = self.whole_way(moves.start)?;
        first_move_where(moves, |index| Some(self.whole_way(index)? > so_far))
    }

    pub fn last_wasted(&self, moves: Range<MoveCount>) -> Option<MoveCount> {
        let (so_far, at_end) = (self.whole_way(moves.start)?, self.whole_way(moves.end)?);
        first_move_where(moves, |index| Some(so_far < at_end && self.whole_way(index)? == at_end))
    }

    /// The numbers of all the wasted moves that lead to the position.
    pub fn wasted_moves(&self) -> impl Iterator<Item = MoveCount> {
        let after = |&index: &MoveCount| self.first_wasted(index..self.moves());
        iter::successors(after(&0), after)
    }

    /// None unless the move of that number was wasted.
    pub fn mistake(&self, number: MoveCount) -> Option<Mistake> {
        let index = number.checked_sub(1).filter(|&index| index < self.length())?;
        let cost = self.whole_way(number)?.checked_sub(self.whole_way(index)?)?;
        let (before, after) = (self.position_after(index), self.position_after(number));
        let (solver, played) = (self.solver(), before.move_to(&after)?);
        let better_way = solver.solution(&before);
        let better = better_way.moves_after(0).next()?;
        // Where the right disk went to the wrong peg, the best reason is what is wrong with that peg.
        let wrong_peg = (played.disk == better.disk).then_some(played.route.to);
        let against = |peg| {
            let moves: Vec<Move> = better_way.moves_after(0).take(LOOK_AHEAD).collect();
            Reason::avoiding(peg, self.setup(), &before, &moves)
        };
        let reason = wrong_peg
            .and_then(against)
            .unwrap_or_else(|| solver.reason(&before, &better_way, better));
        (cost > 0).then_some(Mistake { number, before, played, better, reason, cost, better_way })
    }

    /// The idea in the moves that were played. None unless they are a riddle's shortest solution.
    pub fn idea(&self) -> Option<Idea> {
        if !self.is_shortest_win() || !self.setup().is_riddle() {
            return None;
        }
        let played = |index| self.position_after(index).move_to(&self.position_after(index + 1));
        Idea::of(self.setup(), &(0..self.moves()).map(played).collect::<Option<Vec<Move>>>()?)
    }

    pub fn dead_end(&self) -> Option<DeadEnd> {
        // No other method has dead ends, and asking that of four pegs would wait for its search.
        if self.setup().method() != Method::Search || !self.solver().is_dead_end(self.position()) {
            return None;
        }
        let is_lost = |index| Some(self.solver().is_dead_end(&self.position_after(index)));
        let lost_by = first_move_where(0..self.moves(), is_lost)?;
        Some(DeadEnd { lost_by, back: self.moves() + 1 - lost_by })
    }

    /// The length of the best solution that begins with this many of the attempt's moves.
    fn whole_way(&self, index: MoveCount) -> Option<MoveCount> {
        Some(index + self.to_go_after(index).exact()?)
    }
}

/// The number of the first move after which something is true. Neither waste nor a dead end is ever
/// made up for, so each can be found by bisection.
fn first_move_where(
    Range { start: mut before, end: mut after }: Range<MoveCount>,
    is_true: impl Fn(MoveCount) -> Option<bool>,
) -> Option<MoveCount> {
    is_true(after)?.then_some(())?;
    while after - before > 1 {
        let middle = before.midpoint(after);
        if is_true(middle)? { after = middle } else { before = middle }
    }
    Some(after)
}
