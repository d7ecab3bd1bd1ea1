//! Steps through the recursion as a debugger does: over a call or into it, and back again.

use hanoi::game::Game;
use hanoi::puzzle::MoveCount;
use hanoi::solver::{RecursiveCall, Stepping};

/// The position does not say which line is lit, since several calls may begin at one move.
#[derive(Default)]
pub struct Stepper {
    here: CallPlace,
    /// Where each step began, the latest last.
    earlier: Vec<CallPlace>,
    /// What is shown until the disks of the last step have landed.
    in_flight: Stepping,
}

#[derive(Clone, Copy, Default)]
struct CallPlace {
    moves: MoveCount,
    /// How many calls have been stepped into at this move.
    entered: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StepKind {
    Over,
    Into,
    OneMove,
}

impl Stepper {
    pub fn stepping(&self, is_in_flight: bool) -> Stepping {
        if is_in_flight { self.in_flight } else { Stepping::ByCall { entered: self.here.entered } }
    }

    /// Takes a step, and returns the move to go to.
    pub fn forward(&mut self, game: &Game, step: StepKind) -> MoveCount {
        let CallPlace { moves, entered } = self.here;
        let stepping =
            if step == StepKind::OneMove { Stepping::ByMove } else { self.stepping(false) };
        let next = match (step, lit_call(game, stepping)) {
            (StepKind::Into, Some(_)) => CallPlace { moves, entered: entered + 1 },
            (_, call) => {
                CallPlace { moves: moves + call.map_or(1, RecursiveCall::length), entered: 0 }
            }
        };
        if next.moves <= game.length() {
            self.earlier.push(self.here);
            (self.here, self.in_flight) = (next, stepping);
        }
        next.moves
    }

    /// Undoes the last step, or else one move. Returns the move to go to.
    pub fn back(&mut self) -> MoveCount {
        let before = CallPlace { moves: self.here.moves.saturating_sub(1), entered: 0 };
        self.here = self.earlier.pop().unwrap_or(before);
        self.here.moves
    }

    /// Forgets the steps if the game has gone elsewhere by other means.
    pub fn follow(&mut self, game: &Game) {
        if game.moves() != self.here.moves {
            *self = Self { here: CallPlace { moves: game.moves(), entered: 0 }, ..Self::default() };
        }
    }
}

/// The call that the lit line makes. None if the line moves one disk, or if the moves ahead are
/// somebody's list that does something else.
fn lit_call(game: &Game, stepping: Stepping) -> Option<RecursiveCall> {
    let call = RecursiveCall::lit(game.setup(), game.position(), stepping)?;
    let (mut carried, end) = (game.position().clone(), game.moves() + call.length());
    carried.carry(call.size.into(), call.route);
    (end <= game.length() && game.position_after(end) == carried).then_some(call)
}
