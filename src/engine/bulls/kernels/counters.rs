//! A tally with one byte for each lane.

use crate::engine::simd::Vector;

/// The additions that half a byte can count, up or down.
pub const BURST: usize = 7;

pub struct Counters<V> {
    pub equal: V,
    /// As in `Tally`, offset by 128, as of the last `settle`.
    pub surplus: [V; 10],
    /// What has been added since: two digits to a byte, each offset by 8.
    halves: [V; 5],
}

impl<V: Vector> Counters<V> {
    #[inline(always)]
    pub fn new(cpu: V) -> Counters<V> {
        Counters {
            equal: cpu.splat(0),
            surplus: [cpu.splat(128); 10],
            halves: [cpu.splat(0x88); 5],
        }
    }

    /// Takes the digits' values. It must be followed by `settle` within a `BURST`.
    #[inline(always)]
    pub fn add(&mut self, secret: V, guess: V) {
        // A true lane is -1.
        self.equal = self.equal.sub(secret.equals(guess));
        for (index, halves) in self.halves.iter_mut().enumerate() {
            let low_digit = 2 * index as u8;
            *halves = halves
                .add(secret.count_in_nibbles(low_digit))
                .sub(guess.count_in_nibbles(low_digit));
        }
    }

    #[inline(always)]
    pub fn settle(&mut self) {
        for (index, halves) in self.halves.iter_mut().enumerate() {
            let (low_bits, offset) = (halves.splat(15), halves.splat(8));
            let low = halves.and(low_bits).sub(offset);
            let high = halves.shift_words_down(4).and(low_bits).sub(offset);
            self.surplus[2 * index] = self.surplus[2 * index].add(low);
            self.surplus[2 * index + 1] = self.surplus[2 * index + 1].add(high);
            *halves = halves.splat(0x88);
        }
    }
}
