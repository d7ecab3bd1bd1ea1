//! The move of a riddle's shortest solution that matters most: a detour, where there is one, that
//! the obvious method would not make.

use std::cmp::Reverse;

use super::{LargestFirst, Obstacle, Reason};
use crate::puzzle::{Disk, GamePosition, Move, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    /// Where the move stands in the solution, counted from 0.
    pub index: usize,
    pub step: Move,
    pub is_detour: bool,
    pub reason: Reason,
}

impl Idea {
    /// None if the solution has no moves.
    pub fn of(setup: &Setup, solution: &[Move]) -> Option<Self> {
        let (rules, mut position) = (setup.rules(), setup.start.clone());
        let method = LargestFirst::new(rules, &setup.goal);
        let mut ranked = Vec::new();
        for (index, &step) in solution.iter().enumerate() {
            let (obvious, rest) = (obvious_moves(setup, &method, &position), &solution[index..]);
            let is_obvious = obvious.contains(&step);
            // Where the obvious method takes the same disk to another peg, the choice of peg is the
            // point. Taking back the last move tempts nobody, so that is no rival.
            let way_back = solution[..index].last().map(|last| last.reversed());
            let is_rival = |&other: &Move| other.disk == step.disk && Some(other) != way_back;
            let rival = obvious.into_iter().find(is_rival).filter(|_| !is_obvious);
            let reason = rival
                .and_then(|rival| Reason::avoiding(rival.route.to, setup, &position, rest))
                .unwrap_or_else(|| Reason::in_search(setup, &position, rest));
            let is_detour = rules.is_detour(step.route, setup.goal.peg_of(step.disk)?);
            let is_telling = tells_something(&setup.goal, step, &reason);
            // The rank lists what counts most first. A larger disk's detour looks more wrong.
            let rank = (is_detour, is_telling, !is_obvious, step.disk, Reverse(index));
            ranked.push((rank, Self { index, step, is_detour, reason }));
            position.apply(step);
        }
        ranked.into_iter().max_by_key(|&(rank, _)| rank).map(|(_, idea)| idea)
    }
}

/// Anyone can see that a disk has to get off the one below it, or off the goal of a larger one.
fn tells_something(goal: &GamePosition, Move { disk, route }: Move, reason: &Reason) -> bool {
    let Reason::Avoids(peg, ref obstacle) = *reason else { return false };
    let belongs_under = |&other: &Disk| other > disk && goal.peg_of(other) == Some(peg);
    match obstacle {
        _ if peg != route.from => true,
        Obstacle::Covers(_) => false,
        Obstacle::Blocks(others) => !others.iter().all(belongs_under),
        Obstacle::BuriedBy(_) => true,
    }
}

/// The moves after which the obvious method needs one move fewer.
fn obvious_moves(setup: &Setup, method: &LargestFirst, before: &GamePosition) -> Vec<Move> {
    let is_obvious = |&step: &Move| {
        let mut after = before.clone();
        after.apply(step);
        method.length(&after).is_some_and(|length| Some(length + 1) == method.length(before))
    };
    setup.rules().legal_moves(before).filter(is_obvious).collect()
}
