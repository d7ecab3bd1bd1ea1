use super::{Peg, Position, SplitMix64};

/// Names a scrambled start, so that it can be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A new seed, short enough to read out.
    pub fn random() -> Self {
        Self(fastrand::u64(1..1_000_000))
    }

    /// A legal position of the goal's disks that is not the goal.
    pub(super) fn scramble(self, goal: &Position) -> Position {
        let mut random = SplitMix64(self.0);
        loop {
            let start = Position::of_plain_disks(3, goal.size(), |_| Peg::ALL[random.below(3)]);
            if start != *goal {
                return start;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn a_scramble_is_never_solved_already() {
        let goal = position("-/-/2,1");
        assert!((0..500).all(|seed| Seed(seed).scramble(&goal) != goal));
    }
}
