//! Lifting and dropping. A disk in hand is still on its peg as far as the game knows.

use hanoi::game::Game;
use hanoi::puzzle::{Move, Peg, Refusal, Route};
use ratatui::layout::Position;

use crate::tui::board::Geometry;
use crate::tui::game_view::{Grip, Held};

/// What the mouse button that is down is doing to the disk.
#[derive(Clone, Copy)]
enum Gesture {
    /// The pointer has not left the column, so this may yet prove to be a click that lifts.
    Lifting(Position),
    /// The press was on a disk already in hand, so this may prove to be a click that puts it back.
    PuttingBack(Position),
    Dragging,
}

/// The move that the hand tries to make, if any, or why it can't even lift.
pub type MoveAttempt = Result<Option<Route>, Refusal>;

#[derive(Clone, Copy, Default)]
pub struct Hand {
    held: Option<Held>,
    gesture: Option<Gesture>,
}

impl Hand {
    /// Whether a disk follows the mouse.
    pub fn is_dragging(self) -> bool {
        self.held().is_some_and(|held| matches!(held.grip, Grip::Pointer(_)))
    }

    pub fn held(&self) -> Option<Held> {
        self.held
    }

    /// What letting go would do, if the disk is over another peg than its own.
    pub fn if_dropped(&self, game: &Game, board: &Geometry) -> Option<Result<Move, Refusal>> {
        let over = match self.held?.grip {
            Grip::Above(peg) => peg,
            Grip::Pointer(pointer) => board.peg_at(pointer)?,
        };
        self.if_dropped_on(game, over)
    }

    pub fn if_dropped_on(&self, game: &Game, peg: Peg) -> Option<Result<Move, Refusal>> {
        let home = self.held.map(|held| held.home).filter(|&home| home != peg)?;
        Some(game.setup().rules().check(game.position(), Route::new(home, peg)))
    }

    /// Lifts from the peg, or drops on it.
    pub fn touch(&mut self, game: &Game, peg: Peg) -> MoveAttempt {
        if let Some(held) = self.held.take() {
            return Ok((held.home != peg).then_some(Route::new(held.home, peg)));
        }
        let disk = game.setup().rules().lift(game.position(), peg)?;
        self.held = Some(Held { disk, home: peg, grip: Grip::Above(peg) });
        Ok(None)
    }

    /// Moves the disk in hand, if there is one, above another peg.
    pub fn carry_to(&mut self, peg: Peg) {
        if let Some(held) = &mut self.held {
            held.grip = Grip::Above(peg);
        }
    }

    pub fn press(&mut self, game: &Game, pointer: Position, peg: Peg) -> MoveAttempt {
        if self.held.is_some_and(|held| held.home == peg) {
            self.gesture = Some(Gesture::PuttingBack(pointer));
            return Ok(None);
        }
        let attempt = self.touch(game, peg);
        self.gesture = self.held.map(|_| Gesture::Lifting(pointer));
        attempt
    }

    pub fn drag(&mut self, pointer: Position, over: Option<Peg>) {
        let (Some(held), Some(gesture)) = (&mut self.held, &mut self.gesture) else { return };
        if over != Some(held.home) {
            *gesture = Gesture::Dragging;
        }
        let jitters = matches!(*gesture, Gesture::Lifting(at) | Gesture::PuttingBack(at)
            if at.x.abs_diff(pointer.x) <= 1 && at.y == pointer.y);
        if !jitters || matches!(held.grip, Grip::Pointer(_)) {
            held.grip = Grip::Pointer(pointer);
        }
    }

    pub fn release(&mut self, game: &Game, over: Option<Peg>) -> MoveAttempt {
        let (Some(held), Some(gesture)) = (&mut self.held, self.gesture.take()) else {
            return Ok(None);
        };
        match (gesture, over) {
            (Gesture::Lifting(_), Some(peg)) if peg == held.home => held.grip = Grip::Above(peg),
            (_, Some(peg)) => return self.touch(game, peg),
            (_, None) => self.held = None,
        }
        Ok(None)
    }
}
