use super::leg::Step;
use crate::puzzle::{Move, MoveCount, Position, Size};

/// A solution as a short list of legs. Any move of it is found by passing over whole legs and
/// opening up only the one that holds it.
#[derive(Clone, Debug)]
pub struct Itinerary {
    start: Position,
    legs: Vec<Step>,
    length: MoveCount,
}

/// A place in an itinerary, and the moves from there on.
pub struct Onward {
    position: Position,
    /// The next comes last.
    ahead: Vec<Step>,
}

impl Itinerary {
    pub fn new(start: Position, legs: Vec<Step>) -> Self {
        Self { start, length: legs.iter().map(|leg| leg.length()).sum(), legs }
    }

    pub fn length(&self) -> MoveCount {
        self.length
    }

    pub fn position_after(&self, made: MoveCount) -> Position {
        self.moves_after(made).position
    }

    pub fn moves_after(&self, mut made: MoveCount) -> Onward {
        self.passing(|leg, _| made.checked_sub(leg.length()).map(|left| made = left).is_some())
    }

    pub fn first_larger_than(&self, size: Size) -> Option<Move> {
        self.passing(|leg, position| leg.largest(position) <= size).next()
    }

    /// Goes as far as the first move that can't be passed over.
    fn passing(&self, mut passes: impl FnMut(Step, &Position) -> bool) -> Onward {
        let mut position = self.start.clone();
        let mut ahead: Vec<Step> = self.legs.iter().rev().copied().collect();
        while let Some(leg) = ahead.pop() {
            if passes(leg, &position) {
                leg.make(&mut position);
            } else if let Step::Move(_) = leg {
                ahead.push(leg);
                break;
            } else {
                leg.push_parts(&mut ahead);
            }
        }
        Onward { position, ahead }
    }
}

impl Iterator for Onward {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        loop {
            match self.ahead.pop()? {
                Step::Move(route) => {
                    let step = Move { disk: self.position.top(route.from)?, route };
                    self.position.apply(step);
                    return Some(step);
                }
                tower => tower.push_parts(&mut self.ahead),
            }
        }
    }
}
