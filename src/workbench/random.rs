//! Seeded cells and digits. Every detail here decides what `gen` prints for a seed, which must
//! never change.

use crate::engine::mines;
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
    fn next(&mut self) -> u64 {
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

    /// Makes each of the first `count` bytes a mine with probability `density`.
    #[inline]
    pub fn cells(&mut self, format: mines::Format, density: Density, count: usize, out: &mut [u8]) {
        const EACH: u64 = u64::from_le_bytes([1; 8]);
        let (mines, flip) = (EACH * u64::from(format.mine), u64::from(format.mine ^ format.safe));
        for block in out[..count.next_multiple_of(BLOCK)].chunks_exact_mut(BLOCK) {
            // Seven bits decide a cell. Rounding the threshold at random keeps the density exact.
            let threshold = (density.0 + (self.next() >> 32)) >> 32;
            for cells in block.chunks_exact_mut(8) {
                // A byte carries into its top bit if it reaches the threshold.
                let sums = (self.next() & (EACH * 127)) + EACH * (128 - threshold);
                let is_safe = (sums >> 7) & EACH;
                cells.copy_from_slice(&(mines ^ (is_safe * flip)).to_le_bytes());
            }
        }
    }

    /// Fills the first `count` bytes with digits.
    #[inline]
    pub fn digits(&mut self, count: usize, out: &mut [u8]) {
        for block in out[..count.next_multiple_of(BLOCK)].chunks_exact_mut(BLOCK) {
            // Sixteen bits are a fraction; its first two decimal places are two digits.
            for (digits, bytes) in block.chunks_exact_mut(2).zip(self.block().chunks_exact(2)) {
                let fraction = u16::from_le_bytes([bytes[0], bytes[1]]);
                let first_place = |fraction: u16| ((u32::from(fraction) * 10) >> 16) as u16;
                let two = first_place(fraction) | first_place(fraction.wrapping_mul(10)) << 8;
                digits.copy_from_slice(&(two + u16::from_le_bytes(*b"00")).to_le_bytes());
            }
        }
    }

    /// Fills `out`, of at most ten bytes, with digits that all differ.
    pub fn distinct_digits(&mut self, out: &mut [u8]) {
        let mut pool = *b"0123456789";
        for (index, digit) in out.iter_mut().enumerate() {
            pool.swap(index, self.within(&(index as u64..=9)) as usize);
            *digit = pool[index];
        }
    }

    #[inline]
    fn block(&mut self) -> [u8; BLOCK] {
        let mut bytes = [0; BLOCK];
        for word in bytes.chunks_exact_mut(8) {
            word.copy_from_slice(&self.next().to_le_bytes());
        }
        bytes
    }
}

/// A probability in units of 2^-39, so that no cell depends on floating point.
#[derive(Clone, Copy)]
pub struct Density(u64);

impl Density {
    pub fn new(probability: f64) -> Density {
        Density((probability * (1u64 << 39) as f64) as u64)
    }
}
