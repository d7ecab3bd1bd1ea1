//! Where each disk is shown. Whatever moves a disk, it glides there from where it was.

use std::time::Duration;

use super::{App, Grip, Solving};
use crate::puzzle::{Disk, Peg, Position};
use crate::tui::layout::Board;
use crate::tui::look::Motion;
use crate::tui::motion::{Course, Flight, Point};

pub const CELEBRATION: Duration = Duration::from_millis(1800);

const WHOLE_MOVE: Duration = Duration::from_millis(280);
const LIFT_OR_DROP: Duration = Duration::from_millis(130);
const TO_POINTER: Duration = Duration::from_millis(50);

/// When more disks than this change place at once, it is a jump and not a move.
const MOST_AT_ONCE: usize = 2;

/// Where a disk belongs, whether or not it has got there.
#[derive(Clone, Copy, PartialEq)]
enum Perch {
    On(Peg),
    Above(Peg),
    Pointer,
}

impl App {
    /// Makes a change, and then sets off whatever follows from it.
    pub(super) fn changing<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let (setup, position) = (self.game.setup().clone(), self.game.position().clone());
        let board = self.regions().map(|regions| regions.board);
        let before: Vec<(Disk, Perch, Option<Point>)> = position
            .disks()
            .map(|(disk, peg)| {
                (
                    disk,
                    self.perch(disk, peg),
                    board.as_ref().map(|board| self.shown_at(board, disk, peg)),
                )
            })
            .collect();

        let result = change(self);

        if *self.game.setup() != setup {
            self.flights.clear();
            self.before_flight = None;
        } else {
            if *self.game.position() != position {
                self.hint = None;
                self.before_flight =
                    (self.playback.solving == Solving::Running).then_some(position);
                self.since_move = (self.game.length() > 0).then_some(Duration::ZERO);
            }
            self.launch_moved(&before);
        }
        self.settle();
        result
    }

    pub(super) fn celebrate_if_solved(&mut self) {
        if self.game.is_solved() && self.look.motion == Motion::Full {
            self.celebration = Some(Duration::ZERO);
        }
    }

    /// While the solver's disk is in the air, it is that move which is explained, not the next.
    pub fn explained_position(&self) -> &Position {
        self.before_flight
            .as_ref()
            .filter(|_| !self.flights.is_empty())
            .unwrap_or(self.game.position())
    }

    /// Whether the disk is anywhere but at rest on its peg.
    pub fn is_aloft(&self, disk: Disk) -> bool {
        self.hand.is_some_and(|hand| hand.disk == disk)
            || self.flights.iter().any(|flight| flight.disk == disk)
    }

    /// Where a disk, which the game has on `peg`, is to be drawn at this moment.
    pub(in crate::tui) fn shown_at(&self, board: &Board, disk: Disk, peg: Peg) -> Point {
        let target = self.target(board, disk, peg);
        self.flights
            .iter()
            .find(|flight| flight.disk == disk)
            .map_or(target, |flight| flight.point(target))
    }

    fn target(&self, board: &Board, disk: Disk, peg: Peg) -> Point {
        match self.grip_on(disk) {
            Some(Grip::Above(peg)) => board.above(peg),
            Some(Grip::Pointer(cell)) => board.under_pointer(cell),
            None => board.resting(peg, self.game.position().stack(peg), disk),
        }
    }

    fn perch(&self, disk: Disk, peg: Peg) -> Perch {
        match self.grip_on(disk) {
            Some(Grip::Above(peg)) => Perch::Above(peg),
            Some(Grip::Pointer(_)) => Perch::Pointer,
            None => Perch::On(peg),
        }
    }

    fn grip_on(&self, disk: Disk) -> Option<Grip> {
        self.hand.filter(|hand| hand.disk == disk).map(|hand| hand.grip)
    }

    fn launch_moved(&mut self, before: &[(Disk, Perch, Option<Point>)]) {
        let moved: Vec<(Disk, Peg, Option<Point>)> = before
            .iter()
            .filter_map(|&(disk, perch, origin)| {
                let peg = self.game.position().peg_of(disk)?;
                (self.perch(disk, peg) != perch).then_some((disk, peg, origin))
            })
            .collect();
        if moved.len() > MOST_AT_ONCE {
            return self.flights.clear();
        }
        for (disk, peg, origin) in moved {
            self.flights.retain(|flight| flight.disk != disk);
            let flight = origin.and_then(|origin| self.flight(disk, peg, origin));
            self.flights.extend(flight);
        }
    }

    fn flight(&self, disk: Disk, peg: Peg, origin: Point) -> Option<Flight> {
        let board = self.regions().filter(|_| self.look.motion == Motion::Full)?.board;
        let target = self.target(&board, disk, peg);
        let (course, duration) = match self.perch(disk, peg) {
            Perch::Pointer => (Course::Straight, TO_POINTER),
            _ if board.in_one_column(origin, target) => {
                (Course::Over(origin.y.min(target.y)), LIFT_OR_DROP)
            }
            Perch::Above(_) => (Course::Over(target.y), LIFT_OR_DROP),
            Perch::On(_) => (Course::Over(board.above(peg).y.min(origin.y)), WHOLE_MOVE),
        };
        let duration = if self.playback.solving == Solving::Running {
            self.playback.speed.glide()?
        } else {
            duration
        };
        Some(Flight::new(disk, origin, course, duration))
    }
}
