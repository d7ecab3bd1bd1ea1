/// SplitMix64. Not from a crate, because a seed must give the same rolls in every release.
pub struct SplitMix64(pub u64);

impl SplitMix64 {
    /// A number below `sides`.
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

#[test]
fn the_generator_is_split_mix_64() {
    assert_eq!(SplitMix64(0).next(), 0xe220_a839_7b1d_cdaf);
}
