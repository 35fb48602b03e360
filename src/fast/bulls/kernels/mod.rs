//! The vector kernels that score pairs, and the choice between them.
//!
//! | kernel | pairs | how |
//! |---|---|---|
//! | [`short`] | a period of up to 8 digits | a digit to a lane, a pair to a word |
//! | [`planes`] | up to 127 digits, of any lengths | a digit to a bit, a pair to a word |
//! | [`long`] | any other | a digit to a lane, a pair at a time |

mod counters;
pub mod long;
mod planes;
pub mod short;

use super::find::Edges;
use crate::fast::simd::Vector;
use crate::solve::bulls::PairFormat;
use planes::{GROUP, MAX_DIGITS, Planes, Words};

/// More than any count that `planes` gives.
const COUNT_LIMIT: usize = MAX_DIGITS + 1;

/// Scores the pairs that were found.
pub struct Scorer {
    format: PairFormat,
    planes: Planes,
    scores: Words,
    /// The text for each count, such as `3A` and `2B` with its LF.
    bulls: [HalfLine; COUNT_LIMIT],
    cows: [HalfLine; COUNT_LIMIT],
}

/// A pair that the parser must see: its lengths differ, or it is the terminator.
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
        Scorer { format, planes: Planes::new(), scores: Words::ZERO, bulls, cows }
    }

    /// Writes the hints of `pairs`, and returns the bytes written.
    #[inline(always)]
    pub fn score<V: Vector>(
        &mut self,
        cpu: V,
        text: &[u8],
        pairs: &[Edges],
        out: &mut [u8],
    ) -> Result<usize, Refused> {
        let mut written = 0;
        for group in pairs.chunks(GROUP) {
            let (mut longest, mut unevenness) = (0, 0);
            for &[secret, secret_end, guess, guess_end] in group {
                longest = longest.max(secret_end - secret);
                unevenness |= (secret_end - secret) ^ (guess_end - guess);
            }
            if unevenness != 0 || self.format.terminated {
                self.check(text, group)?;
            }
            let longest = longest as usize;
            let bytes = (group[group.len() - 1][3] - group[0][0]) as usize;
            let on_planes = if bytes > group.len() * 4 * MAX_DIGITS { 0 } else { MAX_DIGITS };
            self.planes.score(cpu, text, group, longest.min(on_planes), &mut self.scores);
            if longest <= on_planes {
                for score in &self.scores.0[..group.len()] {
                    written += self.write(score, &mut out[written..written + 16]);
                }
                continue;
            }
            for (edges, score) in group.iter().zip(&self.scores.0) {
                let [secret, end, guess, _] = edges.map(|edge| edge as usize);
                written += if end - secret <= on_planes {
                    self.write(score, &mut out[written..written + 16])
                } else {
                    let tally = long::count(cpu, &text[secret..], &text[guess..], end - secret);
                    self.format.write(tally.expect("they are digits").hint(), &mut out[written..])
                };
            }
        }
        Ok(written)
    }

    #[inline(always)]
    fn check(&self, text: &[u8], pairs: &[Edges]) -> Result<(), Refused> {
        for edges in pairs {
            let [secret, secret_end, guess, guess_end] = edges.map(|edge| edge as usize);
            let length = secret_end - secret;
            let are_zero = (length == 1) & (text[secret] == b'0') & (text[guess] == b'0');
            if guess_end - guess != length || (self.format.terminated && are_zero) {
                return Err(Refused { secret });
            }
        }
        Ok(())
    }

    /// As `PairFormat::write`. The remainders change nothing, but spare bounds checks.
    #[inline(always)]
    fn write(&self, &[bulls, cows, ..]: &[u8; 8], out: &mut [u8]) -> usize {
        let bulls = &self.bulls[usize::from(bulls) % COUNT_LIMIT];
        let cows = &self.cows[usize::from(cows) % COUNT_LIMIT];
        let middle = usize::from(bulls[LENGTH] % 8);
        out[..8].copy_from_slice(bulls);
        out[middle..][..8].copy_from_slice(cows);
        middle + usize::from(cows[LENGTH])
    }
}
