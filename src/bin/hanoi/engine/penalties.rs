//! Which commands are asked about first, because they cost stars or moves for good.
//!
//! The game guards against accidents, and does not try to catch a cheat, who can always run
//! `hanoi solve`. The engine refuses such a command until the player has agreed, so no key, click or
//! typed line can get round the question.

use hanoi::game::{Penalty, Try};
use hanoi::puzzle::MoveCount;
use hanoi::solver::Idea;

use super::{Command, Engine, Mode};

/// From this many moves of the player's on, a slip of the finger must not spoil an attempt.
const LONG_ATTEMPT: MoveCount = 20;

impl Engine {
    /// Lets commands through that have this penalty or a lower one. A yes to losing stars holds for
    /// the rest of the attempt, and a yes to losing moves for one command.
    pub fn agree(&mut self, penalty: Penalty) {
        self.agreed = Some(penalty);
    }

    /// Fails if the player has much to lose by this penalty, and has not agreed to it.
    pub(super) fn check_penalty(&self, penalty: Penalty) -> Result<(), Penalty> {
        let is_agreed = self.agreed.is_some_and(|agreed| agreed.covers(penalty));
        let is_asked = self.mode != Mode::Scripted && !is_agreed && self.is_much_at_stake(penalty);
        if is_asked { Err(penalty) } else { Ok(()) }
    }

    /// What a command would cost the player, however little is at stake.
    pub(super) fn penalty_of(&self, command: &Command) -> Option<Penalty> {
        let (game, moves) = (&self.game, self.game.moves());
        let history = &game.attempt().history;
        let is_first_try = self.is_first_try();
        match *command {
            Command::Tip | Command::Hint | Command::Explain | Command::Solve
                if game.is_solved() =>
            {
                None
            }
            Command::Move(route) if game.setup().rules().check(game.position(), route).is_err() => {
                None
            }
            Command::Move(_) => Some(Penalty::UndoneMoves),
            Command::Tip => Idea::behind(game.setup()).map(|_| Penalty::Tip),
            Command::Hint => Some(Penalty::Hint),
            Command::Explain => Some(Penalty::Explanation),
            Command::Solve if self.is_much_at_stake(Penalty::Solver) => Some(Penalty::Solver),
            Command::Solve => Some(Penalty::UndoneMoves),
            Command::Seek(to) if to > moves && history.has_solver_move(to) => Some(Penalty::Solver),
            Command::Redo if history.has_solver_move(moves + 1) => Some(Penalty::Solver),
            Command::Seek(to) if to < moves => Some(Penalty::Undo),
            Command::Undo if moves > 0 => Some(Penalty::Undo),
            Command::Restart if is_first_try && game.own_length() > 0 => Some(Penalty::Undo),
            _ => None,
        }
    }

    fn is_much_at_stake(&self, penalty: Penalty) -> bool {
        if penalty == Penalty::UndoneMoves {
            // The moves of a win are kept anyway, and going back into them is what the result offers.
            return self.game.undone_moves() >= LONG_ATTEMPT && self.win.is_none();
        }
        let costs_a_star = penalty.most_stars() < self.game.attempt().marks.most_stars();
        match self.counts_as() {
            Some(Try::First) => costs_a_star,
            Some(Try::AfterSolver | Try::Practice(_) | Try::Watched) => false,
            None => {
                let is_long = self.game.own_length() >= LONG_ATTEMPT;
                costs_a_star && is_long && penalty != Penalty::Undo && self.win.is_none()
            }
        }
    }
}
