//! The review of a win. It only shows positions: the game stays at its goal.

use std::time::Duration;

use hanoi::game::{Game, Mistake};
use hanoi::puzzle::{GamePosition, MoveCount};

use super::driver::{Playback, Start};
use super::speed::Speed;

/// One mistake, and as much of its better way as has been shown.
pub struct Review {
    pub mistake: Mistake,
    shown: MoveCount,
    position: GamePosition,
    playback: Playback,
}

impl Review {
    pub fn of(mistake: Mistake) -> Self {
        Self { position: mistake.before.clone(), mistake, shown: 0, playback: Playback::Paused }
    }

    pub fn position(&self) -> &GamePosition {
        &self.position
    }

    /// How many moves lead to the position: the player's, and then those of the better way.
    pub fn moves(&self) -> MoveCount {
        self.mistake.number - 1 + self.shown
    }

    /// How many moves of the better way have been shown.
    pub fn shown(&self) -> MoveCount {
        self.shown
    }

    pub fn to_go(&self) -> MoveCount {
        self.mistake.better_way.length() - self.shown
    }

    pub fn earlier_mistake(&self, game: &Game) -> Option<MoveCount> {
        game.last_wasted(0..self.mistake.number - 1)
    }

    pub fn later_mistake(&self, game: &Game) -> Option<MoveCount> {
        game.first_wasted(self.mistake.number..game.moves())
    }

    pub fn is_running(&self) -> bool {
        matches!(self.playback, Playback::Running { .. })
    }

    /// Plays the better way, or pauses it. At its end it begins again.
    pub fn toggle(&mut self) {
        let start = match self.playback {
            Playback::Running { .. } => Start::Paused,
            Playback::Paused if self.to_go() == 0 => {
                self.show(0);
                Start::Delayed
            }
            Playback::Paused => Start::Now,
        };
        self.playback = Playback::new(start);
    }

    pub fn pause(&mut self) {
        self.playback = Playback::Paused;
    }

    /// Goes to the position after that many moves of the better way.
    pub fn show(&mut self, moves: MoveCount) {
        self.shown = moves.min(self.mistake.better_way.length());
        self.position = self.mistake.better_way.position_after(self.shown);
    }

    /// Lets time pass, and returns how many moves have fallen due.
    pub fn moves_due(&mut self, time: Duration, speed: Speed) -> MoveCount {
        self.playback.moves_due(time, speed)
    }

    pub fn until_next_move(&self, speed: Speed) -> Option<Duration> {
        self.playback.until_next_move(speed)
    }
}
