//! The kernel for many pairs at once, one to a lane. The items are turned on their side, so that a
//! vector holds one position of each and nothing is ever summed across lanes.

use super::counters::{BURST, Counters};
use crate::engine::simd::{MAX_LANES, Vector, true_for};

/// Positions that are transposed at a time.
const TILE: usize = 16;
/// The most positions that are looked at: a signed byte can count them.
pub const LONGEST: usize = 7 * TILE;
/// The place of each item in its pair.
const SECRET: usize = 0;
const GUESS: usize = 1;

#[derive(Default)]
pub struct Scores {
    pub bulls: [u8; MAX_LANES],
    pub cows: [u8; MAX_LANES],
    /// A bit for each pair that is not scored: it is long, its lengths differ, or it may be `0 0`.
    pub left_over: u32,
}

/// Scores `count` pairs. `starts` holds a secret and a guess for every lane, and `text` goes on for
/// `LONGEST` bytes after each.
#[inline(always)]
pub fn score<V: Vector>(
    cpu: V,
    text: &[u8],
    starts: &[u32],
    count: usize,
    terminated: bool,
) -> Scores {
    let starts = &starts[..2 * V::LANES];
    let zero = cpu.splat(0);
    // Masks of the pairs whose items both go on, and of those where just one did.
    let (mut is_open, mut is_uneven) = (cpu.load(true_for(count)), zero);
    let (mut counters, mut length) = (Counters::new(cpu), zero);
    let (mut positions, mut burst) = (0, 0);
    'tiles: for offset in (0..LONGEST).step_by(TILE) {
        let secrets = transpose(cpu, &text[offset..], starts, SECRET);
        let guesses = transpose(cpu, &text[offset..], starts, GUESS);
        for (secret, guess) in secrets.iter().zip(&guesses) {
            let in_secret = secret.is_digit().and(is_open);
            let in_guess = guess.is_digit().and(is_open);
            is_open = in_secret.and(in_guess);
            is_uneven = is_uneven.or(in_secret.xor(in_guess));
            if is_open.bits() == 0 {
                break 'tiles;
            }
            // A pair that has ended goes on with a 0 on both sides.
            let held = secret.sub(cpu.splat(b'0')).and(is_open);
            let guessed = guess.sub(cpu.splat(b'0')).and(is_open);
            counters.add(held, guessed);
            length = length.sub(is_open);
            positions += 1;
            burst += 1;
            if burst == BURST {
                counters.settle();
                burst = 0;
            }
        }
        // A few long pairs are cheaper one at a time.
        if (is_open.bits().count_ones() as usize) < V::LANES / 8 {
            break;
        }
    }
    counters.settle();
    // As in `Tally::hint`.
    let unequal = cpu.splat(positions).sub(counters.equal);
    let bulls = length.sub(unequal);
    let mut cows = unequal;
    for surplus in &counters.surplus {
        cows = cows.sub(surplus.saturating_sub(cpu.splat(128)));
    }
    let may_end = if terminated { length.is(1).and(bulls.is(1)) } else { zero };
    let left_over = is_open.or(is_uneven).or(may_end).bits();
    let mut scores = Scores { left_over, ..Scores::default() };
    bulls.store(&mut scores.bulls);
    cows.store(&mut scores.cows);
    scores
}

/// For each of the first positions, that byte of the item on this `side` of every pair.
#[inline(always)]
fn transpose<V: Vector>(cpu: V, text: &[u8], starts: &[u32], side: usize) -> [V; TILE] {
    // Four perfect shuffles of 16 rows transpose them. The even and the odd rows do not meet before
    // the last, and each half alone fits in the registers.
    let (even, odd) = (half(cpu, text, starts, side), half(cpu, text, starts, side + 2));
    let mut rows = [cpu; TILE];
    for index in 0..TILE / 2 {
        rows[2 * index] = even[index].zip_low(odd[index]);
        rows[2 * index + 1] = even[index].zip_high(odd[index]);
    }
    rows
}

/// The items of every other pair from item `first` on, after three of the four shuffles.
#[inline(always)]
fn half<V: Vector>(cpu: V, text: &[u8], starts: &[u32], first: usize) -> [V; TILE / 2] {
    let mut rows = [cpu; TILE / 2];
    for (index, row) in rows.iter_mut().enumerate() {
        // A wide vector has a second tile of pairs in its high lanes.
        let item = first + 4 * index;
        let low = starts[item] as usize;
        let high = starts[item + 2 * (V::LANES - TILE)] as usize;
        *row = cpu.load_halves(&text[low..low + TILE], &text[high..high + TILE]);
    }
    shuffle(shuffle(shuffle(rows)))
}

#[inline(always)]
fn shuffle<V: Vector>([a, b, c, d, e, f, g, h]: [V; 8]) -> [V; 8] {
    [
        a.zip_low(e),
        a.zip_high(e),
        b.zip_low(f),
        b.zip_high(f),
        c.zip_low(g),
        c.zip_high(g),
        d.zip_low(h),
        d.zip_high(h),
    ]
}
