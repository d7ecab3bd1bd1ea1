//! What each errand costs, worked out from the smallest pair up.

use super::choices::{Choice, ERRANDS, Errand, choices};
use super::walks::Lie;
use crate::puzzle::{MoveCount, Position, Size};

pub struct Costs {
    /// The start and the goal of each pair, smallest first.
    ends: Vec<(Lie, Lie)>,
    /// For the pairs up to each size, from none.
    by_size: Vec<[MoveCount; ERRANDS]>,
}

pub fn distance(start: &Position, goal: &Position) -> MoveCount {
    Costs::between(start, goal).of(goal.size(), Errand::None)
}

impl Costs {
    pub fn between(start: &Position, goal: &Position) -> Self {
        let ends = Lie::of_pairs(start).into_iter().zip(Lie::of_pairs(goal)).collect();
        let mut costs = Self { ends, by_size: vec![[0; ERRANDS]] };
        for size in 1..=goal.size() {
            let least = std::array::from_fn(|errand| costs.cheapest(size, errand).0);
            costs.by_size.push(least);
        }
        costs
    }

    /// What the pair of this size does best on a costed errand.
    pub fn best(&self, size: Size, errand: Errand) -> &'static Choice {
        self.cheapest(size, errand.index()).1
    }

    fn cheapest(&self, size: Size, errand: usize) -> (MoveCount, &'static Choice) {
        let (start, goal) = self.ends[usize::from(size) - 1];
        let priced = choices(start, goal)[errand].iter().map(|choice| {
            (MoveCount::from(choice.moves) + self.of(size - 1, choice.smaller), choice)
        });
        priced.min_by_key(|&(cost, _)| cost).expect("a pair can get from any lie to any other")
    }

    fn of(&self, size: Size, errand: Errand) -> MoveCount {
        let (costed, plain) = errand.reduced();
        self.by_size[usize::from(size)][costed.index()] + MoveCount::from(plain) * ((2 << size) - 2)
    }
}
