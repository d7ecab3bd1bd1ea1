//! What each errand costs, worked out from the smallest pair up.

use super::choices::{Choice, SUBGOALS, Subgoal, choices};
use super::paths::PairState;
use crate::puzzle::{MoveCount, Position, Size};

pub struct Costs {
    /// The start and the goal of each pair, smallest first.
    ends: Vec<(PairState, PairState)>,
    /// For the pairs up to each size, from none.
    by_size: Vec<[MoveCount; SUBGOALS]>,
}

pub fn distance(start: &Position, goal: &Position) -> MoveCount {
    Costs::between(start, goal).of(goal.size(), Subgoal::None)
}

impl Costs {
    pub fn between(start: &Position, goal: &Position) -> Self {
        let ends = PairState::of_pairs(start).into_iter().zip(PairState::of_pairs(goal)).collect();
        let mut costs = Self { ends, by_size: vec![[0; SUBGOALS]] };
        for size in 1..=goal.size() {
            let least = std::array::from_fn(|subgoal| costs.cheapest(size, subgoal).0);
            costs.by_size.push(least);
        }
        costs
    }

    /// What the pair of this size does best on a costed errand.
    pub fn best(&self, size: Size, subgoal: Subgoal) -> &'static Choice {
        self.cheapest(size, subgoal.index()).1
    }

    fn cheapest(&self, size: Size, subgoal: usize) -> (MoveCount, &'static Choice) {
        let (start, goal) = self.ends[usize::from(size) - 1];
        let priced = choices(start, goal)[subgoal].iter().map(|choice| {
            (MoveCount::from(choice.moves) + self.of(size - 1, choice.smaller), choice)
        });
        priced.min_by_key(|&(cost, _)| cost).expect("a pair can get from any lie to any other")
    }

    fn of(&self, size: Size, subgoal: Subgoal) -> MoveCount {
        let (costed, plain) = subgoal.reduced();
        self.by_size[usize::from(size)][costed.index()] + MoveCount::from(plain) * ((2 << size) - 2)
    }
}
