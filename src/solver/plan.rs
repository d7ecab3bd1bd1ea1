//! Lazy solutions. A plan holds a few steps for each disk, and makes its moves only on demand.

use std::slice;

use super::iterative::Iterative;
use super::step::{Step, TowerMethod};
use crate::puzzle::{DiskSize, GamePosition, Move, MoveCount, Route};

/// A solution that can be entered at any move: whole steps are skipped, and only the step that
/// holds the move is split into its parts. A count of moves past the end means the end.
#[derive(Clone, Debug)]
pub struct Plan {
    start: GamePosition,
    steps: Vec<Step>,
    length: MoveCount,
}

/// The moves of a plan, from some point on.
pub struct Moves<'a> {
    /// The classic tower that is being carried. Its moves come first.
    tower: Option<Iterative>,
    /// The position once that tower has arrived.
    position: GamePosition,
    /// What is left of the steps that have been split, with the next part last.
    parts: Vec<Step>,
    steps: slice::Iter<'a, Step>,
}

impl Plan {
    pub(super) fn new(start: &GamePosition, mut steps: Vec<Step>) -> Self {
        steps.retain(|step| step.length() > 0);
        Self { start: start.clone(), length: steps.iter().map(|step| step.length()).sum(), steps }
    }

    /// A plan of legal moves that are given one by one.
    pub fn of_routes(start: &GamePosition, routes: impl IntoIterator<Item = Route>) -> Self {
        Self::new(start, routes.into_iter().map(Step::Move).collect())
    }

    pub fn length(&self) -> MoveCount {
        self.length
    }

    pub fn position_after(&self, made: MoveCount) -> GamePosition {
        self.moves_after(made).position
    }

    pub fn moves_after(&self, mut made: MoveCount) -> Moves<'_> {
        self.skipping(|step, _| made.checked_sub(step.length()).map(|left| made = left).is_some())
    }

    /// The first move of a disk that is larger than this size.
    pub(super) fn first_larger_than(&self, size: DiskSize) -> Option<Move> {
        self.skipping(|step, position| step.largest(position) <= size).next()
    }

    /// The moves from the first single move that can't be skipped.
    fn skipping(&self, mut can_skip: impl FnMut(Step, &GamePosition) -> bool) -> Moves<'_> {
        let (position, steps) = (self.start.clone(), self.steps.iter());
        let mut moves = Moves { tower: None, position, parts: Vec::new(), steps };
        while let Some(step) = moves.next_step() {
            if can_skip(step, &moves.position) {
                step.make(&mut moves.position);
            } else if let Step::Move(_) = step {
                moves.parts.push(step);
                break;
            } else {
                step.push_parts(&mut moves.parts);
            }
        }
        moves
    }
}

impl Moves<'_> {
    fn next_after_tower(&mut self) -> Option<Move> {
        self.tower = None;
        loop {
            match self.next_step()? {
                Step::Move(route) => {
                    let step = Move { disk: self.position.top(route.from)?, route };
                    self.position.apply(step);
                    return Some(step);
                }
                step @ Step::Tower { height, route, method: TowerMethod::Classic(spare) } => {
                    let smallest = self.position.top(route.from)?.size;
                    self.tower = Some(Iterative::new(smallest, height, route, spare));
                    step.make(&mut self.position);
                    return self.next();
                }
                step => step.push_parts(&mut self.parts),
            }
        }
    }

    fn next_step(&mut self) -> Option<Step> {
        self.parts.pop().or_else(|| self.steps.next().copied())
    }
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        // Nearly every move is a tower's, so this much is worth inlining.
        self.tower.as_mut().and_then(Iterative::next).or_else(|| self.next_after_tower())
    }
}
