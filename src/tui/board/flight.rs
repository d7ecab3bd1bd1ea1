//! Disks in the air. The game has already changed; a flight only catches up with it.

use std::time::Duration;

use crate::puzzle::Disk;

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
    /// The disk goes up to this height, across, and down.
    Over(f32),
}

#[derive(Debug)]
pub struct Flight {
    pub disk: Disk,
    origin: Point,
    path: Path,
    duration: Duration,
    /// The share of the way, from 0 to 1, so that a change of duration in mid-air makes no jump.
    progress: f32,
}

impl Flight {
    pub fn new(disk: Disk, origin: Point, path: Path, duration: Duration) -> Self {
        Self { disk, origin, path, duration, progress: 0.0 }
    }

    pub fn advance(&mut self, time: Duration) {
        self.progress += time.div_duration_f32(self.duration);
    }

    pub fn retime(&mut self, duration: Duration) {
        self.duration = duration;
    }

    pub fn has_landed(&self) -> bool {
        self.progress >= 1.0
    }

    /// Where the disk is now. Each straight part eases in and out, and a longer one gets more time.
    pub fn point(&self, target: Point) -> Point {
        let origin = self.origin;
        let corners = match self.path {
            Path::Straight => [origin, origin, target, target],
            Path::Over(y) => [origin, Point { y, ..origin }, Point { y, ..target }, target],
        };
        let parts = [0, 1, 2].map(|part| {
            (corners[part], corners[part + 1], corners[part].distance(corners[part + 1]).sqrt())
        });
        let mut left = self.progress * parts.iter().map(|(.., time)| time).sum::<f32>();
        for (from, to, time) in parts {
            if left < time {
                return from.toward(to, eased(left / time));
            }
            left -= time;
        }
        target
    }
}

/// Smoothstep, blended with a steady pace so that a disk never seems to stall at a corner.
fn eased(share: f32) -> f32 {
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
