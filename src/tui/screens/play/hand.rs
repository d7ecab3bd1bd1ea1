//! Lifting and dropping. A disk in hand is still on its peg as far as the game knows.

use crate::game::Game;
use crate::puzzle::{Disk, Move, Peg, Refusal, Route, Rules};
use crate::tui::board::Geometry;
use crate::tui::input::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub disk: Disk,
    pub home: Peg,
    pub grip: Grip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Above(Peg),
    Pointer(Spot),
}

/// What the mouse button that is down is doing to the disk.
#[derive(Clone, Copy)]
enum Gesture {
    /// It has not left the column, so it may yet prove to be a click that lifts.
    Lifting(Spot),
    /// Likewise, on a disk that was in hand already.
    PuttingBack(Spot),
    Dragging,
}

/// The move that the hand tries to make, if any, or why it can't even lift.
pub type Tried = Result<Option<Route>, Refusal>;

#[derive(Default)]
pub struct Hand {
    held: Option<Held>,
    /// The peg that the arrow keys have chosen, once they are in use.
    cursor: Option<Peg>,
    gesture: Option<Gesture>,
}

impl Hand {
    pub fn held(&self) -> Option<Held> {
        self.held
    }

    pub fn cursor(&self) -> Option<Peg> {
        self.cursor
    }

    /// What letting go would do, if the disk is over another peg than its own.
    pub fn if_dropped(&self, game: &Game, board: &Geometry) -> Option<Result<Move, Refusal>> {
        let over = match self.held?.grip {
            Grip::Above(peg) => peg,
            Grip::Pointer(spot) => board.peg_at(spot)?,
        };
        self.if_dropped_on(game, over)
    }

    pub fn if_dropped_on(&self, game: &Game, peg: Peg) -> Option<Result<Move, Refusal>> {
        let home = self.held.map(|held| held.home).filter(|&home| home != peg)?;
        Some(game.setup().rules().check(game.position(), Route::new(home, peg)))
    }

    pub fn put_back(&mut self) {
        (self.held, self.gesture) = (None, None);
    }

    /// For another game, which may have fewer pegs.
    pub fn fit(&mut self, rules: Rules) {
        self.put_back();
        self.cursor = self.cursor.map(|peg| peg.min(rules.last_peg()));
    }

    /// Lifts from the peg, or drops on it.
    pub fn touch(&mut self, game: &Game, peg: Peg) -> Tried {
        let rules = game.setup().rules();
        self.cursor = self.cursor.map(|_| peg.min(rules.last_peg()));
        if let Some(held) = self.held.take() {
            return Ok((held.home != peg).then_some(Route::new(held.home, peg)));
        }
        let disk = rules.lift(game.position(), peg)?;
        self.held = Some(Held { disk, home: peg, grip: Grip::Above(peg) });
        Ok(None)
    }

    /// Shows the cursor, if it is not in use yet.
    pub fn choose(&mut self) -> Peg {
        *self.cursor.get_or_insert(self.held.map_or(Peg::FIRST, |held| held.home))
    }

    /// Goes round from the last peg to the first.
    pub fn choose_further(&mut self, rules: Rules, steps: u8) {
        let peg = Peg::ALL[(self.choose().index() + usize::from(steps)) % usize::from(rules.pegs)];
        self.cursor = Some(peg);
        if let Some(held) = &mut self.held {
            held.grip = Grip::Above(peg);
        }
    }

    pub fn press(&mut self, game: &Game, spot: Spot, peg: Peg) -> Tried {
        self.cursor = None;
        if self.held.is_some_and(|held| held.home == peg) {
            self.gesture = Some(Gesture::PuttingBack(spot));
            return Ok(None);
        }
        let tried = self.touch(game, peg);
        self.gesture = self.held.map(|_| Gesture::Lifting(spot));
        tried
    }

    pub fn drag(&mut self, spot: Spot, over: Option<Peg>) {
        let (Some(held), Some(gesture)) = (&mut self.held, &mut self.gesture) else { return };
        if over != Some(held.home) {
            *gesture = Gesture::Dragging;
        }
        let jitters = matches!(*gesture, Gesture::Lifting(at) | Gesture::PuttingBack(at)
            if at.x.abs_diff(spot.x) <= 1 && at.y == spot.y);
        if !jitters || matches!(held.grip, Grip::Pointer(_)) {
            held.grip = Grip::Pointer(spot);
        }
    }

    pub fn release(&mut self, game: &Game, over: Option<Peg>) -> Tried {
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
