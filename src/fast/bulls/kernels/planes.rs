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
//! A word holds one plane of a pair: 32 positions of the secret, and then those of the guess. So a
//! vector serves several pairs, and longer items take several *rounds*.

use crate::fast::bulls::find::Edges;
use crate::fast::simd::{PLANE_BITS, Vector};

/// The most pairs at a time.
pub const GROUP: usize = 32;
const ROUNDS: usize = 4;
/// With one more, a count would not fit in a lane.
pub const MAX_DIGITS: usize = ROUNDS * PLANE_BITS - 1;
const GUESS_HALF: u64 = u64::MAX << PLANE_BITS;

/// A word for each pair of a group.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Words(pub [[u8; 8]; GROUP]);

impl Words {
    pub const ZERO: Words = Words([[0; 8]; GROUP]);

    #[inline(always)]
    fn load<V: Vector>(&self, cpu: V, at: usize) -> V {
        cpu.load(&self.0.as_flattened()[at..])
    }
}

#[derive(Clone, Copy)]
struct Round {
    planes: [Words; 4],
    /// The positions that are within the items.
    live: Words,
}

pub struct Planes {
    rounds: [Round; ROUNDS],
}

/// For each length, the positions that are within it, in each round.
static LIVE: [[u64; MAX_DIGITS + 1]; ROUNDS] = {
    let mut live = [[0; MAX_DIGITS + 1]; ROUNDS];
    let mut index = 0;
    while index < ROUNDS * (MAX_DIGITS + 1) {
        let (round, length) = (index % ROUNDS, index / ROUNDS);
        let half = (((1_u128 << length) - 1) >> (round * PLANE_BITS)) as u32 as u64;
        live[round][length] = half | half << PLANE_BITS;
        index += 1;
    }
    live
};

impl Planes {
    pub fn new() -> Planes {
        Planes { rounds: [Round { planes: [Words::ZERO; 4], live: Words::ZERO }; ROUNDS] }
    }

    /// Puts each pair's bulls and cows in the first two bytes of its word of `scores`. No item that
    /// is to be scored may be longer than `longest`; the score of any other is worthless.
    #[inline(always)]
    pub fn score<V: Vector>(
        &mut self,
        cpu: V,
        text: &[u8],
        pairs: &[Edges],
        longest: usize,
        scores: &mut Words,
    ) {
        let rounds = &mut self.rounds[..longest.div_ceil(PLANE_BITS)];
        for (index, (round, live)) in rounds.iter_mut().zip(&LIVE).enumerate() {
            let text = &text[index * PLANE_BITS..];
            for (pair, &[secret, end, guess, _]) in pairs.iter().take(GROUP).enumerate() {
                let [secret, end, guess] = [secret, end, guess].map(|edge| edge as usize);
                let (low, high) = (secret..secret + PLANE_BITS, guess..guess + PLANE_BITS);
                let planes = round.planes.each_mut().map(|words| &mut words.0[pair]);
                cpu.planes(&text[low], &text[high], planes);
                round.live.0[pair] = live[(end - secret) % live.len()].to_le_bytes();
            }
        }
        // With the number of rounds known, the counts need no registers of their own.
        match &*rounds {
            one @ [_] => count(cpu, one, pairs.len(), scores),
            more => count(cpu, more, pairs.len(), scores),
        }
    }
}

#[inline(always)]
fn count<V: Vector>(cpu: V, rounds: &[Round], pairs: usize, scores: &mut Words) {
    for at in (0..8 * pairs.min(GROUP)).step_by(V::LANES) {
        let mut counts = Counts::new(cpu);
        for round in rounds {
            counts.add(round, at);
        }
        counts.scores(rounds.len()).store(&mut scores.0.as_flattened_mut()[at..]);
    }
}

/// A tally in the first lane of each word.
struct Counts<V> {
    bulls: V,
    unequal: V,
    /// As in `Tally`, offset by `PLANE_BITS` in each round.
    surplus: [V; 10],
}

impl<V: Vector> Counts<V> {
    #[inline(always)]
    fn new(cpu: V) -> Counts<V> {
        let zero = cpu.splat(0);
        Counts { bulls: zero, unequal: zero, surplus: [zero; 10] }
    }

    /// Counts the vector of pairs that starts at byte `at` of the words.
    #[inline(always)]
    fn add(&mut self, Round { planes, live }: &Round, at: usize) {
        let cpu = self.bulls;
        let [ones, twos] = [planes[0].load(cpu, at), planes[1].load(cpu, at)];
        let [fours, eights] = [planes[2].load(cpu, at), planes[3].load(cpu, at)];
        let live = live.load(cpu, at);

        let differ = halves_differ(ones).or(halves_differ(twos));
        let differ = differ.or(halves_differ(fours)).or(halves_differ(eights));
        let live_half = live.shift_words_down(PLANE_BITS);
        self.bulls = self.bulls.add(live_half.and(differ.not()).count_ones());
        self.unequal = self.unequal.add(live_half.and(differ).count_ones());

        // By a digit's remainder and quotient on division by 4.
        let low = [ones.or(twos).not(), ones.and(twos.not()), twos.and(ones.not()), ones.and(twos)];
        let high = [live.and(fours.or(eights).not()), live.and(fours), live.and(eights)];
        for (digit, surplus) in self.surplus.iter_mut().enumerate() {
            // With the guess's half inverted, one count subtracts it from the secret's.
            let signed = low[digit % 4].and(high[digit / 4]).xor(cpu.splat_word(GUESS_HALF));
            *surplus = surplus.add(signed.count_ones());
        }
    }

    /// As `Tally::hint`.
    #[inline(always)]
    fn scores(self, rounds: usize) -> V {
        let offset = self.bulls.splat((rounds * PLANE_BITS) as u8);
        let mut cows = self.unequal;
        for surplus in self.surplus {
            cows = cows.sub(surplus.saturating_sub(offset));
        }
        self.bulls.or(cows.shift_words_up(8))
    }
}

/// In the secret's half of each word, the bits that differ from the guess's.
#[inline(always)]
fn halves_differ<V: Vector>(plane: V) -> V {
    plane.xor(plane.shift_words_down(PLANE_BITS))
}
