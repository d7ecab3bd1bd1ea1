//! The pace at which the moves that lie ahead are played: the solver's, or those of a move list.

use std::time::Duration;

use super::playlist::Playlist;
use super::speed::{Due, Speed};
use crate::keys::Pace;
use crate::movelist::Replay;
use crate::puzzle::MoveCount;

const HOLD: Duration = Duration::from_millis(850);

/// What `watch` opens with.
#[derive(Default)]
pub struct Show {
    pub speed: Option<Speed>,
    pub start: Start,
    /// What follows each solution, if it is to go on for ever.
    pub playlist: Option<Playlist>,
    /// The verdict on the move list that the game holds, if it holds one.
    pub list: Option<Replay>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    /// After a look at the starting position.
    #[default]
    Held,
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solving {
    /// The player has the board.
    Off,
    Paused,
    Running,
}

pub struct Playback {
    solving: Solving,
    pub speed: Speed,
    /// The last choice of slow or fast.
    pub pace: Pace,
    due: Due,
    /// Before the first move.
    hold: Duration,
}

impl Playback {
    pub fn new(pace: Pace) -> Self {
        Self {
            solving: Solving::Off,
            speed: pace.into(),
            pace,
            due: Due::default(),
            hold: Duration::ZERO,
        }
    }

    pub fn solving(&self) -> Solving {
        self.solving
    }

    pub fn is_on(&self) -> bool {
        self.solving != Solving::Off
    }

    pub fn is_running(&self) -> bool {
        self.solving == Solving::Running
    }

    pub fn run(&mut self) {
        (self.solving, self.due, self.hold) = (Solving::Running, Due::ONE_MOVE, Duration::ZERO);
    }

    pub fn begin(&mut self, start: Start) {
        self.run();
        match start {
            Start::Held => self.hold = HOLD,
            Start::Paused => self.pause(),
        }
    }

    pub fn pause(&mut self) {
        if self.is_running() {
            self.solving = Solving::Paused;
        }
    }

    pub fn stop(&mut self) {
        self.solving = Solving::Off;
    }

    /// A speed that suited one puzzle would finish a smaller one before it was seen.
    pub fn drop_high_speed(&mut self) {
        if self.speed > Pace::Fast.into() {
            self.speed = self.pace.into();
        }
    }

    pub fn until_next_move(&self) -> Option<Duration> {
        self.is_running().then(|| self.hold + self.due.until_next(self.speed))
    }

    /// The moves that fall due in this time.
    pub fn advance(&mut self, time: Duration) -> MoveCount {
        let beyond_hold = time.checked_sub(self.hold).filter(|_| self.is_running());
        self.hold = self.hold.saturating_sub(time);
        beyond_hold.map_or(0, |time| self.due.take(self.speed, time))
    }
}
