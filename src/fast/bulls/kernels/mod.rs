//! The vector kernels that score pairs, and the choice between them.
//!
//! | kernel | pairs | how |
//! |---|---|---|
//! | [`short`] | up to 8 digits | a digit to a lane, a pair to a word |
//! | [`planes`] | up to 127 digits | a digit to a bit, a pair to a word |
//! | [`long`] | any other | a digit to a lane, a pair at a time |

mod counters;
mod hints;
pub mod long;
mod planes;
pub mod short;

use super::find::found::Edges;
use crate::fast::simd::packing::PACK_ROOM;
use crate::fast::simd::vector::*;
use crate::solve::bulls::PairFormat;
use planes::MAX_DIGITS;

/// Pairs that are scored by one kernel, in a whole number of vectors.
const GROUP: usize = 4 * MAX_LANES / 8;
/// Output room that any kernel may need past its last hint.
pub const SPARE: usize = 8 * GROUP + PACK_ROOM;
const _: () = assert!(SPARE >= MAX_LANES && SPARE >= PairFormat::ROOM);

/// A word for each pair of a group, and a spare vector.
type Words = [[u8; 8]; GROUP + MAX_LANES / 8];

/// A pair that the parser must see: its lengths differ, or it is the terminator.
#[derive(Debug)]
pub struct Refused {
    /// Where it starts in the text.
    pub secret: usize,
}

/// Writes the hints of `pairs`, and returns the bytes written.
#[inline(always)]
pub fn score<S: Simd>(
    simd: S,
    format: PairFormat,
    text: &[u8],
    pairs: &[Edges],
    out: &mut [u8],
) -> Result<usize, Refused> {
    let mut written = 0;
    let (groups, rest) = pairs.as_chunks::<GROUP>();
    // Empty pairs fill up the last group.
    let mut last = [[0; 4]; GROUP];
    last[..rest.len()].copy_from_slice(rest);
    for (padded, group) in groups.iter().chain([&last]).zip(pairs.chunks(GROUP)) {
        let mut words: Words = [[0; 8]; _];
        let (mut longest, mut unevenness) = (0, 0);
        for (word, &[secret, secret_end, guess, guess_end]) in words.iter_mut().zip(padded) {
            *word = u64::from(secret_end - secret).to_le_bytes();
            longest = longest.max(secret_end - secret);
            unevenness |= (secret_end - secret) ^ (guess_end - guess);
        }
        if unevenness != 0 || format.terminated {
            check(format, text, group)?;
        }
        let longest = longest as usize;
        let bytes = (group[group.len() - 1][3] - group[0][0]) as usize;
        // Planes cost as much for a few pairs of a group as for all of them.
        let are_most_long = bytes > group.len() * 4 * MAX_DIGITS;
        let in_words = if are_most_long { 0 } else { MAX_DIGITS };
        if !are_most_long {
            score_words(simd, text, padded, longest.min(in_words), &mut words);
        }

        // A run of pairs that have their scores, and then one that is too long, in turn.
        let is_long = |[secret, end, ..]: &Edges| (end - secret) as usize > in_words;
        let mut first = 0;
        while first < group.len() {
            let rest = &group[first..];
            let found = if longest > in_words { rest.iter().position(is_long) } else { None };
            let run = found.unwrap_or(rest.len());
            written += hints::write(simd, format, &words[first..], run, &mut out[written..]);
            if let Some(edges) = rest.get(run) {
                let [secret, end, guess, _] = edges.map(|edge| edge as usize);
                let tally = long::count(simd, &text[secret..], &text[guess..], end - secret);
                written +=
                    format.write(tally.expect("they are digits").hint(), &mut out[written..]);
            }
            first += run + 1;
        }
    }
    Ok(written)
}

/// Replaces each length in `words` by that pair's score, which is worthless past `longest`.
#[inline(always)]
fn score_words<S: Simd>(
    simd: S,
    text: &[u8],
    group: &[Edges; GROUP],
    longest: usize,
    words: &mut Words,
) {
    let vectors = words.as_flattened_mut().chunks_exact_mut(S::u8s::LEN);
    for (pairs, words) in group.chunks_exact(S::u64s::LEN).zip(vectors) {
        let first_lanes = S::u8s::numbers(simd) & 8;
        let lengths = S::u8s::load(simd, words).swizzle_dyn_within_blocks(first_lanes);
        let scores = if longest <= short::MAX_DIGITS {
            short::score(simd, text, pairs, lengths, longest)
        } else {
            planes::score(simd, text, pairs, lengths, longest)
        };
        scores.store(words);
    }
}

/// Finds the first pair that the parser must see.
#[inline(always)]
fn check(format: PairFormat, text: &[u8], pairs: &[Edges]) -> Result<(), Refused> {
    for edges in pairs {
        let [secret, secret_end, guess, guess_end] = edges.map(|edge| edge as usize);
        let length = secret_end - secret;
        let are_zero = (length == 1) & (text[secret] == b'0') & (text[guess] == b'0');
        if guess_end - guess != length || (format.terminated && are_zero) {
            return Err(Refused { secret });
        }
    }
    Ok(())
}
