//! Looking back over an attempt: the moves that cost something, and the move that lost it.

use std::iter;
use std::ops::Range;

use super::Game;
use crate::puzzle::{Method, MoveCount};
use crate::solver::Plan;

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

    /// A shortest solution that has as many of the player's first moves as it can.
    pub fn shortest_way(&self) -> Plan {
        let good = self.wasted_moves().next().map_or(self.moves(), |wasted| wasted - 1);
        let good = good.min(self.own_move_count());
        let rest = self.solver().solution(&self.position_after(good));
        let moves = self.own_moves().take(good as usize).chain(rest.moves_after(0));
        Plan::of_routes(&self.setup().start, moves.map(|step| step.route))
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
    pub(super) fn whole_way(&self, index: MoveCount) -> Option<MoveCount> {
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
