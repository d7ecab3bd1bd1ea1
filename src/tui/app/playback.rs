//! Playing the moves that lie ahead: the solver's, or those of a move list.

use std::time::Duration;

use super::{App, ListEnd, Message};
use crate::game::Unready;
use crate::movelist::Foul;
use crate::store::{Choices, Pace};
use crate::tui::action::Action;
use crate::tui::speed::{Due, Speed};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solving {
    /// The player has the board.
    Off,
    Paused,
    Running,
}

pub struct Playback {
    pub solving: Solving,
    pub speed: Speed,
    /// The last choice of slow or fast.
    pace: Pace,
    due: Due,
}

impl Playback {
    pub(super) fn new(pace: Pace) -> Self {
        Self { solving: Solving::Off, speed: pace.into(), pace, due: Due::default() }
    }

    pub(super) fn pause(&mut self) {
        if self.solving == Solving::Running {
            self.solving = Solving::Paused;
        }
    }

    /// A speed that suited one puzzle would finish a smaller one before it was seen.
    pub(super) fn drop_high_speed(&mut self) {
        if self.speed > Pace::Fast.into() {
            self.speed = self.pace.into();
        }
    }

    pub(super) fn until_next_move(&self) -> Option<Duration> {
        (self.solving == Solving::Running).then(|| self.due.until_next(self.speed))
    }
}

impl App {
    /// Opens with the solver running.
    pub fn watching(mut self, speed: Option<Speed>) -> Self {
        self.playback.speed = speed.unwrap_or(self.playback.speed);
        self.act_on_board(Action::ToggleSolver);
        self
    }

    /// Opens with the game's move list running, up to its end or its foul.
    pub fn replaying(
        mut self,
        speed: Option<Speed>,
        foul: Option<Foul>,
        note: Option<String>,
    ) -> Self {
        let (moves, choice) = (self.game.length(), "Take over, or press a for the solver");
        let message = match foul {
            Some(foul) => {
                Message::Refused(format!("{}. {choice}", foul.sentence(self.game.setup())))
            }
            None => Message::Said(format!(
                "The list ends here, after {}. {choice}",
                words::counted(moves, "move")
            )),
        };
        self.list_end = Some(ListEnd { moves, message });
        self.message = note.map(Message::Said);
        self.playback.speed = speed.unwrap_or(self.playback.speed);
        self.playback.solving = if moves > 0 { Solving::Running } else { Solving::Paused };
        self.playback.due = Due::ONE_MOVE;
        self
    }

    pub(super) fn toggle_solver(&mut self) -> Result<(), Unready> {
        if self.playback.solving == Solving::Running {
            self.playback.pause();
            return Ok(());
        }
        self.run_solver()
    }

    pub(super) fn solve_at(&mut self, pace: Pace) -> Result<(), Unready> {
        self.playback.pace = pace;
        self.shelf.store.remember(Choices { theme: None, speed: Some(pace) });
        self.run_solver()?;
        self.set_speed(pace.into());
        Ok(())
    }

    pub(super) fn speed_up(&mut self) {
        let length = self.game.length().max(self.game.shortest().unwrap_or(0));
        self.set_speed(self.playback.speed.faster(length));
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.playback.speed = speed;
        match (self.playback.solving, speed.glide()) {
            (Solving::Off, _) if self.game.is_solved() => {}
            (Solving::Off, _) => self.say(format!("The solver will make {speed}")),
            (_, Some(glide)) => self.flights.iter_mut().for_each(|flight| flight.retime(glide)),
            (_, None) => self.flights.clear(),
        }
    }

    /// Makes the moves that fall due in this time.
    pub(super) fn play_on(&mut self, time: Duration) {
        let due = self.playback.due.take(self.playback.speed, time);
        if due == 0 {
            return;
        }
        // Pausing comes after, so that the last disk flies at the solver's speed too.
        let sought = self.changing(|app| app.game.seek(app.game.moves() + due));
        if sought.is_err() || self.game.moves() == self.game.length() {
            self.playback.pause();
            self.message = None;
            self.celebrate_if_solved();
        }
    }

    fn run_solver(&mut self) -> Result<(), Unready> {
        if self.playback.solving == Solving::Running {
            return Ok(());
        }
        if !self.game.is_in_move_list() {
            if self.game.is_solved() {
                return Ok(());
            }
            self.game.lay_out_solution()?;
            self.list_end = None;
        }
        (self.hand, self.hint, self.cursor) = (None, None, None);
        self.playback.solving = Solving::Running;
        self.playback.due = Due::ONE_MOVE;
        Ok(())
    }
}
