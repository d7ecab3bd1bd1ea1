//! Where each disk is shown. Whatever moves a disk, it glides there from where it was.

use std::mem;
use std::time::Duration;

use super::hand::{Grip, Held};
use crate::puzzle::{Disk, Peg, Position};
use crate::tui::board::{CELEBRATION, Flight, Geometry, Path, Point};

const WHOLE_MOVE: Duration = Duration::from_millis(280);
const LIFT_OR_DROP: Duration = Duration::from_millis(130);
const TO_POINTER: Duration = Duration::from_millis(50);

/// The pointer is known only to the cell, so in pixels a disk takes longer and smooths its steps.
const AFTER_POINTER: Duration = Duration::from_millis(100);

/// When more disks than this change place at once, it is a jump and not a move.
const MOST_AT_ONCE: usize = 2;

/// Where the disks belong, whether or not they have got there.
#[derive(Clone, PartialEq)]
pub struct Target {
    pub position: Position,
    pub held: Option<Held>,
}

/// How disks get to their places.
#[derive(Clone, Copy, PartialEq)]
pub enum MotionStyle {
    Jump,
    ByHand,
    /// Each flight takes this long.
    Solver(Duration),
}

#[derive(Clone, Copy, PartialEq)]
enum DiskPlace {
    On(Peg),
    Above(Peg),
    Pointer,
}

pub struct Animation {
    target: Target,
    flights: Vec<Flight>,
    /// The position that the solver's flying disk has left.
    left: Option<Position>,
    /// The time since the celebration began.
    celebration: Option<Duration>,
}

impl Animation {
    pub fn at_rest(position: &Position) -> Self {
        let target = Target { position: position.clone(), held: None };
        Self { target, flights: Vec::new(), left: None, celebration: None }
    }

    /// Sets off the disks that the new target has elsewhere.
    pub fn follow(&mut self, target: Target, board: Option<&Geometry>, style: MotionStyle) {
        let before = mem::replace(&mut self.target, target);
        let moved: Vec<(Disk, Peg)> = (self.target.position.disks())
            .filter(|&(disk, _)| before.place_of(disk) != self.target.place_of(disk))
            .take(MOST_AT_ONCE + 1)
            .collect();
        let Some(board) =
            board.filter(|_| style != MotionStyle::Jump && moved.len() <= MOST_AT_ONCE)
        else {
            return self.land();
        };
        for (disk, peg) in moved {
            let origin = self.point_toward(disk, before.point_of(board, disk));
            self.flights.retain(|flight| flight.disk != disk);
            self.flights.push(self.flight(board, disk, peg, origin, style));
        }
        if before.position != self.target.position {
            self.left = matches!(style, MotionStyle::Solver(_)).then_some(before.position);
        }
    }

    /// Puts every disk in its place at once.
    pub fn land(&mut self) {
        self.flights.clear();
        self.left = None;
    }

    pub fn retime(&mut self, glide: Duration) {
        self.flights.iter_mut().for_each(|flight| flight.retime(glide));
    }

    /// The celebration begins once the last disk has landed.
    pub fn celebrate(&mut self) {
        self.celebration = Some(Duration::ZERO);
    }

    pub fn end_celebration(&mut self) {
        self.celebration = None;
    }

    pub fn advance(&mut self, time: Duration) {
        self.flights.iter_mut().for_each(|flight| flight.advance(time));
        self.flights.retain(|flight| !flight.has_landed());
        if self.flights.is_empty() {
            self.left = None;
            self.celebration =
                self.celebration.map(|so_far| so_far + time).filter(|&so_far| so_far < CELEBRATION);
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.flights.is_empty() || self.celebration.is_some()
    }

    pub fn celebration(&self) -> Option<Duration> {
        self.celebration
    }

    /// While the solver's disk is in the air, it is that move which is explained, not the next.
    pub fn explained_position(&self) -> &Position {
        self.left.as_ref().unwrap_or(&self.target.position)
    }

    /// Whether the disk is anywhere but at rest on its peg.
    pub fn is_aloft(&self, disk: Disk) -> bool {
        self.target.grip_on(disk).is_some() || self.flights.iter().any(|flight| flight.disk == disk)
    }

    /// The disks in the air, with the smallest last, so that it passes in front.
    pub fn aloft(&self, board: &Geometry) -> Vec<(Disk, Point)> {
        let disks = self.target.position.disks().map(|(disk, _)| disk);
        let mut aloft: Vec<Disk> = disks.filter(|&disk| self.is_aloft(disk)).collect();
        aloft.sort_by(|a, b| b.cmp(a));
        aloft
            .into_iter()
            .map(|disk| (disk, self.point_toward(disk, self.target.point_of(board, disk))))
            .collect()
    }

    fn point_toward(&self, disk: Disk, end: Point) -> Point {
        let flight = self.flights.iter().find(|flight| flight.disk == disk);
        flight.map_or(end, |flight| flight.point(end))
    }

    fn flight(
        &self,
        board: &Geometry,
        disk: Disk,
        peg: Peg,
        origin: Point,
        style: MotionStyle,
    ) -> Flight {
        let end = self.target.point_of(board, disk);
        let place = self.target.place_of(disk);
        let (path, by_hand) = match place {
            DiskPlace::Pointer if board.perspective.is_some() => (Path::Chase, AFTER_POINTER),
            DiskPlace::Pointer => (Path::Straight, TO_POINTER),
            _ if board.in_one_column(origin, end) => {
                (Path::Over(origin.y.min(end.y)), LIFT_OR_DROP)
            }
            DiskPlace::Above(_) => (board.path_over(end.y), LIFT_OR_DROP),
            DiskPlace::On(_) => (board.path_over(board.above(peg).y.min(origin.y)), WHOLE_MOVE),
        };
        let duration = if let MotionStyle::Solver(glide) = style { glide } else { by_hand };
        let hop = if matches!(place, DiskPlace::On(_)) { board.hop() } else { 0.0 };
        Flight::new(disk, origin, path, duration).with_hop(hop)
    }
}

impl Target {
    fn point_of(&self, board: &Geometry, disk: Disk) -> Point {
        match self.grip_on(disk) {
            Some(Grip::Above(peg)) => board.above(peg),
            Some(Grip::Pointer(pointer)) => board.under_pointer(pointer),
            None => board.resting(self.peg_of(disk), self.position.stack(self.peg_of(disk)), disk),
        }
    }

    fn place_of(&self, disk: Disk) -> DiskPlace {
        match self.grip_on(disk) {
            Some(Grip::Above(peg)) => DiskPlace::Above(peg),
            Some(Grip::Pointer(_)) => DiskPlace::Pointer,
            None => DiskPlace::On(self.peg_of(disk)),
        }
    }

    fn peg_of(&self, disk: Disk) -> Peg {
        self.position.peg_of(disk).unwrap_or(Peg::FIRST)
    }

    fn grip_on(&self, disk: Disk) -> Option<Grip> {
        self.held.filter(|held| held.disk == disk).map(|held| held.grip)
    }
}
