//! Who is moving the disks.

use std::time::Duration;

use hanoi::game::Game;
use hanoi::puzzle::{MoveCount, Setup};

use super::hand::Hand;
use super::playlist::Playlist;
use super::speed::{Due, Speed};
use crate::tui::board::Changeover;

/// How long viewers get to look at the starting position.
const START_DELAY: Duration = Duration::from_millis(850);

pub enum Driver {
    Player(Hand),
    /// The moves that lie ahead are played: the solver's, or those of a move list.
    Solver(Playback),
    /// `watch --loop`: the solver plays, and another puzzle follows each solution.
    Loop(Playback, Playlist),
}

/// When the first move is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    Now,
    /// After a look at the starting position.
    #[default]
    Delayed,
    Paused,
}

/// Counts out the moves as time passes.
pub enum Playback {
    Paused,
    Running {
        /// The time until counting begins.
        delay: Duration,
        due: Due,
    },
}

impl Playback {
    pub fn new(start: Start) -> Self {
        match start {
            Start::Now => Self::Running { delay: Duration::ZERO, due: Due::ONE_MOVE },
            Start::Delayed => Self::Running { delay: START_DELAY, due: Due::ONE_MOVE },
            Start::Paused => Self::Paused,
        }
    }

    /// Lets time pass, and returns how many moves have fallen due.
    pub fn moves_due(&mut self, time: Duration, speed: Speed) -> MoveCount {
        let Self::Running { delay, due } = self else { return 0 };
        let beyond_delay = time.checked_sub(*delay);
        *delay = delay.saturating_sub(time);
        beyond_delay.map_or(0, |time| due.take(speed, time))
    }

    pub fn until_next_move(&self, speed: Speed) -> Option<Duration> {
        let Self::Running { delay, due } = self else { return None };
        Some(*delay + due.until_next(speed))
    }
}

impl Default for Driver {
    fn default() -> Self {
        Self::Player(Hand::default())
    }
}

impl Driver {
    /// The player's hand, which is empty unless the player drives.
    pub fn hand(&self) -> Hand {
        if let Self::Player(hand) = self { *hand } else { Hand::default() }
    }

    /// None while the player drives.
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Player(_) => None,
            Self::Solver(playback) | Self::Loop(playback, _) => Some(playback),
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.playback(), Some(Playback::Running { .. }))
    }

    /// Begins to play the moves that lie ahead.
    pub fn play(&mut self, start: Start) {
        match self {
            Self::Loop(playback, _) => *playback = Playback::new(start),
            Self::Player(_) | Self::Solver(_) => *self = Self::Solver(Playback::new(start)),
        }
    }

    /// Puts back the disk in hand, if there is one.
    pub fn put_back(&mut self) {
        if let Self::Player(hand) = self {
            *hand = Hand::default();
        }
    }

    /// Puts the disk back, or pauses the solver.
    pub fn interrupt(&mut self) {
        match self {
            Self::Player(_) => self.put_back(),
            Self::Solver(_) | Self::Loop(..) => self.play(Start::Paused),
        }
    }

    /// Gives the board to the player. The loop only pauses, since nothing but a move ends it.
    pub fn stop(&mut self) {
        match self {
            Self::Loop(..) => self.interrupt(),
            Self::Player(_) | Self::Solver(_) => *self = Self::default(),
        }
    }

    /// False while the loop shows only the board.
    pub fn shows_controls(&self) -> bool {
        !matches!(self, Self::Loop(_, playlist) if !playlist.shows_controls())
    }

    pub fn show_controls(&mut self) {
        if let Self::Loop(_, playlist) = self {
            playlist.show_controls();
        }
    }

    pub fn playlist(&self) -> Option<&Playlist> {
        if let Self::Loop(_, playlist) = self { Some(playlist) } else { None }
    }

    /// None unless one puzzle of the loop is giving way to the next.
    pub fn changeover(&self) -> Option<Changeover> {
        self.playlist()?.changeover()
    }

    /// Lets time pass, and returns how many moves have fallen due.
    pub fn moves_due(&mut self, time: Duration, speed: Speed) -> MoveCount {
        match self {
            Self::Player(_) => 0,
            Self::Loop(_, playlist) if playlist.changeover().is_some() => 0,
            Self::Solver(playback) | Self::Loop(playback, _) => playback.moves_due(time, speed),
        }
    }

    /// Lets time pass, and returns the loop's next set-up once its turn has come.
    pub fn advance_playlist(&mut self, time: Duration, game: &Game) -> Option<Setup> {
        let may_advance = self.playlist_may_advance(game);
        match self {
            Self::Loop(_, playlist) if may_advance => {
                playlist.advance(time, game.is_solved().then(|| game.setup()))
            }
            _ => None,
        }
    }

    /// The time until the next move, or until the loop changes what it shows.
    pub fn next_change(&self, game: &Game, speed: Speed) -> Option<Duration> {
        let next_move = self.playback()?.until_next_move(speed);
        let next_part = match self {
            Self::Loop(_, playlist) if self.playlist_may_advance(game) => {
                playlist.next_change(game.is_solved())
            }
            _ => None,
        };
        next_move.into_iter().chain(next_part).min()
    }

    /// False while a viewer has paused the solver short of the goal.
    fn playlist_may_advance(&self, game: &Game) -> bool {
        self.is_running() || game.is_solved()
    }
}
