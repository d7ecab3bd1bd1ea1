use super::{Peg, Position};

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
        let mut state = self.0;
        loop {
            let start = Position::of_plain_disks(3, goal.size(), |_| {
                Peg::ALL[(split_mix(&mut state) % 3) as usize]
            });
            if start != *goal {
                return start;
            }
        }
    }
}

/// SplitMix64. Not from a crate, because a seed must give the same start in every release.
fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn the_generator_is_split_mix_64() {
        assert_eq!(split_mix(&mut 0), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn a_scramble_is_never_solved_already() {
        let goal = position("-/-/2,1");
        assert!((0..500).all(|seed| Seed(seed).scramble(&goal) != goal));
    }
}
