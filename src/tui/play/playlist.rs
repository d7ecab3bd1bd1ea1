//! What `watch --loop` shows, one solution after another.

use std::time::Duration;

use super::speed::Speed;
use crate::puzzle::{MoveCount, Peg, Position, Puzzle, Routes, Seed, Setup, Size};

/// The rest between two solutions.
const REST: Duration = Duration::from_secs(3);

/// The controls go away again after this long without input.
const CONTROLS_STAY: Duration = Duration::from_secs(10);

const SOLUTION_TIME: Duration = Duration::from_secs(60);

/// Small puzzles, whose every move can be followed, alternate with large ones at high speed.
const TOUR: [(&str, Size); 12] = [
    ("classic", 6),
    ("four-pegs", 20),
    ("bicolor", 4),
    ("classic", 64),
    ("cyclic", 5),
    ("scramble", 8),
    ("four-pegs", 64),
    ("split", 7),
    ("adjacent", 4),
    ("classic", 9),
    ("bicolor", 6),
    ("scramble", 32),
];

pub struct Playlist {
    /// The index in the tour of the puzzle that is showing. None repeats one puzzle.
    stop: Option<usize>,
    /// One speed for the whole tour. None gives each puzzle a speed that suits it.
    speed: Option<Speed>,
    rested: Duration,
    /// The time until the controls hide.
    controls: Duration,
}

impl Playlist {
    pub fn repeating() -> Self {
        Self { stop: None, speed: None, rested: Duration::ZERO, controls: Duration::ZERO }
    }

    /// Returns the tour, and the set-up that it begins with.
    pub fn touring(speed: Option<Speed>) -> (Self, Setup) {
        let stop = fastrand::usize(..TOUR.len());
        (Self { stop: Some(stop), speed, ..Self::repeating() }, toured(stop))
    }

    /// The speed for a solution of this length. None unless this is the tour.
    pub fn speed_for(&self, length: MoveCount) -> Option<Speed> {
        self.stop.map(|_| self.speed.unwrap_or(Speed::to_make(length, SOLUTION_TIME)))
    }

    pub fn shows_controls(&self) -> bool {
        !self.controls.is_zero()
    }

    pub fn show_controls(&mut self) {
        self.controls = CONTROLS_STAY;
    }

    /// Lets time pass while the solver has the board. Returns the next set-up when its turn has come.
    pub fn advance(&mut self, time: Duration, solved: Option<&Setup>) -> Option<Setup> {
        self.controls = self.controls.saturating_sub(time);
        self.rested = if solved.is_some() { self.rested + time } else { Duration::ZERO };
        let solved = solved.filter(|_| self.rested >= REST)?;
        self.rested = Duration::ZERO;
        self.stop = self.stop.map(|stop| (stop + 1) % TOUR.len());
        Some(self.stop.map_or_else(|| carried_on(solved), toured))
    }

    pub fn next_change(&self, is_solved: bool) -> Option<Duration> {
        let rest = is_solved.then(|| REST.saturating_sub(self.rested));
        rest.into_iter().chain(self.shows_controls().then_some(self.controls)).min()
    }
}

fn toured(stop: usize) -> Setup {
    let (name, size) = TOUR[stop];
    Setup::standard(Puzzle::named(name).unwrap_or(Puzzle::classic()), size, Seed::random())
}

/// The puzzle that starts where the disks ended. A tower goes on round three pegs, and anything
/// else goes back. A board with limits may have no way on or back, so it begins again.
fn carried_on(solved: &Setup) -> Setup {
    if solved.has_limits() {
        return solved.clone();
    }
    let (puzzle, rules, size) = (solved.puzzle, solved.rules(), solved.size());
    let goal = match (solved.start.tower(), solved.goal.tower()) {
        (Some(_), Some(peg)) if rules.pegs == 3 && rules.routes != Routes::ADJACENT => {
            let next_peg = Peg::ALL[(peg.index() + 2) % 3];
            Position::stacked(3, solved.goal.disks().map(|(disk, _)| (disk, next_peg)))
        }
        _ => solved.start.clone(),
    };
    let next = Setup::custom(puzzle, size, Some(solved.goal.clone()), Some(goal), Seed(0));
    let is_scramble = solved.seed.is_some();
    next.ok()
        .filter(|_| !is_scramble)
        .unwrap_or_else(|| Setup::standard(puzzle, size, Seed::random()))
}
