//! The kernel for pairs of up to eight digits: a pair to a word.

use crate::fast::bulls::find::found::Edges;
use crate::fast::bulls::period::{MAX_BYTES, Period};
use crate::fast::simd::bits::first_bits;
use crate::fast::simd::vector::*;
use crate::solve::bulls::PairFormat;
use crate::solve::bulls::score::Hint;

pub const MAX_DIGITS: usize = 8;

/// As `planes::score`.
#[inline(always)]
pub fn score<S: Simd>(
    simd: S,
    text: &[u8],
    pairs: &[Edges],
    lengths: S::u8s,
    longest: usize,
) -> S::u8s {
    let [mut secrets, mut guesses] = [S::u64s::splat(simd, 0); 2];
    let word_at = |at: u32| word(&text[at as usize..at as usize + 8]);
    for (index, &[secret, _, guess, _]) in pairs.iter().enumerate() {
        (secrets[index], guesses[index]) = (word_at(secret), word_at(guess));
    }
    let (bulls, cows) = match_words(simd, [secrets, guesses], lengths, longest);
    bulls | cows.shift_words_up(32)
}

/// Scores `pairs` periods, and returns the bytes written. It reads and writes a few periods more.
#[inline(always)]
pub fn periods<S: Simd>(
    simd: S,
    format: PairFormat,
    text: &[u8],
    period: Period,
    pairs: usize,
    out: &mut [u8],
) -> usize {
    // Each count is one digit, so any line is `0A0B` with the counts added to bytes 0 and 2.
    let mut no_hits = [0; PairFormat::ROOM];
    let line_length = format.write(Hint::default(), &mut no_hits);
    let no_hits = S::u8s::splat_word(simd, word(&no_hits));
    let in_lines = (S::u8s::numbers(simd) & 7).simd_lt(line_length as u8);
    let packing = S::u8s::numbers(simd).compress(in_lines);
    let lengths = S::u8s::splat(simd, period.digits as u8);
    for first in (0..pairs).step_by(S::u64s::LEN) {
        // The limits change nothing, but spare a bounds check for each word.
        let text = &text[first * period.bytes..][..9 * MAX_BYTES];
        let [stride, secret, guess] =
            [period.bytes, period.secret, period.guess].map(|bytes| bytes.min(MAX_BYTES));
        let [mut secrets, mut guesses] = [S::u64s::splat(simd, 0); 2];
        for index in 0..S::u64s::LEN {
            secrets[index] = word(&text[index * stride + secret..]);
            guesses[index] = word(&text[index * stride + guess..]);
        }
        let (bulls, cows) = match_words(simd, [secrets, guesses], lengths, period.digits);
        let lines = no_hits + bulls + cows.shift_words_up(16);
        lines.swizzle_dyn(packing).store(&mut out[first * line_length..]);
    }
    pairs * line_length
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
fn match_words<S: Simd>(
    simd: S,
    [secrets, guesses]: [S::u64s; 2],
    lengths: S::u8s,
    digits: usize,
) -> (S::u8s, S::u8s) {
    let in_digits = S::u8s::splat_word(simd, first_bits(8 * digits));
    // Struck out, as past its length, a secret's digit is 0xff and a guess's is 0. So they match nothing.
    let is_past = lengths.simd_le(S::u8s::numbers(simd) & 7).to_vector().to_bytes();
    let (mut secrets, mut guesses) = (secrets.to_bytes() | is_past, guesses.to_bytes() & !is_past);
    let bulls: S::u8s = secrets.simd_eq(guesses).to_vector().to_bytes();
    let (mut met, mut cows) = (bulls, S::u8s::splat(simd, 0));
    for _ in 1..digits {
        secrets |= met;
        guesses &= !met;
        guesses =
            (guesses.shift_words_down(8) | guesses.shift_words_up(8 * (digits - 1))) & in_digits;
        met = secrets.simd_eq(guesses).to_vector().to_bytes();
        cows |= met;
    }
    ((bulls & 1).count_in_words(), (cows & 1).count_in_words())
}
