//! The riddle of each day. It follows from the date and from lengths alone, so it is the same for
//! everyone. Nothing here may ever change.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::{day_number, random_positions, turn};
use crate::puzzle::{DiskSize, GameId, GamePosition, Limits, MoveCount, Puzzle, Setup, SplitMix64};
use crate::solver::{LargestFirst, Solver};

/// From Monday: how long the solution is, and how many disks are added to the board's own.
const WEEK: [(RangeInclusive<MoveCount>, DiskSize); 7] = [
    (7..=9, 0),
    (10..=11, 0),
    (12..=13, 0),
    (14..=15, 1),
    (16..=17, 1),
    (18..=20, 1),
    (21..=24, 1),
];

/// The heights, routes and disks of the boards, which take turns from day to day.
const BOARDS: [(Option<&str>, Option<&str>, DiskSize); 12] = [
    (Some("6,2,1,6"), None, 5),
    (None, Some("12,21,23,32,34,43"), 4),
    (None, Some("12,23,34,41"), 4),
    (Some("3,3,2,1"), None, 5),
    (None, Some("12,21,23,24,32,42"), 4),
    (Some("5,2,5,2"), Some("12,13,23,34,41"), 4),
    (Some("2,6,6,1"), None, 5),
    (Some("5,2,2,5"), Some("12,21,23,32,34,43"), 4),
    (None, Some("14,21,32,43"), 4),
    (Some("1,2,3,4"), None, 5),
    (None, Some("13,23,31,32,34,43"), 4),
    (None, Some("12,23,31,34,43"), 4),
];

const STARTS_FOR_A_GOAL: usize = 128;

const TESTED: &str = "the tests deal every board on every weekday";

/// What a day's riddle is played with. Unlike [`riddle`], this needs no search.
pub fn riddle_puzzle_and_size(day: Date) -> (&'static Puzzle, DiskSize) {
    let number = day_number(day);
    let ((_, added), (.., size)) = (turn(&WEEK, number), turn(&BOARDS, number));
    (Puzzle::four_pegs(), size + added)
}

/// Deals goals until one has a start that makes a riddle of the day's length. Among several such
/// starts it takes the one on which the obvious method loses most.
pub fn riddle(day: Date) -> Setup {
    let (number, (puzzle, size)) = (day_number(day), riddle_puzzle_and_size(day));
    let ((lengths, _), &(heights, routes, _)) = (turn(&WEEK, number), turn(&BOARDS, number));
    let (limits, id) = (Limits::parse(heights, routes).expect(TESTED), GameId::Riddle(day));
    let (rules, mut random) = (puzzle.rules.limited(limits), SplitMix64(!(number as u64)));
    let mut positions = random_positions(puzzle, limits, size, &mut random);
    loop {
        let goal = positions.next().expect("the positions never end");
        let solved =
            Setup { puzzle, limits, start: goal.clone(), goal, id, seed: None, peg_names: None };
        let (solver, obvious) = (Solver::new(&solved), LargestFirst::new(rules, &solved.goal));
        let with_loss = |start: GamePosition| {
            let shortest =
                solver.to_go(&start, 0).exact().filter(|moves| lengths.contains(moves))?;
            Some((obvious.riddle_loss(&start, shortest)?, start))
        };
        let riddles = positions.by_ref().take(STARTS_FOR_A_GOAL).filter_map(with_loss);
        if let Some((_, start)) = riddles.min_by_key(|&(loss, _)| Reverse(loss)) {
            return Setup { start, ..solved };
        }
    }
}
