//! The method that everyone finds: bring the largest misplaced disk home in the fewest moves, then
//! the next. A riddle is a puzzle on which this method loses at least two moves. Riddles are dealt
//! by these lengths, so they must never change.

use super::costs::CostTable;
use super::packed::{PackedRules, pack};
use crate::puzzle::{GamePosition, MoveCount, Rules};

const RIDDLE_MARGIN: MoveCount = 2;

/// How many moves the method takes to one goal, from every position. Between equally short ways
/// to bring a disk home, it takes the one that ends best.
pub struct LargestFirst {
    lengths: CostTable,
}

impl LargestFirst {
    pub fn new(rules: Rules, goal: &GamePosition) -> Self {
        let (backwards, size) = (PackedRules::backwards(rules, goal.size()), goal.size());
        let mut lengths = CostTable::new(goal);
        // The last stage brings disk 1 home, and is worked out first. A stage ends with
        // the larger disks at home, and the `smaller` ones placed in any way.
        for smaller in 0..size {
            let (larger_home, ways) = (pack(goal) >> (2 * smaller), 1 << (2 * smaller));
            let stage_ends = (0..ways).map(|way| larger_home * ways + way);
            let fitting = stage_ends.filter(|&packed| backwards.fits(packed));
            lengths.add_ways_to(fitting.collect(), backwards, |_, _| 1);
        }
        Self { lengths }
    }

    /// None if the method runs into a dead end.
    pub fn length(&self, start: &GamePosition) -> Option<MoveCount> {
        self.lengths.cost(start)
    }

    /// How many moves the method loses from a start, if that makes the puzzle a riddle.
    pub fn riddle_loss(&self, start: &GamePosition, shortest: MoveCount) -> Option<MoveCount> {
        Some(self.length(start)? - shortest).filter(|&loss| loss >= RIDDLE_MARGIN)
    }
}
