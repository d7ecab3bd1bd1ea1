//! What `watch --loop` shows, one solution after another.

use std::time::Duration;

use hanoi::dealer::random_riddle;
use hanoi::puzzle::{GamePosition, MoveCount, Peg, Routes, Seed, Setup};

use super::tour::{Stop, TOUR};
use crate::text::Lesson;
use crate::tui::appearance::Motion;
use crate::tui::board::Changeover;
use crate::tui::game_view::Speed;
use crate::tui::palette::VARIATIONS;

/// The rest after a solution. The board leaves in the last part of it.
const REST: Duration = Duration::from_secs(3);
const LEAVING: Duration = Duration::from_millis(700);
const ARRIVING: Duration = Duration::from_millis(2200);

/// The controls go away again after this long without input.
const CONTROLS_STAY: Duration = Duration::from_secs(10);

const SOLUTION_TIME: Duration = Duration::from_secs(45);

pub struct Playlist {
    /// The index in the tour of the puzzle that is showing. None repeats one puzzle.
    stop: Option<usize>,
    /// One speed for the whole tour. None gives each puzzle a speed that suits it.
    speed: Option<Speed>,
    /// Which variation of the theme's colours this puzzle has.
    variation: u16,
    motion: Motion,
    /// The time until this puzzle has arrived.
    arriving: Duration,
    rested: Duration,
    /// The time until the controls hide.
    controls: Duration,
}

impl Playlist {
    pub fn repeating() -> Self {
        let [arriving, rested, controls] = [Duration::ZERO; 3];
        let variation = fastrand::u16(..VARIATIONS);
        Self {
            stop: None,
            speed: None,
            variation,
            motion: Motion::Full,
            arriving,
            rested,
            controls,
        }
    }

    /// Returns the tour, and the set-up that it begins with.
    pub fn touring(speed: Option<Speed>) -> (Self, Setup) {
        let stop = fastrand::usize(..TOUR.len());
        (Self { stop: Some(stop), speed, ..Self::repeating() }, TOUR[stop].setup())
    }

    pub fn with_motion(self, motion: Motion) -> Self {
        Self { motion, ..self }
    }

    pub fn is_tour(&self) -> bool {
        self.stop.is_some()
    }

    /// The speed for a solution of this length, on the tour.
    pub fn speed_for(&self, length: MoveCount) -> Speed {
        self.speed.unwrap_or(Speed::to_make(length, SOLUTION_TIME))
    }

    /// What the tour shows beside this puzzle.
    pub fn lesson(&self) -> Option<Lesson> {
        matches!(TOUR[self.stop?], Stop::WithMap(..)).then_some(Lesson::Map)
    }

    pub fn variation(&self) -> u16 {
        self.variation
    }

    pub fn shows_controls(&self) -> bool {
        !self.controls.is_zero()
    }

    pub fn show_controls(&mut self) {
        (self.controls, self.arriving) = (CONTROLS_STAY, Duration::ZERO);
    }

    /// None while the board stands still, as it does whenever the controls show.
    pub fn changeover(&self) -> Option<Changeover> {
        if !self.has_changeovers() {
            None
        } else if self.arriving.is_zero() {
            let leaving = self.rested.checked_sub(REST - LEAVING)?;
            Some(Changeover::Leaving(leaving.div_duration_f32(LEAVING)))
        } else {
            Some(Changeover::Arriving(1.0 - self.arriving.div_duration_f32(ARRIVING)))
        }
    }

    /// Lets time pass while the solver has the board. Returns the next set-up when its turn has come.
    pub fn advance(&mut self, time: Duration, solved: Option<&Setup>) -> Option<Setup> {
        self.controls = self.controls.saturating_sub(time);
        self.arriving = self.arriving.saturating_sub(time);
        self.rested = if solved.is_some() { self.rested + time } else { Duration::ZERO };
        let solved = solved.filter(|_| self.rested >= REST)?;
        self.rested = Duration::ZERO;
        self.arriving = if self.has_changeovers() { ARRIVING } else { Duration::ZERO };
        self.variation = (self.variation + 1) % VARIATIONS;
        self.stop = self.stop.map(|stop| (stop + 1) % TOUR.len());
        Some(self.stop.map_or_else(|| carried_on(solved), |stop| TOUR[stop].setup()))
    }

    pub fn next_change(&self, is_solved: bool) -> Option<Duration> {
        if self.changeover().is_some() {
            return Some(Duration::ZERO);
        }
        let still = if self.has_changeovers() { REST - LEAVING } else { REST };
        let rest = is_solved.then(|| still.saturating_sub(self.rested));
        rest.into_iter().chain(self.shows_controls().then_some(self.controls)).min()
    }

    fn has_changeovers(&self) -> bool {
        self.motion == Motion::Full && !self.shows_controls()
    }
}

/// The puzzle that starts where the disks ended. A tower goes on round three pegs, and anything
/// else goes back. A board with limits may have no way on or back, so it begins again. A riddle
/// by difficulty is followed by another.
fn carried_on(solved: &Setup) -> Setup {
    if let Some(difficulty) = solved.id.difficulty() {
        return random_riddle(difficulty, Some(solved));
    }
    if solved.has_limits() {
        return solved.clone();
    }
    let (puzzle, rules, size) = (solved.puzzle, solved.rules(), solved.size());
    let goal = match (solved.start.tower(), solved.goal.tower()) {
        (Some(_), Some(peg)) if rules.pegs == 3 && rules.routes != Routes::ADJACENT => {
            let next_peg = Peg::ALL[(peg.index() + 2) % 3];
            GamePosition::stacked(3, solved.goal.disks().map(|(disk, _)| (disk, next_peg)))
        }
        _ => solved.start.clone(),
    };
    let next = Setup::custom(puzzle, size, Some(solved.goal.clone()), Some(goal), Seed(0));
    let is_scramble = solved.seed.is_some();
    next.ok()
        .filter(|_| !is_scramble)
        .unwrap_or_else(|| Setup::standard(puzzle, size, Seed::random()))
}
