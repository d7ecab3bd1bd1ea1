//! Disks in the air. The game has already changed; a flight only catches up with it.

use std::f32::consts::PI;
use std::time::Duration;

use hanoi::puzzle::Disk;

/// The middle of a disk's lower edge, in cells from the window's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    fn toward(self, other: Self, share: f32) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }

    /// A cell is about twice as tall as it is wide.
    fn distance(self, other: Self) -> f32 {
        (other.x - self.x).hypot(2.0 * (other.y - self.y))
    }
}

/// The way that a disk takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Path {
    Straight,
    /// Straight, but at full speed from the start, so that a row of these makes one smooth motion.
    Chase,
    /// The disk goes up to this height, across, and down.
    Over(f32),
    /// The disk goes up to `y`, across in an arc that is at most `rise` rows higher, and down.
    Arc {
        y: f32,
        rise: f32,
    },
}

impl Path {
    /// The same way, some rows higher.
    pub fn raised(self, rows: f32) -> Self {
        match self {
            Self::Straight | Self::Chase => self,
            Self::Over(y) => Self::Over(y - rows),
            Self::Arc { y, rise } => Self::Arc { y: y - rows, rise },
        }
    }
}

/// The share of a flight that a disk which lands takes to settle.
const SETTLING: f32 = 0.16;

/// A flight of this many cells or more takes its whole duration. At a move a second, it then crosses at
/// least a cell in each frame.
const LONG_FLIGHT: f32 = 72.0;

#[derive(Debug)]
pub struct Flight {
    pub disk: Disk,
    origin: Point,
    path: Path,
    duration: Duration,
    /// The share of the duration that the flight takes.
    time_share: f32,
    /// How many rows the disk hops up again after it has landed.
    hop: f32,
    /// The share of the way, from 0 to 1, so that a change of duration in mid-air makes no jump.
    progress: f32,
}

impl Flight {
    pub fn new(disk: Disk, origin: Point, path: Path, duration: Duration) -> Self {
        Self { disk, origin, path, duration, time_share: 1.0, hop: 0.0, progress: 0.0 }
    }

    pub fn with_hop(self, hop: f32) -> Self {
        Self { hop, ..self }
    }

    /// Has a short flight in cells land early, rather than stutter from one cell to the next.
    pub fn at_steady_speed(self, target: Point) -> Self {
        let Path::Over(y) = self.path else { return self };
        let cells = (self.origin.y - y) + (target.x - self.origin.x).abs() + (target.y - y);
        Self { time_share: (cells / LONG_FLIGHT).clamp(0.25, 1.0), ..self }
    }

    pub fn advance(&mut self, time: Duration) {
        self.progress += time.div_duration_f32(self.duration) / self.time_share;
    }

    pub fn retime(&mut self, duration: Duration) {
        self.duration = duration;
    }

    pub fn has_landed(&self) -> bool {
        self.progress >= 1.0
    }

    /// Where the disk is now.
    pub fn point(&self, target: Point) -> Point {
        let travel = if self.hop > 0.0 { 1.0 - SETTLING } else { 1.0 };
        let share = self.progress / travel;
        match self.path {
            _ if self.has_landed() => target,
            _ if share >= 1.0 => {
                let height = self.hop * (PI * (self.progress - travel) / SETTLING).sin();
                Point { y: target.y - height, ..target }
            }
            Path::Straight => self.origin.toward(target, eased(share)),
            Path::Chase => self.origin.toward(target, share * (2.0 - share)),
            Path::Over(y) => by_corners(self.origin, y, target, share),
            Path::Arc { y, rise } => along_arc(self.origin, y, rise, target, share),
        }
    }
}

/// Each straight part eases in and out, and a longer one gets more time. Both are slight, since a
/// disk that takes longer than a frame over a cell is seen to stutter.
fn by_corners(origin: Point, y: f32, target: Point, share: f32) -> Point {
    let corners = [origin, Point { y, ..origin }, Point { y, ..target }, target];
    let parts = [0, 1, 2].map(|part| {
        let (from, to) = (corners[part], corners[part + 1]);
        let cells = (to.x - from.x).abs() + (to.y - from.y).abs();
        (from, to, cells.powf(0.8))
    });
    let mut left = share * parts.iter().map(|(.., time)| time).sum::<f32>();
    for (from, to, time) in parts {
        if left < time {
            return from.toward(to, f32::midpoint(left / time, eased(left / time)));
        }
        left -= time;
    }
    target
}

/// The arc is half an ellipse, which leaves one peg and meets the other without a corner.
fn along_arc(origin: Point, y: f32, rise: f32, target: Point, share: f32) -> Point {
    let (leaves, meets) = (Point { y, ..origin }, Point { y, ..target });
    let rise = rise.min(leaves.distance(meets) / 8.0);
    // The disk covers more ground in the air than along a peg.
    let [up, across, down] =
        [origin.distance(leaves), 6.0 * leaves.distance(meets).sqrt(), meets.distance(target)];
    // It sets off gently, and is still falling when it lands.
    let gone = (up + across + down) * (0.5 * share + 0.5 * eased(share));
    if gone < up {
        origin.toward(leaves, gone / up)
    } else if gone < up + across {
        let (sine, cosine) = (PI * (gone - up) / across).sin_cos();
        Point { y: y - rise * sine, ..leaves.toward(meets, (1.0 - cosine) / 2.0) }
    } else if down > 0.0 {
        meets.toward(target, (gone - up - across) / down)
    } else {
        target
    }
}

/// Smoothstep, blended with a steady pace so that a disk never seems to stall at a corner.
pub fn eased(share: f32) -> f32 {
    0.25 * share + 0.75 * share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_leaves_its_peg_before_it_crosses() {
        let (origin, target) = (Point { x: 10.0, y: 15.0 }, Point { x: 60.0, y: 18.0 });
        let mut flight =
            Flight::new(Disk::plain(1), origin, Path::Over(5.0), Duration::from_secs(1));
        assert_eq!(flight.point(target), origin);
        while !flight.has_landed() {
            let Point { x, y } = flight.point(target);
            assert!(x == origin.x || x == target.x || y == 5.0, "at {x}, {y}");
            flight.advance(Duration::from_millis(16));
        }
        assert_eq!(flight.point(target), target);
    }
}
