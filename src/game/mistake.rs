//! The mistakes of an attempt, each with a better move and what makes that better.

use std::iter;

use super::Game;
use crate::puzzle::{GamePosition, Move, MoveCount};
use crate::solver::{Obstacle, Plan, Reason};

/// How many moves are looked through for a reason, since a way may have billions.
const LOOK_AHEAD: usize = 1024;

/// How many wasted moves one mistake may hold, so that a review opens at once after any game.
const MOST_REPEATS: usize = 100;

/// A wasted move, with the wasted moves after it that only repeat it.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub number: MoveCount,
    /// The number of the last repeat, or else `number`.
    pub last: MoveCount,
    pub before: GamePosition,
    pub played: Move,
    pub better: Move,
    pub why: WhyBetter,
    /// How many moves longer the way became, up to the last repeat.
    pub cost: MoveCount,
    /// A shortest way from before the mistake. It begins with the better move.
    pub better_way: Plan,
}

/// What tells the better move from the one that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WhyBetter {
    /// The better move takes back the wasted move of this number.
    TakesBack(MoveCount),
    /// The disk that was played meets this obstacle, on the peg that it went to.
    PlayedInto(Obstacle),
    /// The better move has this purpose, which the played move does not serve.
    Purpose(Reason),
}

impl Game {
    /// All the mistakes that lead to the position.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        let after = |index: MoveCount| self.mistake(self.first_wasted(index..self.moves())?);
        iter::successors(after(0), move |mistake| after(mistake.last))
    }

    /// None unless the move of that number was wasted.
    pub fn mistake(&self, number: MoveCount) -> Option<Mistake> {
        let index = number.checked_sub(1).filter(|&index| index < self.length())?;
        self.first_wasted(index..number)?;
        let last = self.last_repeat(number);
        let cost = self.whole_way(last)? - self.whole_way(index)?;

        let (before, played) = (self.position_after(index), self.played(number)?);
        let better_way = self.solver().solution(&before);
        let better = better_way.moves_after(0).next()?;
        let why = match self.last_wasted(0..index) {
            Some(earlier) if self.is_taken_back(earlier, number) => WhyBetter::TakesBack(earlier),
            _ => self.why_better(&before, played, better, &better_way),
        };
        Some(Mistake { number, last, before, played, better, why, cost, better_way })
    }

    /// Follows the wasted moves after this one for as long as they have nothing new to teach. That is
    /// so in a position that the mistake has had already, and where the best move either takes back
    /// the wasted move before or is the one that was missed then.
    fn last_repeat(&self, number: MoveCount) -> MoveCount {
        let (mut last, mut positions) = (number, vec![self.position_after(number - 1)]);
        while positions.len() < MOST_REPEATS
            && let Some(next) = self.first_wasted(last..self.moves().max(last))
        {
            let before = self.position_after(next - 1);
            let is_repeat = positions.contains(&before)
                || self.is_taken_back(last, next)
                || self.better(last).is_some_and(|missed| self.is_still_best(missed, last, next));
            if !is_repeat {
                break;
            }
            positions.push(before);
            last = next;
        }
        last
    }

    /// Whether the best move in place of move `number` only takes back an earlier one.
    fn is_taken_back(&self, earlier: MoveCount, number: MoveCount) -> bool {
        self.played(earlier)
            .is_some_and(|step| self.is_still_best(step.reversed(), earlier, number))
    }

    /// Whether a move is the best in place of move `number`, and its disk has rested since move `earlier`.
    fn is_still_best(&self, step: Move, earlier: MoveCount, number: MoveCount) -> bool {
        let mut between = (earlier + 1..number).filter_map(|it| self.played(it));
        self.better(number) == Some(step)
            && number - earlier <= LOOK_AHEAD as MoveCount
            && between.all(|other| other.disk != step.disk)
    }

    fn why_better(
        &self,
        before: &GamePosition,
        played: Move,
        better: Move,
        better_way: &Plan,
    ) -> WhyBetter {
        let moves: Vec<Move> = better_way.moves_after(0).take(LOOK_AHEAD).collect();
        let obstacle = |made: usize| {
            let position = better_way.position_after(made as MoveCount);
            Obstacle::at(played.route.to, played.disk, self.setup(), position, &moves[made..])
                .map(WhyBetter::PlayedInto)
        };
        let purpose = self.solver().reason(before, better_way, better);
        let against_played = match purpose {
            // Both moves free the same peg, so only the pegs that they go to can tell them apart.
            _ if played.disk == better.disk => obstacle(1).or_else(|| {
                let again = moves[1..].iter().find(|step| step.disk == better.disk)?;
                Some(WhyBetter::Purpose(Reason::PassesOn(again.route.to)))
            }),
            // The disk that was played may have gone home too, or been on its way.
            Reason::StaysThere | Reason::PassesOn(_) => obstacle(0),
            _ => None,
        };
        against_played.unwrap_or(WhyBetter::Purpose(purpose))
    }

    /// The best move in place of the move of this number.
    fn better(&self, number: MoveCount) -> Option<Move> {
        self.solver().solution(&self.position_after(number - 1)).moves_after(0).next()
    }

    fn played(&self, number: MoveCount) -> Option<Move> {
        self.position_after(number - 1).move_to(&self.position_after(number))
    }
}
