//! Looks out for the first move of a list that leaves a shortest path, and for the one that leads
//! into a dead end.

use hanoi::puzzle::{GamePosition, Move, MoveCount, Setup};
use hanoi::solver::Solver;

use super::{Judgement, MoveSink, Quote, Unreadable};

/// Waste is never made up for, so one look at the distance clears this many moves.
const BATCH: usize = 1024;

#[derive(Clone)]
pub struct Wasted {
    pub number: MoveCount,
    pub quote: Quote,
    pub step: Move,
}

pub struct WasteFinder<'a> {
    solver: &'a Solver,
    /// A place that is known to be on a shortest path, and the moves since, with their lines.
    cleared: (GamePosition, MoveCount),
    since: Vec<(Move, Quote)>,
    has_left_path: bool,
    into_dead_end: Option<Wasted>,
}

impl<'a> WasteFinder<'a> {
    pub fn new(solver: &'a Solver, setup: &Setup) -> Self {
        Self {
            solver,
            cleared: (setup.start.clone(), 0),
            since: Vec::new(),
            has_left_path: false,
            into_dead_end: None,
        }
    }

    pub fn move_into_dead_end(&self) -> Option<Wasted> {
        self.into_dead_end.clone()
    }

    /// None also where the solver has only a bound, and so can't tell.
    pub fn first_wasted(&self) -> Option<Wasted> {
        let counts: Vec<usize> = (1..=self.since.len()).collect();
        let index = counts.partition_point(|&count| {
            let mut position = self.cleared.0.clone();
            self.since[..count].iter().for_each(|&(step, _)| position.apply(step));
            self.is_on_path(&position, self.cleared.1 + count as MoveCount)
        });
        let (step, quote) = self.since.get(index).filter(|_| self.solver.is_exact())?.clone();
        Some(Wasted { number: self.cleared.1 + index as MoveCount + 1, quote, step })
    }

    fn is_on_path(&self, position: &GamePosition, made: MoveCount) -> bool {
        let to_go = self.solver.to_go(position, made).enough();
        to_go.is_some_and(|to_go| made + to_go == self.solver.shortest())
    }

    fn follow(&mut self, step: Move, quote: &Quote, judgement: &Judgement) {
        if self.into_dead_end.is_none() && self.solver.is_dead_end(&judgement.position) {
            self.into_dead_end =
                Some(Wasted { number: judgement.made, quote: quote.clone(), step });
        }
        if !self.has_left_path {
            self.since.push((step, quote.clone()));
            if self.since.len() == BATCH {
                self.has_left_path = !self.is_on_path(&judgement.position, judgement.made);
                if !self.has_left_path {
                    self.cleared = (judgement.position.clone(), judgement.made);
                    self.since.clear();
                }
            }
        }
    }
}

/// One finder for each goal that the list may have.
impl MoveSink for Vec<WasteFinder<'_>> {
    fn accept(
        &mut self,
        step: Move,
        quote: &Quote,
        judgement: &Judgement,
    ) -> Result<(), Unreadable> {
        self.iter_mut().for_each(|finder| finder.follow(step, quote, judgement));
        Ok(())
    }
}
