//! The kernel for one pair, across as many vectors as it takes.

use super::counters::{BURST, Counters};
use super::score::Tally;
use crate::engine::simd::{Isa, Job, MAX_LANES, Vector, true_for, word};

/// Bursts that a signed byte can count.
const BURSTS: usize = 127 / BURST;

/// `Tally::add` for slices of one length, on vectors where there are any.
#[inline]
pub fn tally(isa: Isa, tally: &mut Tally, secret: &[u8], guess: &[u8]) -> bool {
    if secret.len() >= MAX_LANES {
        if let Some(valid) = isa.run((&mut *tally, secret, guess)) {
            return valid;
        }
    }
    tally.add(secret, guess)
}

impl Job for (&mut Tally, &[u8], &[u8]) {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> bool {
        long(cpu, self.0, self.1, self.2, self.1.len())
    }
}

/// `Tally::add` for the first `length` bytes of slices that are at least a vector long.
#[inline(always)]
pub fn long<V: Vector>(
    cpu: V,
    tally: &mut Tally,
    secret: &[u8],
    guess: &[u8],
    length: usize,
) -> bool {
    // The odd positions go first, padded to a vector with a 0 on both sides: false bulls.
    let (mut done, zero) = (length % V::LANES, cpu.splat(b'0'));
    let (keep, false_bulls) = (cpu.load(true_for(done)), V::LANES - done);
    let (held, guessed) =
        (cpu.load(secret).sub(zero).and(keep), cpu.load(guess).sub(zero).and(keep));
    let (mut counters, mut largest, mut bursts) = (Counters::new(cpu), held.max(guessed), 0);
    counters.add(held, guessed);
    let mut end = length.min(done + (BURST - 1) * V::LANES);
    loop {
        for (held, guessed) in
            secret[done..end].chunks_exact(V::LANES).zip(guess[done..end].chunks_exact(V::LANES))
        {
            let (held, guessed) = (cpu.load(held).sub(zero), cpu.load(guessed).sub(zero));
            largest = largest.max(held).max(guessed);
            counters.add(held, guessed);
        }
        counters.settle();
        bursts += 1;
        if end == length || bursts == BURSTS {
            if largest.saturating_sub(cpu.splat(9)).is(0).bits().count_ones() as usize != V::LANES {
                return false;
            }
            drain(&counters, tally);
            if end == length {
                break;
            }
            (counters, bursts) = (Counters::new(cpu), 0);
        }
        (done, end) = (end, length.min(end + BURST * V::LANES));
    }
    tally.bulls -= false_bulls;
    tally.length += length;
    true
}

#[inline(always)]
fn drain<V: Vector>(counters: &Counters<V>, tally: &mut Tally) {
    let [a, b, c, d, e, f, g, h, i, j] = counters.surplus;
    let sums =
        [totals([a, b, c, d]), totals([e, f, g, h]), totals([i, j, counters.equal, a.splat(0)])];
    let sum = |index: usize| usize::from((sums[index / 4] >> (16 * (index % 4))) as u16);
    for (digit, surplus) in tally.surplus.iter_mut().enumerate() {
        *surplus += sum(digit) as isize - 128 * V::LANES as isize;
    }
    tally.bulls += sum(10);
}

/// The sum of the lanes of each vector, in 16 bits each.
#[inline(always)]
fn totals<V: Vector>([a, b, c, d]: [V; 4]) -> u64 {
    let low = a.sum_words().or(b.sum_words().shift_words_up(16));
    let high = c.sum_words().shift_words_up(32).or(d.sum_words().shift_words_up(48));
    let mut words = [0; MAX_LANES];
    low.or(high).store(&mut words);
    words.chunks_exact(8).map(word).sum()
}
