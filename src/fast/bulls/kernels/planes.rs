//! The kernel for many pairs at once, on bit planes. Plane `b` of an item is bit `b` of each of its
//! digits. Four planes tell the ten digits apart, so counting a digit is counting the bits of a mask.
//!
//! ```text
//!           secret  guess
//! text      1807    7810
//! plane 0   1..1    1.1.
//! plane 1   ...1    1...
//! plane 2   ...1    1...
//! plane 3   .1..    .1..
//! the 1s    1...    ..1.    in plane 0 and in no other
//! bulls     .1..            where no plane differs between the two
//! ```
//!
//! A word holds one plane of 32 positions of a pair: the secret in the low half of each byte, and the
//! guess in the high half. So a vector serves several pairs, and longer items take several *rounds*.
//! The positions are in no useful order, which counting does not need.

use crate::fast::bulls::find::found::Edges;
use crate::fast::simd::vector::*;
use fearless_simd::u8x32;

/// Positions in a round.
const ROUND: usize = 32;
/// With one more, a count would not fit in a lane.
pub const MAX_DIGITS: usize = 127;

const SECRET_BITS: u8 = 0x0f;
const GUESS_BITS: u8 = 0xf0;

/// A word for each of `pairs`, as `hints` takes it. `lengths` has a pair's length in each of its lanes.
#[inline(always)]
pub fn score<S: Simd>(
    simd: S,
    text: &[u8],
    pairs: &[Edges],
    lengths: S::u8s,
    longest: usize,
) -> S::u8s {
    let rounds = longest.div_ceil(ROUND);
    let mut tallies = Tallies::of(planes(simd, text, pairs, lengths));
    for first in (1..rounds).map(|round| round * ROUND) {
        let left = lengths.saturating_sub(first as u8);
        tallies.add(Tallies::<S>::of(planes(simd, &text[first..], pairs, left)));
    }
    tallies.scores(lengths, rounds)
}

/// The planes of the items' first round. Past its length, a pair goes on with a 0 on both sides.
#[inline(always)]
fn planes<S: Simd>(simd: S, text: &[u8], pairs: &[Edges], lengths: S::u8s) -> [S::u8s; 4] {
    let zeros = S::u8s::splat(simd, 0);
    // A byte for each position, the pairs end to end.
    let mut bytes = [zeros; 4];
    for (index, bytes) in bytes.iter_mut().enumerate() {
        let [secrets, guesses] =
            [load(simd, text, pairs, 0, index), load(simd, text, pairs, 2, index)];
        *bytes = (secrets & SECRET_BITS) | (guesses.shift_words_up(4) & GUESS_BITS);
    }
    // Eight positions of every pair in each vector.
    let [a, b, c, d] = bytes;
    let ((a, b), (c, d)) = (a.words().deinterleave(b.words()), c.words().deinterleave(d.words()));
    let ((a, c), (b, d)) = (a.deinterleave(c), b.deinterleave(d));
    let mut bytes = [a.to_bytes(), b.to_bytes(), c.to_bytes(), d.to_bytes()];
    for (index, bytes) in bytes.iter_mut().enumerate() {
        let positions = (S::u8s::numbers(simd) & 7) + 8 * index as u8;
        *bytes = lengths.simd_le(positions).select(zeros, *bytes);
    }
    // Each half of a byte, in four vectors, is a square of bits. This transposes it.
    let [a, b, c, d] = bytes;
    let ([a, b], [c, d]) = (swap_bits::<S>(a, b, 1, 0x55), swap_bits::<S>(c, d, 1, 0x55));
    let ([a, c], [b, d]) = (swap_bits::<S>(a, c, 2, 0x33), swap_bits::<S>(b, d, 2, 0x33));
    [a, b, c, d]
}

/// Vector `index` of the rounds that start at this `edge` of each pair, if they lay end to end.
#[inline(always)]
fn load<S: Simd>(simd: S, text: &[u8], pairs: &[Edges], edge: usize, index: usize) -> S::u8s {
    let (first, last) = (index * S::u8s::LEN, (index + 1) * S::u8s::LEN - 1);
    let [low, high] = [first, last].map(|at| pairs[at / ROUND][edge] as usize);
    let [low, high] = [&text[low..low + ROUND], &text[high..high + ROUND]];
    let both = u8x32::load(simd, low).combine(u8x32::load(simd, high));
    S::u8s::load(simd, &both.as_slice()[first % ROUND..])
}

/// Swaps the bits of `second` under `mask` with those of `first` that are `shift` higher.
#[inline(always)]
fn swap_bits<S: Simd>(first: S::u8s, second: S::u8s, shift: usize, mask: u8) -> [S::u8s; 2] {
    let change = (first.shift_words_down(shift) ^ second) & mask;
    [first ^ change.shift_words_up(shift), second ^ change]
}

/// A tally in the first lane of each word.
struct Tallies<S: Simd> {
    unequal: S::u8s,
    /// As in `Tally`, offset by `ROUND` in each round.
    surplus: [S::u8s; 10],
}

impl<S: Simd> Tallies<S> {
    #[inline(always)]
    fn of(planes: [S::u8s; 4]) -> Tallies<S> {
        let [ones, twos, fours, eights] = planes;
        let mut differ = S::u8s::splat(ones.token(), 0);
        for plane in planes {
            differ |= plane ^ plane.shift_words_down(4);
        }
        let unequal = (differ & SECRET_BITS).count_in_words();

        // By a digit's remainder and quotient on division by 4.
        let low = [!(ones | twos), ones & !twos, twos & !ones, ones & twos];
        let high = [!(fours | eights), fours, eights];
        let mut surplus = [unequal; 10];
        for (digit, surplus) in surplus.iter_mut().enumerate() {
            // With the guess's bits inverted, one count subtracts them from the secret's.
            *surplus = ((low[digit % 4] & high[digit / 4]) ^ GUESS_BITS).count_in_words();
        }
        Tallies { unequal, surplus }
    }

    #[inline(always)]
    fn add(&mut self, round: Tallies<S>) {
        self.unequal += round.unequal;
        for digit in 0..10 {
            self.surplus[digit] += round.surplus[digit];
        }
    }

    /// As `Tally::hint`.
    #[inline(always)]
    fn scores(self, lengths: S::u8s, rounds: usize) -> S::u8s {
        let bulls = ((lengths - self.unequal).words() & 0xff).to_bytes();
        let mut cows = self.unequal;
        for surplus in self.surplus {
            cows -= surplus.saturating_sub((rounds * ROUND) as u8);
        }
        bulls | cows.shift_words_up(32)
    }
}
