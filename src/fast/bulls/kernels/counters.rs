//! A tally for each lane. Counts gather in four-bit nibbles, two digits to a vector, and `settle`
//! moves them into whole bytes before they can overflow.

use crate::fast::simd::vector::*;

/// The most calls of `add` between two of `settle`: what a nibble can count, up or down.
pub const BURST: usize = 7;

pub struct Counters<S: Simd> {
    /// Positions at which the secret and the guess agree.
    pub equal: S::u8s,
    /// As in `Tally`, offset by 128, as of the last `settle`.
    pub surplus: [S::u8s; 10],
    /// What has been added since: two digits to a byte, each offset by 8.
    nibbles: [S::u8s; 5],
}

impl<S: Simd> Counters<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Counters<S> {
        Counters {
            equal: S::u8s::splat(simd, 0),
            surplus: [S::u8s::splat(simd, 128); 10],
            nibbles: [S::u8s::splat(simd, 0x88); 5],
        }
    }

    /// Counts one position. The lanes hold values from 0 to 9, not ASCII.
    #[inline(always)]
    pub fn add(&mut self, secret: S::u8s, guess: S::u8s) {
        self.equal = secret.simd_eq(guess).select(self.equal + 1, self.equal);
        for (index, nibbles) in self.nibbles.iter_mut().enumerate() {
            *nibbles += in_nibbles::<S>(secret, 2 * index) - in_nibbles::<S>(guess, 2 * index);
        }
    }

    #[inline(always)]
    pub fn settle(&mut self) {
        for (index, nibbles) in self.nibbles.iter_mut().enumerate() {
            self.surplus[2 * index] += (*nibbles & 0x0f) - 8;
            self.surplus[2 * index + 1] += (*nibbles >> 4) - 8;
            *nibbles = S::u8s::splat(nibbles.token(), 0x88);
        }
    }
}

/// 0x01 where a lane is `low`, 0x10 where it is `low + 1`, else 0.
#[inline(always)]
fn in_nibbles<S: Simd>(digits: S::u8s, low: usize) -> S::u8s {
    if can_look_up(digits.token()) {
        return digits.look_up((0x1001_u128 << (8 * low)).to_le_bytes());
    }
    let (is_low, is_high) = (digits.simd_eq(low as u8), digits.simd_eq(low as u8 + 1));
    (is_low.to_vector() & 0x01 | is_high.to_vector() & 0x10).to_bytes()
}
