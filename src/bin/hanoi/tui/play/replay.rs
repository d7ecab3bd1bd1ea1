//! Replays a list of moves. If it stops at an illegal move, the disk tries that and is refused.

use std::time::Duration;

use hanoi::game::Game;
use hanoi::puzzle::{GamePosition, MoveCount, Peg, Refusal};

use super::hand::Hand;
use crate::movelist::{Bug, IllegalMove, Judgement};
use crate::tui::game_view::{Grip, Held, Playback, Start};

/// How long the disk hangs above the peg that refuses it.
const HOVER: Duration = Duration::from_millis(900);

pub struct Replay {
    pub mover: Mover,
    /// How many legal moves the list makes.
    pub length: MoveCount,
    pub illegal_move: Option<IllegalMove>,
    pub bug: Option<Bug>,
    disk: DiskState,
}

pub enum Mover {
    List(Playback),
    /// The viewer has touched a disk. Until one is moved, the list can go on.
    Viewer(Hand),
}

/// What the disk of the illegal move is doing.
#[derive(Clone, Copy, PartialEq)]
enum DiskState {
    Resting,
    /// The last legal move has yet to land.
    Due,
    /// The disk is on its way, and will hover this much longer once it is there.
    Hovering(Duration),
}

impl Replay {
    pub fn new(Judgement { made, illegal_move, bug, .. }: Judgement, start: Start) -> Self {
        Self {
            mover: Mover::List(Playback::new(start)),
            length: made,
            illegal_move,
            bug,
            disk: DiskState::Resting,
        }
    }

    pub fn is_at_end(&self, game: &Game) -> bool {
        game.moves() == self.length
    }

    pub fn try_illegal_move(&mut self) {
        self.disk = if self.illegal_move.is_some() { DiskState::Due } else { DiskState::Resting };
    }

    /// Lets time pass while no disk flies. Returns whether the disk has another place to go to.
    pub fn advance(&mut self, time: Duration) -> bool {
        let was = self.disk;
        self.disk = match was {
            DiskState::Resting => return false,
            DiskState::Due => DiskState::Hovering(HOVER),
            DiskState::Hovering(left) if left > time => DiskState::Hovering(left - time),
            DiskState::Hovering(_) => DiskState::Resting,
        };
        was == DiskState::Due || self.disk == DiskState::Resting
    }

    pub fn next_change(&self) -> Option<Duration> {
        match self.disk {
            DiskState::Resting => None,
            DiskState::Due => Some(Duration::ZERO),
            DiskState::Hovering(left) => Some(left),
        }
    }

    /// The disk that is trying the move. None also if the move has no disk to lift.
    pub fn held(&self, position: &GamePosition) -> Option<Held> {
        let IllegalMove { route, refusal, .. } = self.illegal_move.as_ref()?;
        let is_up = matches!(self.disk, DiskState::Hovering(_)) && can_lift(*refusal);
        let disk = position.top(route.from).filter(|_| is_up)?;
        Some(Held { disk, home: route.from, grip: Grip::Above(route.to) })
    }

    /// The peg that won't take the disk, or that does not have it.
    pub fn refusing(&self) -> Option<Peg> {
        let IllegalMove { route, refusal, .. } = self.illegal_move.as_ref()?;
        Some(if can_lift(*refusal) { route.to } else { route.from })
    }
}

fn can_lift(refusal: Refusal) -> bool {
    !matches!(refusal, Refusal::EmptyPeg(_) | Refusal::NotOnTop { .. } | Refusal::NoSuchDisk(_))
}
