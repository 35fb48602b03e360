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
use crate::fast::simd::{MAX_LANES, Vector};
use crate::solve::bulls::PairFormat;
use hints::HintLines;
use planes::{GROUP, MAX_DIGITS};

/// Output room that any kernel may need past its last hint.
pub const SPARE: usize = hints::ROOM;
const _: () = assert!(SPARE >= MAX_LANES && SPARE >= PairFormat::ROOM);

/// Scores the pairs that were found.
pub struct Scorer {
    format: PairFormat,
    lines: HintLines,
}

/// A pair that the parser must see: its lengths differ, or it is the terminator.
#[derive(Debug)]
pub struct Refused {
    /// Where it starts in the text.
    pub secret: usize,
}

impl Scorer {
    pub fn new(format: PairFormat) -> Scorer {
        Scorer { format, lines: HintLines::new(format) }
    }

    /// Writes the hints of `pairs`, and returns the bytes written.
    #[inline(always)]
    pub fn score<V: Vector>(
        &self,
        cpu: V,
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
            let (mut longest, mut unevenness) = (0, 0);
            for &[secret, secret_end, guess, guess_end] in padded {
                longest = longest.max(secret_end - secret);
                unevenness |= (secret_end - secret) ^ (guess_end - guess);
            }
            if unevenness != 0 || self.format.terminated {
                self.check(text, group)?;
            }
            let longest = longest as usize;
            let bytes = (group[group.len() - 1][3] - group[0][0]) as usize;
            // Planes cost as much for a few pairs of a group as for all of them.
            let are_most_long = bytes > group.len() * 4 * MAX_DIGITS;
            let on_planes = if are_most_long { 0 } else { MAX_DIGITS };
            let scores = if longest <= short::MAX_DIGITS {
                short::score(cpu, text, padded, longest)
            } else {
                planes::score(cpu, text, padded, longest.min(on_planes))
            };
            if longest <= on_planes {
                written += self.lines.write(&scores[..group.len()], &mut out[written..]);
                continue;
            }
            for (edges, score) in group.iter().zip(scores) {
                let [secret, end, guess, _] = edges.map(|edge| edge as usize);
                written += if end - secret <= on_planes {
                    self.lines.write(&[score], &mut out[written..])
                } else {
                    let tally = long::count(cpu, &text[secret..], &text[guess..], end - secret);
                    self.format.write(tally.expect("they are digits").hint(), &mut out[written..])
                };
            }
        }
        Ok(written)
    }

    /// Finds the first pair that the parser must see.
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
}
