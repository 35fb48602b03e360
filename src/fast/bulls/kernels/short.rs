//! The kernel for pairs of up to eight digits: a pair to a word.

use super::planes::{GROUP, Words};
use crate::fast::bulls::find::found::Edges;
use crate::fast::bulls::period::Period;
use crate::fast::simd::bits::first_bits;
use crate::fast::simd::{Job, MAX_LANES, Vector, word};
use crate::solve::bulls::PairFormat;
use crate::solve::bulls::score::Hint;

pub const MAX_DIGITS: usize = 8;

/// As `planes::score`.
#[inline(always)]
pub fn score<V: Vector>(cpu: V, text: &[u8], pairs: &[Edges; GROUP], longest: usize) -> Words {
    let [mut secrets, mut guesses, mut scores]: [Words; 3] = [[[0; 8]; GROUP]; 3];
    for (index, edges) in pairs.iter().enumerate() {
        let [secret, end, guess, _] = edges.map(|edge| edge as usize);
        // Past its length, a pair is struck out.
        let in_item = first_bits(8 * (end - secret));
        secrets[index] = (word(&text[secret..]) | !in_item).to_le_bytes();
        guesses[index] = (word(&text[guess..]) & in_item).to_le_bytes();
    }
    for at in (0..8 * GROUP).step_by(V::LANES) {
        let secrets = cpu.load(&secrets.as_flattened()[at..]);
        let guesses = cpu.load(&guesses.as_flattened()[at..]);
        let (bulls, cows) = match_words(secrets, guesses, longest);
        bulls.or(cows.shift_words_up(8)).store(&mut scores.as_flattened_mut()[at..]);
    }
    scores
}

/// Scores `pairs` periods, and returns the bytes written. It reads and writes a few periods more.
pub struct ShortPairs<'a> {
    pub format: PairFormat,
    pub text: &'a [u8],
    pub period: Period,
    pub pairs: usize,
    pub out: &'a mut [u8],
}

impl Job for ShortPairs<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> usize {
        let ShortPairs { format, text, period, pairs, out } = self;
        let words = V::LANES / 8;
        let stride = period.bytes;
        // Each count is one digit, so any line is `0A0B` with the counts added to bytes 0 and 2.
        let mut no_hits = [0; PairFormat::ROOM];
        let line_length = format.write(Hint::default(), &mut no_hits);
        let no_hits = cpu.splat_word(word(&no_hits));
        for first in (0..pairs).step_by(words) {
            let text = &text[first * stride..];
            let out = &mut out[first * line_length..][..MAX_LANES];
            let secrets = cpu.gather(&text[period.secret..], stride);
            let guesses = cpu.gather(&text[period.guess..], stride);
            let (bulls, cows) = match_words(secrets, guesses, period.digits);
            let mut hints = [0; MAX_LANES];
            no_hits.add(bulls).add(cows.shift_words_up(16)).store(&mut hints);
            for (index, hint) in hints.chunks_exact(8).take(words).enumerate() {
                // The remainder changes nothing, but spares a bounds check.
                out[index * (line_length % 8)..][..8].copy_from_slice(hint);
            }
        }
        pairs * line_length
    }
}

/// The bulls and the cows of each word. The guess is rotated past the secret, and digits that meet
/// their equal are struck out of both.
///
/// ```text
/// secret  1807  1-07  1---  ----
/// guess   7810  -107  1---  ----
/// met     .1..  ..11  1...  ....    one bull, then three cows
/// ```
#[inline(always)]
fn match_words<V: Vector>(secrets: V, guesses: V, digits: usize) -> (V, V) {
    let in_digits = secrets.splat_word(first_bits(8 * digits));
    // Struck out, a secret's digit is 0xff and a guess's is 0, so they match nothing again.
    let mut secrets = in_digits.select(secrets, secrets.splat(0xff));
    let mut guesses = guesses.and(in_digits);
    let bulls = secrets.equals(guesses);
    let (mut met, mut cows) = (bulls, secrets.splat(0));
    for _ in 1..digits {
        secrets = secrets.or(met);
        guesses = guesses.saturating_sub(met);
        let first_as_last = guesses.shift_words_up(8 * (digits - 1));
        guesses = guesses.shift_words_down(8).or(first_as_last).and(in_digits);
        met = secrets.equals(guesses);
        cows = cows.sub(met);
    }
    (bulls.and(bulls.splat(1)).sum_words(), cows.sum_words())
}
