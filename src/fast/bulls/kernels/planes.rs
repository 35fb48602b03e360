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
use crate::fast::simd::{MAX_LANES, Vector, word};

/// Pairs that are scored at a time.
pub const GROUP: usize = 32;
const _: () = assert!(GROUP.is_multiple_of(MAX_LANES / 8));
/// Positions in a round.
const ROUND: usize = 32;
/// With one more, a count would not fit in a lane.
pub const MAX_DIGITS: usize = 127;

const SECRET_BITS: u8 = 0x0f;
const GUESS_BITS: u8 = 0xf0;

/// A word for each pair of a group.
pub type Words = [[u8; 8]; GROUP];

/// Each pair's bulls and cows, in the first two bytes of its word. They are worthless for a pair
/// that is longer than `longest`.
#[inline(always)]
pub fn score<V: Vector>(cpu: V, text: &[u8], pairs: &[Edges; GROUP], longest: usize) -> Words {
    let rounds = longest.div_ceil(ROUND);
    let mut words: Words = [[0; 8]; GROUP];
    for (word, [secret, end, ..]) in words.iter_mut().zip(pairs) {
        *word = [(end - secret) as u8; 8];
    }
    let vectors = words.as_flattened_mut().chunks_exact_mut(V::LANES);
    for (pairs, words) in pairs.chunks_exact(V::LANES / 8).zip(vectors) {
        let lengths = cpu.load(words);
        let mut tallies = Tallies::new(cpu);
        for first in (0..rounds).map(|round| round * ROUND) {
            let left = lengths.saturating_sub(cpu.splat(first as u8));
            tallies.add(planes(&text[first..], pairs, left));
        }
        tallies.scores(lengths, rounds).store(words);
    }
    words
}

/// The planes of the items' first round. Past its length, a pair goes on with a 0 on both sides.
#[inline(always)]
fn planes<V: Vector>(text: &[u8], pairs: &[Edges], lengths: V) -> [V; 4] {
    let cpu = lengths;
    // A byte for each position, the pairs end to end.
    let mut bytes = [cpu; 4];
    for (index, bytes) in bytes.iter_mut().enumerate() {
        let [secrets, guesses] =
            [load(cpu, text, pairs, 0, index), load(cpu, text, pairs, 2, index)];
        *bytes = cpu.splat(SECRET_BITS).select(secrets, guesses.shift_words_up(4));
    }
    // Eight positions of every pair in each vector.
    let mut bytes = V::deal_words(bytes);
    for (index, bytes) in bytes.iter_mut().enumerate() {
        let positions =
            cpu.splat_word(word(&[0, 1, 2, 3, 4, 5, 6, 7])).add(cpu.splat(8 * index as u8));
        *bytes = bytes.and(lengths.saturating_sub(positions).is(0).not());
    }
    // Each half of a byte, in four vectors, is a square of bits. This transposes it.
    let [a, b, c, d] = bytes;
    let ([a, b], [c, d]) = (swap_bits(a, b, 1, 0x55), swap_bits(c, d, 1, 0x55));
    let ([a, c], [b, d]) = (swap_bits(a, c, 2, 0x33), swap_bits(b, d, 2, 0x33));
    [a, b, c, d]
}

/// Vector `index` of the rounds that start at this `edge` of each pair, if they lay end to end.
#[inline(always)]
fn load<V: Vector>(cpu: V, text: &[u8], pairs: &[Edges], edge: usize, index: usize) -> V {
    let (first, last) = (index * V::LANES, (index + 1) * V::LANES - 1);
    let [low, high] = [first, last].map(|at| pairs[at / ROUND][edge] as usize);
    cpu.load_two(&text[low..low + ROUND][first % ROUND..], &text[high..high + ROUND])
}

/// Swaps the bits of `second` under `mask` with those of `first` that are `shift` higher.
#[inline(always)]
fn swap_bits<V: Vector>(first: V, second: V, shift: usize, mask: u8) -> [V; 2] {
    let change = first.shift_words_down(shift).xor(second).and(first.splat(mask));
    [first.xor(change.shift_words_up(shift)), second.xor(change)]
}

/// A tally in the first lane of each word.
struct Tallies<V> {
    unequal: V,
    /// As in `Tally`, offset by `ROUND` in each round.
    surplus: [V; 10],
}

impl<V: Vector> Tallies<V> {
    #[inline(always)]
    fn new(cpu: V) -> Tallies<V> {
        Tallies { unequal: cpu.splat(0), surplus: [cpu.splat(0); 10] }
    }

    #[inline(always)]
    fn add(&mut self, planes: [V; 4]) {
        let [ones, twos, fours, eights] = planes;
        let mut differ = ones.splat(0);
        for plane in planes {
            differ = differ.or(plane.xor(plane.shift_words_down(4)));
        }
        self.unequal = self.unequal.add(differ.and(ones.splat(SECRET_BITS)).count_ones());

        // By a digit's remainder and quotient on division by 4.
        let low = [ones.or(twos).not(), ones.and(twos.not()), twos.and(ones.not()), ones.and(twos)];
        let high = [fours.or(eights).not(), fours, eights];
        for (digit, surplus) in self.surplus.iter_mut().enumerate() {
            // With the guess's bits inverted, one count subtracts them from the secret's.
            let signed = low[digit % 4].and(high[digit / 4]).xor(ones.splat(GUESS_BITS));
            *surplus = surplus.add(signed.count_ones());
        }
    }

    /// As `Tally::hint`.
    #[inline(always)]
    fn scores(self, lengths: V, rounds: usize) -> V {
        let bulls = lengths.sub(self.unequal).and(lengths.splat_word(0xff));
        let mut cows = self.unequal;
        for surplus in self.surplus {
            cows = cows.sub(surplus.saturating_sub(lengths.splat((rounds * ROUND) as u8)));
        }
        bulls.or(cows.shift_words_up(8))
    }
}
