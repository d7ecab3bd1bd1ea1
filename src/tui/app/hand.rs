//! Lifting and dropping. A disk in hand is still on its peg as far as the game knows.

use ratatui::layout::Position as Cell;

use super::{App, Message, Solving};
use crate::puzzle::{Disk, Peg, Refusal, Route, Rules};
use crate::tui::action::Action;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub disk: Disk,
    pub home: Peg,
    pub grip: Grip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Above(Peg),
    Pointer(Cell),
}

impl App {
    /// Lifts from the peg, or drops on it.
    pub(super) fn touch(&mut self, peg: Peg) {
        self.playback.solving = Solving::Off;
        match self.hand.take() {
            Some(hand) if hand.home == peg => {}
            Some(hand) => self.play(Route::new(hand.home, peg)),
            None => match self.game.setup().rules().lift(self.game.position(), peg) {
                Ok(disk) => self.hand = Some(Hand { disk, home: peg, grip: Grip::Above(peg) }),
                Err(refusal) => self.refuse(refusal),
            },
        }
    }

    pub(super) fn move_between(&mut self, a: Peg, b: Peg) {
        self.playback.solving = Solving::Off;
        self.hand = None;
        match Rules::forced_route(self.game.position(), a, b) {
            Ok(route) => self.play(route),
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn chosen_peg(&self) -> Peg {
        self.cursor.or(self.hand.map(|hand| hand.home)).unwrap_or(Peg::FIRST)
    }

    pub(super) fn touch_chosen(&mut self) {
        let peg = self.chosen_peg();
        self.cursor = Some(peg);
        self.touch(peg);
    }

    pub(super) fn choose_neighbour(&mut self, side: Action) {
        let pegs = self.game.setup().rules().pegs;
        let step = if side == Action::Left { pegs - 1 } else { 1 };
        let peg = Peg((self.chosen_peg().0 + step) % pegs);
        self.cursor = Some(peg);
        if let Some(hand) = &mut self.hand {
            hand.grip = Grip::Above(peg);
        }
    }

    fn play(&mut self, route: Route) {
        match self.game.play(route) {
            Ok(_) => {
                self.list_end = None;
                self.celebrate_if_solved();
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.message = Some(Message::Refused(words::refusal(self.game.setup(), refusal)));
    }
}
