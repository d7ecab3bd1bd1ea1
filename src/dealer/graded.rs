//! The riddles by difficulty. Each follows from its seed and from counts of moves alone, so it is
//! the same for everyone. Nothing here may ever change.

use super::random_positions;
use crate::puzzle::{
    Difficulty, DiskSize, GameId, GamePosition, Limits, MoveCount, Puzzle, Seed, Setup, SplitMix64,
};
use crate::solver::{Detours, LargestFirst, Solver};

const ROW: &str = "12,21,23,32,34,43";
const HUB: &str = "12,21,23,24,32,42";
const TWO_WAY_RING: &str = "12,14,21,23,32,34,41,43";

/// The heights and the routes of the boards. A one-way ring is left out, since its solutions have too
/// few detours.
const BOARDS: [(Option<&str>, Option<&str>); 14] = [
    (Some("6,2,1,6"), None),
    (Some("6,1,1,6"), None),
    (Some("2,6,6,1"), None),
    (Some("3,3,2,1"), None),
    (Some("1,2,3,4"), None),
    (Some("2,2,2,2"), None),
    (Some("6,2,2,2"), None),
    (Some("3,1,3,3"), None),
    (None, Some(ROW)),
    (None, Some(HUB)),
    (None, Some(TWO_WAY_RING)),
    (Some("6,2,2,6"), Some(ROW)),
    (Some("6,2,2,6"), Some(HUB)),
    (Some("6,2,6,2"), Some("12,13,23,34,41")),
];

/// A riddle needs a detour by this disk or a larger one. Smaller disks step aside in every puzzle, so
/// their detours alone make a riddle long, and give it no idea.
const LARGE_DISK: DiskSize = 3;

const STARTS_FOR_A_GOAL: usize = 128;

const TESTED: &str = "the tests deal every board";

/// More moves with no more detours make a riddle tedious, and not harder.
fn most_moves(difficulty: Difficulty) -> MoveCount {
    match difficulty {
        Difficulty::Easy => 9,
        Difficulty::Medium => 13,
        Difficulty::Hard => 17,
        Difficulty::Expert => 20,
    }
}

/// The numbers of disks. Four make so few riddles that they would repeat.
fn sizes(difficulty: Difficulty) -> &'static [DiskSize] {
    match difficulty {
        Difficulty::Easy => &[5],
        Difficulty::Medium | Difficulty::Hard | Difficulty::Expert => &[5, 6],
    }
}

/// Deals boards and goals until one has a start that makes a riddle of this difficulty.
pub fn graded_riddle(difficulty: Difficulty, seed: Seed) -> Setup {
    let puzzle = Puzzle::four_pegs();
    let (id, sizes) = (GameId::GradedRiddle(difficulty, seed), sizes(difficulty));
    // The top bits keep the difficulties from dealing the same goal for one seed.
    let mut random = SplitMix64(seed.0 ^ ((difficulty as u64) << 62));
    loop {
        let (heights, routes) = BOARDS[random.below(BOARDS.len())];
        let limits = Limits::parse(heights, routes).expect(TESTED);
        let size = sizes[random.below(sizes.len())];
        let mut positions = random_positions(puzzle, limits, size, &mut random);
        let goal = positions.next().expect("the positions never end");
        let solved = Setup {
            puzzle,
            limits,
            start: goal.clone(),
            goal,
            id,
            seed: Some(seed),
            peg_names: None,
        };
        let grader = Grader::new(&solved);
        let mut starts = positions.take(STARTS_FOR_A_GOAL);
        if let Some(start) = starts.find(|start| grader.difficulty(start) == Some(difficulty)) {
            return Setup { start, ..solved };
        }
    }
}

/// Grades every start for one goal.
struct Grader {
    solver: Solver,
    obvious: LargestFirst,
    detours: Detours,
    large_detours: Detours,
}

impl Grader {
    fn new(setup: &Setup) -> Self {
        let (rules, goal) = (setup.rules(), &setup.goal);
        Self {
            solver: Solver::new(setup),
            obvious: LargestFirst::new(rules, goal),
            detours: Detours::new(rules, goal, 1),
            large_detours: Detours::new(rules, goal, LARGE_DISK),
        }
    }

    /// None unless the start makes a good riddle.
    fn difficulty(&self, start: &GamePosition) -> Option<Difficulty> {
        let (shortest, detours) =
            (self.solver.to_go(start, 0).exact()?, self.detours.fewest(start)?);
        let difficulty = Difficulty::ALL.into_iter().find(|it| it.detours().contains(&detours))?;

        let is_good = shortest <= most_moves(difficulty)
            && 4 * detours >= shortest
            && self.large_detours.fewest(start)? > 0
            && self.obvious.riddle_loss(start, shortest).is_some();
        is_good.then_some(difficulty)
    }
}
