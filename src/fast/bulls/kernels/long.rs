//! The kernel for one pair, across as many vectors as it takes.

use super::counters::{BURST, Counters};
use crate::fast::simd::{Isa, Job, MAX_LANES, Vector, true_for, word};
use crate::solve::bulls::score::Tally;

/// Bursts that a signed byte can count.
const MAX_BURSTS: usize = 127 / BURST;

/// `Tally::of` on vectors. `None` if there are none, if the items are short, or if they hold
/// anything but digits.
#[inline]
pub fn tally(isa: Isa, secret: &[u8], guess: &[u8]) -> Option<Tally> {
    if secret.len() < MAX_LANES { None } else { isa.run(OnePair { secret, guess })? }
}

struct OnePair<'a> {
    secret: &'a [u8],
    guess: &'a [u8],
}

impl Job for OnePair<'_> {
    type Output = Option<Tally>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> Option<Tally> {
        count(cpu, self.secret, self.guess, self.secret.len())
    }
}

/// Tallies the first `length` bytes of slices that are at least a vector long, if they are digits.
#[inline(always)]
pub fn count<V: Vector>(cpu: V, secret: &[u8], guess: &[u8], length: usize) -> Option<Tally> {
    let mut tally = Tally { length, ..Tally::default() };
    // What does not fill a vector goes first. Its spare lanes are 0 in both items, so they count as
    // bulls, which are taken off at the end.
    let remainder = length % V::LANES;
    let zero = cpu.splat(b'0');
    let in_remainder = cpu.load(true_for(remainder));
    let held = cpu.load(secret).sub(zero).and(in_remainder);
    let guessed = cpu.load(guess).sub(zero).and(in_remainder);
    let mut largest = held.max(guessed);
    let mut counters = Counters::new(cpu);
    counters.add(held, guessed);

    // The remainder was one addition of the first burst.
    let mut burst = remainder..length.min(remainder + (BURST - 1) * V::LANES);
    let mut bursts = 0;
    loop {
        let secrets = secret[burst.clone()].chunks_exact(V::LANES);
        for (held, guessed) in secrets.zip(guess[burst.clone()].chunks_exact(V::LANES)) {
            let (held, guessed) = (cpu.load(held).sub(zero), cpu.load(guessed).sub(zero));
            largest = largest.max(held).max(guessed);
            counters.add(held, guessed);
        }
        counters.settle();
        bursts += 1;
        if burst.end == length || bursts == MAX_BURSTS {
            let is_digit = largest.saturating_sub(cpu.splat(9)).is(0);
            if !is_digit.all() {
                return None;
            }
            drain(&counters, &mut tally);
            if burst.end == length {
                break;
            }
            counters = Counters::new(cpu);
            bursts = 0;
        }
        burst = burst.end..length.min(burst.end + BURST * V::LANES);
    }
    tally.bulls -= V::LANES - remainder;
    Some(tally)
}

/// Adds the counters of all the lanes to `tally`.
#[inline(always)]
fn drain<V: Vector>(counters: &Counters<V>, tally: &mut Tally) {
    let [a, b, c, d, e, f, g, h, i, j] = counters.surplus;
    // Sums 0 to 9 are the digits' and sum 10 is the bulls', packed four to a word.
    let sums =
        [totals([a, b, c, d]), totals([e, f, g, h]), totals([i, j, counters.equal, a.splat(0)])];
    let sum = |index: usize| usize::from((sums[index / 4] >> (16 * (index % 4))) as u16);
    for (digit, surplus) in tally.surplus.iter_mut().enumerate() {
        *surplus += sum(digit) as isize - 128 * V::LANES as isize;
    }
    tally.bulls += sum(10);
}

/// The sum of each vector's lanes, packed into 16 bits each with the first lowest.
#[inline(always)]
fn totals<V: Vector>([a, b, c, d]: [V; 4]) -> u64 {
    let low = a.sum_words().or(b.sum_words().shift_words_up(16));
    let high = c.sum_words().shift_words_up(32).or(d.sum_words().shift_words_up(48));
    let mut words = [0; MAX_LANES];
    low.or(high).store(&mut words);
    words.chunks_exact(8).map(word).sum()
}
