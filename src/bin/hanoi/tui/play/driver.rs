//! Who is moving the disks.

use std::time::Duration;

use hanoi::game::Game;
use hanoi::puzzle::{MoveCount, Setup};

use super::hand::Hand;
use super::playlist::Playlist;
use super::replay::{Mover, Replay};
use crate::tui::board::Changeover;
use crate::tui::game_view::{Playback, Speed, Start};

pub enum Driver {
    Player(Hand),
    Solver(Playback),
    /// `watch --moves`, until the viewer or the solver has made a move of their own.
    Replay(Replay),
    /// `watch --loop`: the solver plays, and another puzzle follows each solution.
    Loop(Playback, Playlist),
}

impl Default for Driver {
    fn default() -> Self {
        Self::Player(Hand::default())
    }
}

impl Driver {
    /// The player's hand, which is empty unless the player has the board.
    pub fn hand(&self) -> Hand {
        match self {
            Self::Player(hand) | Self::Replay(Replay { mover: Mover::Viewer(hand), .. }) => *hand,
            _ => Hand::default(),
        }
    }

    /// None unless the player has the board.
    pub fn hand_mut(&mut self) -> Option<&mut Hand> {
        match self {
            Self::Player(hand) | Self::Replay(Replay { mover: Mover::Viewer(hand), .. }) => {
                Some(hand)
            }
            _ => None,
        }
    }

    /// Gives the player the board.
    pub fn set_hand(&mut self, hand: Hand) {
        match self {
            Self::Replay(replay) => replay.mover = Mover::Viewer(hand),
            _ => *self = Self::Player(hand),
        }
    }

    /// None while the player has the board.
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Player(_) | Self::Replay(Replay { mover: Mover::Viewer(_), .. }) => None,
            Self::Solver(playback)
            | Self::Loop(playback, _)
            | Self::Replay(Replay { mover: Mover::List(playback), .. }) => Some(playback),
        }
    }

    pub fn is_running(&self) -> bool {
        self.playback().is_some_and(Playback::is_running)
    }

    /// Begins to play the moves that lie ahead.
    pub fn play(&mut self, start: Start) {
        match self {
            Self::Player(_) | Self::Solver(_) => *self = Self::Solver(Playback::new(start)),
            Self::Replay(replay) => replay.mover = Mover::List(Playback::new(start)),
            Self::Loop(playback, _) => *playback = Playback::new(start),
        }
    }

    /// Puts back the disk in hand, if there is one.
    pub fn put_back(&mut self) {
        if let Some(hand) = self.hand_mut() {
            *hand = Hand::default();
        }
    }

    /// Puts the disk back, or pauses the solver.
    pub fn interrupt(&mut self) {
        match self.playback() {
            None => self.put_back(),
            Some(_) => self.play(Start::Paused),
        }
    }

    /// Ends the solver or the replay. The loop only pauses, since nothing but a move ends it.
    pub fn stop(&mut self) {
        match self {
            Self::Loop(..) => self.interrupt(),
            Self::Player(_) | Self::Solver(_) | Self::Replay(_) => *self = Self::default(),
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Self::Replay(replay) = self { Some(replay) } else { None }
    }

    /// None unless a replay stands where its list stops.
    pub fn replay_at_end(&self, game: &Game) -> Option<&Replay> {
        self.replay().filter(|replay| replay.is_at_end(game))
    }

    /// Has a replay try its illegal move, once it is at its end.
    pub fn try_illegal_move(&mut self) {
        if let Self::Replay(replay) = self {
            replay.try_illegal_move();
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
            Self::Player(_) | Self::Replay(Replay { mover: Mover::Viewer(_), .. }) => 0,
            Self::Loop(_, playlist) if playlist.changeover().is_some() => 0,
            Self::Solver(playback)
            | Self::Loop(playback, _)
            | Self::Replay(Replay { mover: Mover::List(playback), .. }) => {
                playback.moves_due(time, speed)
            }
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

    /// The time until the next move, or until the loop or the replay changes what it shows.
    pub fn next_change(&self, game: &Game, speed: Speed) -> Option<Duration> {
        let next_move = self.playback().and_then(|playback| playback.until_next_move(speed));
        let next_part = match self {
            Self::Loop(_, playlist) if self.playlist_may_advance(game) => {
                playlist.next_change(game.is_solved())
            }
            Self::Replay(replay) if replay.is_at_end(game) => replay.next_change(),
            _ => None,
        };
        next_move.into_iter().chain(next_part).min()
    }

    /// False while a viewer has paused the solver short of the goal.
    fn playlist_may_advance(&self, game: &Game) -> bool {
        self.is_running() || game.is_solved()
    }
}
