//! The vector kernels: one long pair across many vectors, or several short pairs in one.

use super::format::PairFormat;
use super::score::Tally;
use crate::engine::simd::{Isa, Job, MAX_LANES, Vector, true_for, word};

/// The longest secret whose guess fits in one word with its CRLF.
pub const SHORT: usize = 6;
/// Vectors that a signed byte can count.
const BLOCK: usize = 127;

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
        long(cpu, self.0, self.1, self.2)
    }
}

/// `Tally::add` for slices of one length.
#[inline(always)]
pub fn long<V: Vector>(cpu: V, tally: &mut Tally, secret: &[u8], guess: &[u8]) -> bool {
    let length = secret.len();
    if length < V::LANES {
        return tally.add(secret, guess);
    }
    // The odd positions go first, padded to a vector with a 0 on both sides: false bulls.
    let odd = length % V::LANES;
    let (keep, zero) = (cpu.load(true_for(odd)), cpu.splat(b'0'));
    let mut counters = Counters::new(cpu);
    counters.add(keep.select(cpu.load(secret), zero), keep.select(cpu.load(guess), zero));
    let block = (BLOCK - 1) * V::LANES;
    for (secret, guess) in secret[odd..].chunks(block).zip(guess[odd..].chunks(block)) {
        for (held, guessed) in secret.chunks_exact(V::LANES).zip(guess.chunks_exact(V::LANES)) {
            counters.add(cpu.load(held), cpu.load(guessed));
        }
        if !counters.drain(tally) {
            return false;
        }
        counters = Counters::new(cpu);
    }
    tally.bulls -= V::LANES - odd;
    tally.length += length;
    true
}

/// A tally with one byte for each lane.
struct Counters<V> {
    bulls: V,
    /// Offset by 128. Nines are not counted: the ten surpluses sum to zero.
    surplus: [V; 9],
    largest: V,
}

impl<V: Vector> Counters<V> {
    #[inline(always)]
    fn new(cpu: V) -> Counters<V> {
        Counters { bulls: cpu.splat(0), surplus: [cpu.splat(128); 9], largest: cpu.splat(0) }
    }

    #[inline(always)]
    fn add(&mut self, secret: V, guess: V) {
        let zero = secret.splat(b'0');
        let (secret, guess) = (secret.sub(zero), guess.sub(zero));
        self.largest = self.largest.max(secret).max(guess);
        // A true lane is -1.
        self.bulls = self.bulls.sub(secret.equals(guess));
        for (digit, surplus) in self.surplus.iter_mut().enumerate() {
            let digit = zero.splat(digit as u8);
            *surplus = surplus.sub(secret.equals(digit)).add(guess.equals(digit));
        }
    }

    /// Adds the counts to `tally`; returns whether only digits were seen.
    #[inline(always)]
    fn drain(&self, tally: &mut Tally) -> bool {
        tally.bulls += total(self.bulls);
        for (digit, &lanes) in self.surplus.iter().enumerate() {
            let surplus = total(lanes) as isize - 128 * V::LANES as isize;
            tally.surplus[digit] += surplus;
            tally.surplus[9] -= surplus;
        }
        leading_zero_lanes(self.largest.saturating_sub(self.largest.splat(9))) == V::LANES
    }
}

#[inline(always)]
fn total<V: Vector>(lanes: V) -> usize {
    let mut words = [0; MAX_LANES];
    lanes.sum_words().store(&mut words);
    words.chunks_exact(8).map(word).sum::<u64>() as usize
}

#[inline(always)]
fn leading_zero_lanes<V: Vector>(lanes: V) -> usize {
    lanes.equals(lanes.splat(0)).bits().trailing_ones() as usize
}

/// What a word of text must hold: `digits` digits, then `tail`, then anything.
struct Pattern<V> {
    lowest: V,
    span: V,
}

impl<V: Vector> Pattern<V> {
    #[inline(always)]
    fn new(cpu: V, digits: usize, tail: &[u8]) -> Pattern<V> {
        let in_digits = !(u64::MAX << (8 * digits));
        let text = tail.iter().rev().fold(0, |text, &byte| text << 8 | u64::from(byte));
        let lowest = (word(b"00000000") & in_digits) | text << (8 * digits);
        let span = (word(&[9; 8]) & in_digits) | u64::MAX << (8 * digits) << (8 * tail.len());
        Pattern { lowest: cpu.splat_word(lowest), span: cpu.splat_word(span) }
    }

    /// Zero in each lane that fits.
    #[inline(always)]
    fn misfit(&self, text: V) -> V {
        text.sub(self.lowest).saturating_sub(self.span)
    }
}

/// Scores the leading lines of `text` that are pairs of `digits` digits and end in `ending`, one
/// pair in each word. Returns their number and the bytes written; it may stop a few lines early.
#[inline(always)]
pub fn short<V: Vector>(
    cpu: V,
    format: PairFormat,
    text: &[u8],
    digits: usize,
    ending: &[u8],
    out: &mut [u8],
) -> (usize, usize) {
    let (words, stride) = (V::LANES / 8, 2 * digits + 1 + ending.len());
    let secret_pattern = Pattern::new(cpu, digits, b" ");
    let guess_pattern = Pattern::new(cpu, digits, ending);
    let mut no_hits = [0; PairFormat::ROOM];
    let line = format.write((0, 0), &mut no_hits);
    let no_hits = cpu.splat_word(word(&no_hits));

    let (mut done, mut read, mut written) = (0, 0, 0);
    while let (Some(text), Some(out)) = (
        text.get(read..read + words * stride + 8),
        out.get_mut(written..written + words * line + 8),
    ) {
        let (secrets, guesses) =
            (cpu.gather(text, stride), cpu.gather(&text[digits + 1..], stride));
        let (bulls, cows) = match_words(secrets, guesses, digits);
        let mut hints = [0; MAX_LANES];
        no_hits.add(bulls).add(cows.shift_words_up(2)).store(&mut hints);
        for (index, hint) in hints.chunks_exact(8).take(words).enumerate() {
            out[index * line..][..8].copy_from_slice(hint);
        }
        let misfit = secret_pattern.misfit(secrets).or(guess_pattern.misfit(guesses));
        let clean = leading_zero_lanes(misfit) / 8;
        if clean < words {
            return (done + clean, written + clean * line);
        }
        (done, read, written) = (done + words, read + words * stride, written + words * line);
    }
    (done, written)
}

/// The bulls and the cows of each word. The guess is rotated past the secret, and digits that meet
/// their equal are struck out of both.
#[inline(always)]
fn match_words<V: Vector>(secrets: V, guesses: V, digits: usize) -> (V, V) {
    let in_digits = secrets.splat_word(!(u64::MAX << (8 * digits)));
    // Struck out, a secret's digit is 0xff and a guess's is 0, so they match nothing again.
    let mut secrets = in_digits.select(secrets, secrets.splat(0xff));
    let mut guesses = guesses.and(in_digits);
    let bulls = secrets.equals(guesses);
    let (mut met, mut cows) = (bulls, secrets.splat(0));
    for _ in 1..digits {
        secrets = secrets.or(met);
        guesses = guesses.saturating_sub(met);
        guesses = guesses.shift_words_down(1).or(guesses.shift_words_up(digits - 1)).and(in_digits);
        met = secrets.equals(guesses);
        cows = cows.sub(met);
    }
    (bulls.and(bulls.splat(1)).sum_words(), cows.sum_words())
}
