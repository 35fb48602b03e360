//! The fast path: ASCII text without labels, scored where it lies.
//!
//! It never reports a fault. It takes what it can prove right and leaves the rest unread.

use super::format::PairFormat;
use super::index::{self, Found, ITEMS, Starts};
use super::period::{self, Period};
use super::score::Tally;
use super::{lanes, long, short};
use crate::engine::lexer::Separators;
use crate::engine::simd::bits::{SPAN, below};
use crate::engine::simd::{Isa, Job, Vector};
use std::mem::replace;

/// Bytes that must follow the text.
pub const SLACK: usize = 4 * period::LONGEST + SPAN;
/// Output room for the pairs of one index, whose counts have at most seven digits.
pub const ROOM: usize = (ITEMS + SPAN) / 2 * 17 + PairFormat::ROOM;
/// The most bytes a pair, on average, for which `lanes` is quicker than `long`.
const IN_LANES: usize = 180;

pub struct Fast {
    isa: Isa,
    format: PairFormat,
    starts: Starts,
    /// The text for each count of bulls and of cows, with its length in the last byte.
    spelt: [[[u8; 8]; 128]; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub read: usize,
    pub lines: usize,
    pub pairs: usize,
    pub written: usize,
}

impl Fast {
    pub fn new(isa: Isa, format: PairFormat) -> Fast {
        let mut spelt = [[[0; 8]; 128]; 2];
        let [bulls, cows] = &mut spelt;
        for (count, (bulls, cows)) in bulls.iter_mut().zip(cows).enumerate() {
            bulls[7] = format.write_bulls(count, bulls) as u8;
            cows[7] = format.write_cows(count, cows) as u8;
        }
        Fast { isa, format, starts: [0; std::mem::size_of::<Starts>() / 4], spelt }
    }

    /// Scores the whole pairs that start `text[..length]`, for as long as `out` has `ROOM`. The text
    /// starts a line, in a table that has shown the separators `table`.
    pub fn pairs(
        &mut self,
        text: &[u8],
        length: usize,
        table: Separators,
        out: &mut [u8],
    ) -> Progress {
        self.isa.run(Pairs { fast: self, text, length, table, out }).unwrap_or_default()
    }

    /// Scores the first `pairs` of the index, up to any that the parser must see. Returns their
    /// number and the bytes written.
    #[inline(always)]
    fn score<V: Vector>(
        &mut self,
        cpu: V,
        text: &[u8],
        pairs: usize,
        out: &mut [u8],
    ) -> (usize, usize) {
        self.starts[2 * pairs..][..2 * V::LANES].fill(0);
        let mut written = 0;
        for first in (0..pairs).step_by(V::LANES) {
            let (starts, count) =
                (&self.starts[2 * first..][..2 * V::LANES], V::LANES.min(pairs - first));
            let is_worth_lanes =
                count > 2 && ((starts[2 * count - 1] - starts[0]) as usize) < count * IN_LANES;
            let scores = match is_worth_lanes {
                true => lanes::score(cpu, text, starts, count, self.format.terminated),
                false => lanes::Scores { left_over: u32::MAX, ..Default::default() },
            };
            let mut lane = 0;
            while lane < count {
                let end = count.min(lane + (scores.left_over >> lane).trailing_zeros() as usize);
                for (&bulls, &cows) in scores.bulls[lane..end].iter().zip(&scores.cows[lane..end]) {
                    let (bulls, cows) = (
                        &self.spelt[0][usize::from(bulls % 128)],
                        &self.spelt[1][usize::from(cows % 128)],
                    );
                    let (out, middle) =
                        (&mut out[written..written + 16], usize::from(bulls[7] % 8));
                    out[..8].copy_from_slice(bulls);
                    out[middle..][..8].copy_from_slice(cows);
                    written += middle + usize::from(cows[7]);
                }
                if end < count {
                    match one_pair(
                        cpu,
                        self.format,
                        text,
                        starts[2 * end] as usize,
                        starts[2 * end + 1] as usize,
                    ) {
                        Some(hint) => written += self.format.write(hint, &mut out[written..]),
                        None => return (first + end, written),
                    }
                }
                lane = end + 1;
            }
        }
        (pairs, written)
    }
}

/// The hint for the items at `secret` and `guess`, unless their lengths differ or they end the batch.
#[inline(always)]
fn one_pair<V: Vector>(
    cpu: V,
    format: PairFormat,
    text: &[u8],
    secret: usize,
    guess: usize,
) -> Option<(usize, usize)> {
    // The secret's last digit is the last before the guess.
    let mut end = guess;
    let length = loop {
        let from = end.saturating_sub(V::LANES);
        match u64::from(cpu.load(&text[from..]).is_digit().bits()) & below(end - from) {
            0 => end = from,
            digits => break from + SPAN - digits.leading_zeros() as usize - secret,
        }
    };
    let is_terminator =
        format.terminated && length == 1 && text[secret] == b'0' && text[guess] == b'0';
    if is_terminator || text.get(guess + length)?.is_ascii_digit() {
        return None;
    }
    let mut tally = Tally::default();
    if long::long(cpu, &mut tally, &text[secret..], &text[guess..], length) {
        Some(tally.hint())
    } else {
        None
    }
}

struct Pairs<'a> {
    fast: &'a mut Fast,
    text: &'a [u8],
    length: usize,
    table: Separators,
    out: &'a mut [u8],
}

impl Job for Pairs<'_> {
    type Output = Progress;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> Progress {
        let Pairs { fast, text: all, mut length, table, out } = self;
        let (mut done, mut is_tidy, mut period) = (Progress::default(), true, None::<Period>);
        // The first look is short, so that a period is found soon.
        let mut reach = 4 * period::LONGEST;
        while out.len() - done.written >= ROOM {
            let (text, out, left) =
                (&all[done.read..], &mut out[done.written..], length - done.read);
            let found = if let Some(known) = period {
                let length = known.bytes + left.min((ITEMS / 2 + 1) * known.bytes);
                let pairs = known.repeats(cpu, &all[done.read - known.bytes..], length);
                let found = Found { pairs, bytes: pairs * known.bytes, lines: pairs * known.lines };
                period = period.filter(|_| pairs == ITEMS / 2);
                if known.digits <= short::LONGEST {
                    done.add(found, short::score(cpu, fast.format, text, known, pairs, out));
                    continue;
                }
                known.list(&mut fast.starts[..2 * pairs]);
                found
            } else {
                let left = match replace(&mut reach, usize::MAX) {
                    // It must not end inside a CRLF.
                    reach if reach < left => reach - usize::from(text[reach] == b'\n'),
                    _ => left,
                };
                let found = match is_tidy {
                    true => index::scan::<V, true>(cpu, text, left, table, &mut fast.starts),
                    false => index::scan::<V, false>(cpu, text, left, table, &mut fast.starts),
                };
                if found.pairs == 0 && left == length - done.read && !replace(&mut is_tidy, false) {
                    break;
                }
                period = Period::at_end(text, found, &fast.starts)
                    .filter(|last| last.digits > usize::from(fast.format.terminated));
                found
            };
            match fast.score(cpu, text, found.pairs, out) {
                (pairs, written) if pairs == found.pairs => done.add(found, written),
                // The run ends here, so it costs little to go over this index's text again.
                (pairs, _) => {
                    (length, period) = (done.read + fast.starts[2 * pairs] as usize, None)
                }
            }
        }
        done
    }
}

impl Progress {
    #[inline(always)]
    fn add(&mut self, found: Found, written: usize) {
        self.read += found.bytes;
        self.lines += found.lines;
        self.pairs += found.pairs;
        self.written += written;
    }
}
