//! The kernel for one pair, across as many vectors as it takes.

use super::counters::{BURST, Counters};
use crate::fast::simd::vector::*;
use crate::fast::simd::{Isa, on_vectors};
use crate::solve::bulls::score::Tally;

/// Bursts that a signed byte can count.
const MAX_BURSTS: usize = 127 / BURST;

/// `Tally::of` on vectors. `None` if there are none, if the items are short, or if they hold
/// anything but digits.
#[inline]
pub fn tally(isa: Isa, secret: &[u8], guess: &[u8]) -> Option<Tally> {
    if secret.len() < MAX_LANES {
        return None;
    }
    on_vectors!(isa, |simd| count(simd, secret, guess, secret.len()))?
}

/// Tallies the first `length` bytes of slices that are at least a vector long, if they are digits.
#[inline(always)]
pub fn count<S: Simd>(simd: S, secret: &[u8], guess: &[u8], length: usize) -> Option<Tally> {
    let mut tally = Tally { length, ..Tally::default() };
    // What does not fill a vector goes first. Its spare lanes are 0 in both items, so they count as
    // bulls, which are taken off at the end.
    let remainder = length % S::u8s::LEN;
    let (in_remainder, zeros) = (S::u8s::first(simd, remainder), S::u8s::splat(simd, 0));
    let held = in_remainder.select(S::u8s::load(simd, secret) - b'0', zeros);
    let guessed = in_remainder.select(S::u8s::load(simd, guess) - b'0', zeros);
    let mut largest = held.max(guessed);
    let mut counters = Counters::new(simd);
    counters.add(held, guessed);

    // The remainder was one addition of the first burst.
    let mut burst = remainder..length.min(remainder + (BURST - 1) * S::u8s::LEN);
    let mut bursts = 0;
    loop {
        let secrets = secret[burst.clone()].chunks_exact(S::u8s::LEN);
        for (held, guessed) in secrets.zip(guess[burst.clone()].chunks_exact(S::u8s::LEN)) {
            let (held, guessed) =
                (S::u8s::load(simd, held) - b'0', S::u8s::load(simd, guessed) - b'0');
            largest = largest.max(held).max(guessed);
            counters.add(held, guessed);
        }
        counters.settle();
        bursts += 1;
        if burst.end == length || bursts == MAX_BURSTS {
            if !largest.simd_le(9).all_true() {
                return None;
            }
            drain(&counters, &mut tally);
            if burst.end == length {
                break;
            }
            counters = Counters::new(simd);
            bursts = 0;
        }
        burst = burst.end..length.min(burst.end + BURST * S::u8s::LEN);
    }
    tally.bulls -= S::u8s::LEN - remainder;
    Some(tally)
}

/// Adds the counters of all the lanes to `tally`.
#[inline(always)]
fn drain<S: Simd>(counters: &Counters<S>, tally: &mut Tally) {
    for (surplus, lanes) in tally.surplus.iter_mut().zip(counters.surplus) {
        *surplus += total::<S>(lanes) as isize - 128 * S::u8s::LEN as isize;
    }
    tally.bulls += total::<S>(counters.equal);
}

#[inline(always)]
fn total<S: Simd>(lanes: S::u8s) -> usize {
    lanes.pairwise_widening_add().reduce_sum().into()
}
