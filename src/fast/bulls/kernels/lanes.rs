//! The kernel for many pairs at once, one to a lane. The items are turned on their side, so that a
//! vector holds one position of each and nothing is ever summed across lanes.

use super::counters::{BURST, Counters};
use crate::fast::simd::{MAX_LANES, Vector, true_for};

/// Positions that are transposed at a time.
const TILE: usize = 16;
/// The most positions that are looked at: a signed byte can count them.
pub const MAX_POSITIONS: usize = 7 * TILE;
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
/// `MAX_POSITIONS` bytes after each.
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
    // The pairs in which neither item has ended.
    let mut is_open = cpu.load(true_for(count));
    // The pairs in which one item ended before the other.
    let mut is_uneven = zero;
    let mut counters = Counters::new(cpu);
    let mut length = zero;
    let (mut positions, mut burst) = (0, 0);
    'tiles: for offset in (0..MAX_POSITIONS).step_by(TILE) {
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
            // A true lane is -1.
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
    // As in `Tally::hint`. The zeros after a pair's end are equal, so `unequal` leaves them out.
    let unequal = cpu.splat(positions).sub(counters.equal);
    let bulls = length.sub(unequal);
    let mut cows = unequal;
    for surplus in &counters.surplus {
        cows = cows.sub(surplus.saturating_sub(cpu.splat(128)));
    }
    let may_be_terminator = if terminated { length.is(1).and(bulls.is(1)) } else { zero };
    let left_over = is_open.or(is_uneven).or(may_be_terminator).bits();
    let mut scores = Scores { left_over, ..Scores::default() };
    bulls.store(&mut scores.bulls);
    cows.store(&mut scores.cows);
    scores
}

/// Vector `i` of the result holds byte `i` of every pair's secret or guess, as `side` says.
#[inline(always)]
fn transpose<V: Vector>(cpu: V, text: &[u8], starts: &[u32], side: usize) -> [V; TILE] {
    // Four perfect shuffles of 16 rows transpose them. The even and the odd rows do not meet before
    // the last, and each half alone fits in the registers.
    let even = shuffled_half(cpu, text, starts, side);
    let odd = shuffled_half(cpu, text, starts, side + 2);
    let mut rows = [cpu; TILE];
    for index in 0..TILE / 2 {
        rows[2 * index] = even[index].zip_low(odd[index]);
        rows[2 * index + 1] = even[index].zip_high(odd[index]);
    }
    rows
}

/// The items of every other pair from item `first` on, after three of the four shuffles.
#[inline(always)]
fn shuffled_half<V: Vector>(cpu: V, text: &[u8], starts: &[u32], first: usize) -> [V; TILE / 2] {
    let mut rows = [cpu; TILE / 2];
    for (index, row) in rows.iter_mut().enumerate() {
        let item = first + 4 * index;
        let low = starts[item] as usize;
        // A wide vector has a second tile of pairs in its high lanes.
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
