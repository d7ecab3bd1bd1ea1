//! Plays the sample under a reading, to see how far it gets.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use hanoi::puzzle::{Disk, GamePosition, Move, Route};
use hanoi::solver::Solver;

use super::{Sample, first_max};
use crate::movelist::Naming;
use crate::movelist::phrase::Phrase;
use crate::movelist::reader::Reader;
use crate::movelist::reading::{Mixing, Reading, Role};
use crate::movelist::shape::LineShape;

/// A header has at most this many lines that look like moves.
const MOST_IN_HEADER: usize = 4;

/// A reading, and how far it gets.
pub struct Trial<'a> {
    pub reading: Reading<'a>,
    /// How many legal moves come first.
    pub reach: usize,
    /// Those of them that have the shape, each with the disk that moved.
    pub rows: Vec<(&'a Phrase, Disk)>,
    position: GamePosition,
    pub is_legal: bool,
    /// Whether it solves the puzzle, or is well on its way where the sample ends.
    pub is_right: bool,
}

impl Trial<'_> {
    pub fn rank(&self) -> (bool, usize) {
        (self.is_right, self.reach)
    }
}

impl<'a> Sample<'a> {
    /// The best way to read these fields as the pegs.
    pub(super) fn best_trial(self, shape: &'a LineShape, pegs: [usize; 2]) -> Option<Trial<'a>> {
        let reading =
            |naming| Reading { shape: Some(shape), pegs, ..Reading::usual(self.setup, naming) };
        let counted: Vec<_> = self
            .namings
            .iter()
            .map(|naming| (naming, self.routes(reading(naming)).flatten().count()))
            .collect();
        let most = counted.iter().map(|&(_, count)| count).max()?;
        let namings: Vec<&Naming> = counted
            .iter()
            .filter(|&&(_, count)| count == most)
            .map(|&(naming, _)| naming)
            .collect();
        // Which number is the first is never settled by the outcome, since both may give one.
        if let Some(usual) = namings.iter().find(|&&naming| *naming == shape.usual_naming()) {
            return self.best_mixing(reading(usual));
        }
        // Where the sample ends before the list does, the right order is nearest to the goal.
        let solver = (namings.len() > 1).then(|| Solver::if_quick(self.setup)).flatten();
        let to_go = |trial: &Trial| solver.as_ref()?.to_go(&trial.position, 0).enough();
        let trials = namings.iter().filter_map(|naming| self.best_mixing(reading(naming)));
        first_max(trials, |trial| (trial.rank(), to_go(trial).map(Reverse)))
    }

    /// Settles which moves of other shapes are a header or traces.
    fn best_mixing(self, reading: Reading<'a>) -> Option<Trial<'a>> {
        let roles = self.phrases.iter().map(|row| reading.role(&row.phrase, 0));
        let above = roles.take_while(|role| !matches!(role, Role::Move(_))).zip(1..);
        let ends = above.filter(|(role, _)| matches!(role, Role::OtherMove(_))).map(|(_, end)| end);
        let headers: Vec<usize> = [0].into_iter().chain(ends.take(MOST_IN_HEADER)).collect();
        // One move does not show that a plain move above it is a header.
        let recurs = reading.shape?.rows > 1;
        let may_skip = |header: usize| {
            recurs || self.phrases[..header].iter().all(|row| row.phrase.plain_move(1).is_none())
        };
        let trials = headers.iter().rev().map(|&header| self.play(Reading { header, ..reading }));
        let usual = first_max(
            trials.filter(|trial| trial.is_right || may_skip(trial.reading.header)),
            Trial::rank,
        )?;
        let (header, mixings) = (usual.reading.header, [Mixing::All, Mixing::None]);
        let mut others = mixings
            .into_iter()
            .filter(|_| !usual.is_right)
            .map(|mixing| self.play(Reading { header, mixing, ..reading }));
        Some(others.find(|trial| trial.is_right).unwrap_or(usual))
    }

    /// The route of each phrase that is written as a move, if its pegs can be read.
    pub(super) fn routes(self, reading: Reading<'a>) -> impl Iterator<Item = Option<Route>> {
        self.phrases.iter().filter_map(move |row| match reading.role(&row.phrase, 1) {
            Role::Move(written) | Role::OtherMove(written) => {
                Some(written.ok().map(|(route, _)| route))
            }
            _ => None,
        })
    }

    pub(super) fn play(self, reading: Reading<'a>) -> Trial<'a> {
        let (mut reader, mut rows) = (Reader::new(&reading, Vec::<Move>::new()), Vec::new());
        let mut end = Ok(ControlFlow::Continue(()));
        for row in self.phrases {
            let made = reader.referee.sink.len();
            end = reader.read(row);
            let step = reader
                .referee
                .sink
                .get(made)
                .filter(|_| reading.shape.is_some_and(|shape| shape.fits(&row.phrase)));
            rows.extend(step.map(|step| (&*row.phrase, step.disk)));
            if !matches!(end, Ok(ControlFlow::Continue(()))) {
                break;
            }
        }
        let (judgement, moves) = (&reader.referee.judgement, &reader.referee.sink);
        let is_legal = end.is_ok() && judgement.illegal_move.is_none();
        // The smallest disk alone can go round for ever.
        let is_under_way = !self.is_whole && moves.iter().any(|step| step.disk.size > 2);
        let is_right = is_legal && (judgement.position == self.setup.goal || is_under_way);
        Trial {
            reading,
            reach: moves.len(),
            rows,
            position: judgement.position.clone(),
            is_legal,
            is_right,
        }
    }
}
