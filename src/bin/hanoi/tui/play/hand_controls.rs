//! Lifts, carries and drops the player's disks, for [`perform`](super::perform).

use hanoi::game::Game;
use hanoi::puzzle::{Peg, Route, Rules};

use super::hand::{Hand, MoveAttempt};
use super::perform::Performed;
use super::{Intent, Play};
use crate::engine::{Applied, Changed, Command, Outcome};
use crate::tui::context::AppContext;

impl Play {
    /// The player takes the board, and does something with the hand that may come to a move.
    pub(super) fn move_by_hand(
        &mut self,
        cx: &mut AppContext,
        gesture: impl FnOnce(&mut Hand, &Game) -> MoveAttempt,
    ) -> Performed {
        let mut hand = self.driver.hand();
        let attempt = gesture(&mut hand, cx.game());
        self.driver.set_hand(hand);
        match attempt {
            // Only the move may wait, since the gesture is over.
            Ok(Some(route)) => return Ok(self.perform_or_wait(cx, Intent::Move(route))),
            Ok(None) => {}
            Err(refusal) => self.view.status.refuse(refusal),
        }
        Ok(Changed::Nothing)
    }

    pub(super) fn make_move(&mut self, cx: &mut AppContext, route: Route) -> Performed {
        let Applied { outcome, changed } = cx.engine.apply(Command::Move(route))?;
        if let Outcome::Refused(refusal) = outcome {
            self.view.status.refuse(refusal);
        } else {
            // A move of the viewer's ends a replay.
            if self.driver.replay().is_some() {
                self.driver.stop();
            }
            self.celebrate_if_won(cx);
        }
        Ok(changed)
    }

    /// Lifts from a peg, or drops on it.
    pub(super) fn touch(&mut self, cx: &mut AppContext, peg: Peg) -> Performed {
        self.cursor = self.cursor.map(|_| peg.min(cx.game().setup().rules().last_peg()));
        self.move_by_hand(cx, |hand, game| hand.touch(game, peg))
    }

    pub(super) fn show_cursor(&mut self) -> Peg {
        *self.cursor.get_or_insert(self.driver.hand().held().map_or(Peg::FIRST, |held| held.home))
    }

    /// Moves the cursor to the right, and round from the last peg to the first.
    pub(super) fn move_cursor(&mut self, rules: Rules, steps: u8) {
        let peg =
            Peg::ALL[(self.show_cursor().index() + usize::from(steps)) % usize::from(rules.pegs)];
        self.cursor = Some(peg);
        if let Some(hand) = self.driver.hand_mut() {
            hand.carry_to(peg);
        }
    }
}
