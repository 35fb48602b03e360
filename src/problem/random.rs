//! Seeded random numbers. Every detail here and in each problem's `generate.rs` decides what `gen`
//! prints for a seed, which must never change.

use std::ops::RangeInclusive;

/// Bytes made at a time. A buffer to be filled needs this many more than are wanted.
pub const BLOCK: usize = 32;

/// The wyrand generator.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    #[inline]
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        (product >> 64) as u64 ^ product as u64
    }

    /// `range` must be neither empty nor all of `u64`.
    #[inline]
    pub fn within(&mut self, range: &RangeInclusive<u64>) -> u64 {
        let choices = u128::from(range.end() - range.start() + 1);
        range.start() + ((u128::from(self.next()) * choices) >> 64) as u64
    }

    /// A size within `limits`, and at most `largest` if they allow that.
    pub fn size(&mut self, limits: &RangeInclusive<u64>, largest: u64) -> usize {
        let (least, most) = (*limits.start(), *limits.end());
        self.within(&(least..=largest.clamp(least, most))) as usize
    }
}
