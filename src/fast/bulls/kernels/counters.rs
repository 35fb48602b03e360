//! A tally for each lane. Counts gather in four-bit nibbles, two digits to a vector, and `settle`
//! moves them into whole bytes before they can overflow.

use crate::fast::simd::Vector;

/// The most calls of `add` between two of `settle`: what a nibble can count, up or down.
pub const BURST: usize = 7;

pub struct Counters<V> {
    /// Positions at which the secret and the guess agree.
    pub equal: V,
    /// As in `Tally`, offset by 128, as of the last `settle`.
    pub surplus: [V; 10],
    /// What has been added since: two digits to a byte, each offset by 8.
    nibbles: [V; 5],
}

impl<V: Vector> Counters<V> {
    #[inline(always)]
    pub fn new(cpu: V) -> Counters<V> {
        Counters {
            equal: cpu.splat(0),
            surplus: [cpu.splat(128); 10],
            nibbles: [cpu.splat(0x88); 5],
        }
    }

    /// Counts one position. The lanes hold values from 0 to 9, not ASCII.
    #[inline(always)]
    pub fn add(&mut self, secret: V, guess: V) {
        // A true lane is -1.
        self.equal = self.equal.sub(secret.equals(guess));
        for (index, nibbles) in self.nibbles.iter_mut().enumerate() {
            let low_digit = 2 * index as u8;
            *nibbles = nibbles
                .add(secret.count_in_nibbles(low_digit))
                .sub(guess.count_in_nibbles(low_digit));
        }
    }

    #[inline(always)]
    pub fn settle(&mut self) {
        for (index, nibbles) in self.nibbles.iter_mut().enumerate() {
            let low_bits = nibbles.splat(0x0f);
            let offset = nibbles.splat(8);
            let low = nibbles.and(low_bits).sub(offset);
            let high = nibbles.shift_words_down(4).and(low_bits).sub(offset);
            self.surplus[2 * index] = self.surplus[2 * index].add(low);
            self.surplus[2 * index + 1] = self.surplus[2 * index + 1].add(high);
            *nibbles = nibbles.splat(0x88);
        }
    }
}
