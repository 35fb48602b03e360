//! The vector kernels that score pairs, and the choice between them.
//!
//! | kernel | pairs | how |
//! |---|---|---|
//! | [`short`] | a period of up to 8 digits | a pair to a word |
//! | [`lanes`] | up to 111 digits, of any lengths | a pair to a lane |
//! | [`long`] | any other | a position to a lane |

mod counters;
mod lanes;
pub mod long;
pub mod short;

use super::index::Starts;
use crate::fast::simd::Vector;
use crate::fast::simd::bits::{SPAN, first_bits};
use crate::solve::bulls::PairFormat;
use crate::solve::bulls::score::Hint;
use lanes::Scores;

/// Where pairs average fewer bytes than this, `lanes` is quicker than `long`.
const LANES_BYTE_LIMIT: usize = 180;
/// More than any count that `lanes` gives.
const COUNT_LIMIT: usize = 128;

/// Scores the pairs of an index.
pub struct Scorer {
    format: PairFormat,
    /// The text for each count, such as `3A` and `2B` with its LF.
    bulls: [HalfLine; COUNT_LIMIT],
    cows: [HalfLine; COUNT_LIMIT],
}

/// A pair that the parser must see.
#[derive(Debug)]
pub struct Refused {
    /// Where it starts in the text.
    pub secret: usize,
}

/// Half of a hint's line, with its length in byte `LENGTH` so that it is copied as one word.
type HalfLine = [u8; 8];
const LENGTH: usize = 7;

impl Scorer {
    pub fn new(format: PairFormat) -> Scorer {
        let (mut bulls, mut cows) = ([[0; 8]; COUNT_LIMIT], [[0; 8]; COUNT_LIMIT]);
        for count in 0..COUNT_LIMIT {
            bulls[count][LENGTH] = format.write_bulls(count, &mut bulls[count]) as u8;
            cows[count][LENGTH] = format.write_cows(count, &mut cows[count]) as u8;
        }
        Scorer { format, bulls, cows }
    }

    /// Scores the first `pairs` of `starts` and returns the bytes written.
    #[inline(always)]
    pub fn score<V: Vector>(
        &self,
        cpu: V,
        text: &[u8],
        starts: &mut Starts,
        pairs: usize,
        out: &mut [u8],
    ) -> Result<usize, Refused> {
        // `lanes` loads a pair for every lane, so the spare ones need an offset inside the text.
        starts[2 * pairs..][..2 * V::LANES].fill(0);
        let mut written = 0;
        for first in (0..pairs).step_by(V::LANES) {
            let starts = &starts[2 * first..][..2 * V::LANES];
            let count = V::LANES.min(pairs - first);
            let bytes = (starts[2 * count - 1] - starts[0]) as usize;
            let scores = if count > 2 && bytes < count * LANES_BYTE_LIMIT {
                lanes::score(cpu, text, starts, count, self.format.terminated)
            } else {
                Scores { left_over: u32::MAX, ..Scores::default() }
            };
            // Write the scored pairs up to the next one that is left over, score that one, repeat.
            let mut lane = 0;
            while lane < count {
                let scored = (scores.left_over >> lane).trailing_zeros() as usize;
                let end = count.min(lane + scored);
                for (&bulls, &cows) in scores.bulls[lane..end].iter().zip(&scores.cows[lane..end]) {
                    written += self.write(bulls, cows, &mut out[written..written + 16]);
                }
                if end < count {
                    let (secret, guess) = (starts[2 * end] as usize, starts[2 * end + 1] as usize);
                    let hint = self.one_pair(cpu, text, secret, guess).ok_or(Refused { secret })?;
                    written += self.format.write(hint, &mut out[written..]);
                }
                lane = end + 1;
            }
        }
        Ok(written)
    }

    /// As `PairFormat::write`. The remainders change nothing, but spare bounds checks.
    #[inline(always)]
    fn write(&self, bulls: u8, cows: u8, out: &mut [u8]) -> usize {
        let bulls = &self.bulls[usize::from(bulls) % COUNT_LIMIT];
        let cows = &self.cows[usize::from(cows) % COUNT_LIMIT];
        let middle = usize::from(bulls[LENGTH] % 8);
        out[..8].copy_from_slice(bulls);
        out[middle..][..8].copy_from_slice(cows);
        middle + usize::from(cows[LENGTH])
    }

    /// The hint for the items at `secret` and `guess`, unless their lengths differ or they are the
    /// terminator.
    #[inline(always)]
    fn one_pair<V: Vector>(
        &self,
        cpu: V,
        text: &[u8],
        secret: usize,
        guess: usize,
    ) -> Option<Hint> {
        let length = end_of_digits_before(cpu, text, guess) - secret;
        let are_both_zero = length == 1 && text[secret] == b'0' && text[guess] == b'0';
        let is_guess_longer = text.get(guess + length)?.is_ascii_digit();
        if is_guess_longer || (self.format.terminated && are_both_zero) {
            return None;
        }
        Some(long::count(cpu, &text[secret..], &text[guess..], length)?.hint())
    }
}

/// The offset after the last digit of `text[..end]`, which must have one.
#[inline(always)]
fn end_of_digits_before<V: Vector>(cpu: V, text: &[u8], mut end: usize) -> usize {
    loop {
        let from = end.saturating_sub(V::LANES);
        let digits = u64::from(cpu.load(&text[from..]).is_digit().bits()) & first_bits(end - from);
        if digits != 0 {
            return from + SPAN - digits.leading_zeros() as usize;
        }
        end = from;
    }
}
