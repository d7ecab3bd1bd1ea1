//! Where each disk is shown. Whatever moves a disk, it glides there from where it was.

use std::mem;
use std::time::Duration;

use hanoi::puzzle::{Disk, GamePosition, MoveCount, Peg, Route};
use ratatui::layout::Position;

use crate::tui::board::{Celebration, Flight, Geometry, Occasion, Path, Point};

const WHOLE_MOVE: Duration = Duration::from_millis(280);
const LIFT_OR_DROP: Duration = Duration::from_millis(130);
const BLOCK: Duration = Duration::from_millis(850);
const TO_POINTER: Duration = Duration::from_millis(50);

/// The pointer is known only to the cell, so in pixels a disk takes longer and smooths its steps.
const AFTER_POINTER: Duration = Duration::from_millis(100);

/// When more disks than this change place at once, it is a jump and not a move.
const MOST_AT_ONCE: usize = 2;

/// A disk in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub disk: Disk,
    pub home: Peg,
    pub grip: Grip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Above(Peg),
    Pointer(Position),
}

/// Where the disks belong, whether or not they have got there.
#[derive(Clone, PartialEq)]
pub struct Target {
    pub position: GamePosition,
    /// How many moves lead to the position.
    pub moves: MoveCount,
    pub held: Option<Held>,
}

/// How disks get to their places.
#[derive(Clone, Copy, PartialEq)]
pub enum MotionStyle {
    Jump,
    ByHand,
    /// Each flight takes at most this long.
    Solver(Duration),
    /// The solver is paused. One disk takes this long, and a whole sub-tower crosses as one block.
    Step(Duration),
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
    left: Option<GamePosition>,
    celebration: Option<Celebration>,
}

impl Animation {
    pub fn at_rest(position: &GamePosition) -> Self {
        let target = Target { position: position.clone(), moves: 0, held: None };
        Self { target, flights: Vec::new(), left: None, celebration: None }
    }

    /// Sets off the disks that the new target has elsewhere.
    pub fn follow(&mut self, target: Target, board: Option<&Geometry>, style: MotionStyle) {
        let before = mem::replace(&mut self.target, target);
        let is_step = matches!(style, MotionStyle::Step(_));
        let moved: Vec<(Disk, Peg)> = (self.target.position.disks())
            .filter(|&(disk, _)| before.place_of(disk) != self.target.place_of(disk))
            .take(if is_step { usize::MAX } else { MOST_AT_ONCE + 1 })
            .collect();
        let route = |&(disk, to): &(Disk, Peg)| Route::new(before.peg_of(disk), to);
        let is_block =
            is_step && moved.len() > 1 && moved.iter().all(|disk| route(disk) == route(&moved[0]));
        let Some(board) = board
            .filter(|_| style != MotionStyle::Jump && (is_block || moved.len() <= MOST_AT_ONCE))
        else {
            return self.land();
        };
        // Two disks that go different ways have been sent there by a jump along the timeline.
        let is_jump = is_step && !is_block && moved.len() > 1;
        let style = if is_jump { MotionStyle::ByHand } else { style };
        if before.position != self.target.position {
            // A step starts from disks at rest, however soon it follows the last.
            if is_step {
                self.land();
            }
            let is_explained = style != MotionStyle::ByHand && self.target.moves > before.moves;
            self.left = is_explained.then(|| before.position.clone());
        }
        if is_block {
            self.flights = block_flights(board, &before, &moved);
            return;
        }
        for (disk, peg) in moved {
            let origin = self.point_toward(disk, before.point_of(board, disk));
            self.flights.retain(|flight| flight.disk != disk);
            self.flights.push(self.flight(board, disk, peg, origin, style));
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
    pub fn celebrate(&mut self, occasion: Occasion) {
        self.celebration = Some(Celebration::new(occasion));
    }

    pub fn end_celebration(&mut self) {
        self.celebration = None;
    }

    pub fn advance(&mut self, time: Duration) {
        self.flights.iter_mut().for_each(|flight| flight.advance(time));
        self.flights.retain(|flight| !flight.has_landed());
        if self.flights.is_empty() {
            self.left = None;
            self.celebration = self.celebration.and_then(|celebration| celebration.after(time));
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.flights.is_empty() || self.celebration.is_some()
    }

    /// Whether several of the solver's disks are in the air together.
    pub fn is_carrying_block(&self) -> bool {
        self.left.is_some() && self.flights.len() > 1
    }

    pub fn celebration(&self) -> Option<Celebration> {
        self.celebration
    }

    /// While the solver's disk is in the air, it is that move which is explained, not the next.
    pub fn explained_position(&self) -> &GamePosition {
        self.left.as_ref().unwrap_or(&self.target.position)
    }

    /// The route of the solver's disk or block, while that is in the air.
    pub fn route_in_flight(&self) -> Option<Route> {
        let (left, disk) = (self.left.as_ref()?, self.flights.last()?.disk);
        Some(Route::new(left.peg_of(disk)?, self.target.peg_of(disk)))
            .filter(|route| route.from != route.to)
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
            DiskPlace::Pointer if board.is_in_pixels() => (Path::Chase, AFTER_POINTER),
            DiskPlace::Pointer => (Path::Straight, TO_POINTER),
            _ if board.in_one_column(origin, end) => {
                (Path::Over(origin.y.min(end.y)), LIFT_OR_DROP)
            }
            DiskPlace::Above(_) => (board.path_over(end.y), LIFT_OR_DROP),
            DiskPlace::On(_) => (board.path_over(board.above(peg).y.min(origin.y)), WHOLE_MOVE),
        };
        let hop = if matches!(place, DiskPlace::On(_)) { board.hop() } else { 0.0 };
        let flight = |duration| Flight::new(disk, origin, path, duration).with_hop(hop);
        match style {
            MotionStyle::Solver(glide) | MotionStyle::Step(glide) => {
                flight(glide).at_steady_speed(end)
            }
            MotionStyle::Jump | MotionStyle::ByHand => flight(by_hand),
        }
    }
}

/// Flights that keep some disks, given bottom to top, lying on each other.
fn block_flights(board: &Geometry, before: &Target, disks: &[(Disk, Peg)]) -> Vec<Flight> {
    let bottom = before.point_of(board, disks[0].0).y;
    let path = board.path_over(board.above(Peg::FIRST).y);
    let flight = |&(disk, _): &(Disk, Peg)| {
        let origin = before.point_of(board, disk);
        Flight::new(disk, origin, path.raised(bottom - origin.y), BLOCK).with_hop(board.hop())
    };
    disks.iter().map(flight).collect()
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
