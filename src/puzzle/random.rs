//! Randomness that is the same in every release: the generator, and its seeds.

use super::{GamePosition, Peg};

/// A random generator of our own, because a seed must give the same numbers in every release.
pub struct SplitMix64(pub u64);

impl SplitMix64 {
    /// A number below `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        (self.next() % limit as u64) as usize
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}

/// Names a scrambled start or a riddle, so that it can be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A new seed, short enough to read out.
    pub fn random() -> Self {
        Self(fastrand::u64(1..1_000_000))
    }

    /// A legal position of the goal's disks that is not the goal.
    pub(super) fn scramble(self, goal: &GamePosition) -> GamePosition {
        let mut random = SplitMix64(self.0);
        loop {
            let start = GamePosition::of_plain_disks(3, goal.size(), |_| Peg::ALL[random.below(3)]);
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
    fn the_generator_is_split_mix_64() {
        assert_eq!(SplitMix64(0).next(), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn a_scramble_is_never_solved_already() {
        let goal = position("-/-/2,1");
        assert!((0..500).all(|seed| Seed(seed).scramble(&goal) != goal));
    }
}
