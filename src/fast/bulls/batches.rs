//! Pairs are found a batch at a time, and scored where they lie.

use super::find::Spelling;
use super::find::found::{BATCH, Edges, Found, MAX_PAIRS};
use super::kernels::short::{self, ShortPairs};
use super::kernels::{self, Refused, Scorer};
use super::period::{self, Period, Repeats};
use crate::fast::simd::bits::SPAN;
use crate::fast::simd::{Isa, Job, MAX_LANES, Vector};
use crate::solve::bulls::PairFormat;
use crate::solve::limits::MARGIN;

/// Bytes past the end of the text that the kernels may read.
pub const SLACK: usize = MAX_LANES / 8 * period::MAX_BYTES + SPAN;
const _: () = assert!(SLACK <= MARGIN);
/// Output room for a batch. A hint's line is at most 17 bytes, as its pair fits in a buffer.
pub const ROOM: usize = MAX_PAIRS * 17 + kernels::SPARE;

pub struct Batcher {
    isa: Isa,
    format: PairFormat,
    scorer: Scorer,
    edges: [Edges; MAX_PAIRS],
}

#[derive(Clone, Copy, Default)]
pub struct Scored {
    pub read: usize,
    pub lines: usize,
    pub pairs: usize,
    pub written: usize,
}

impl Batcher {
    pub fn new(isa: Isa, format: PairFormat) -> Batcher {
        Batcher { isa, format, scorer: Scorer::new(format), edges: [[0; 4]; MAX_PAIRS] }
    }

    /// Scores the whole pairs at the start of `text[..length]`, for as long as `out` has `ROOM`.
    /// The text must start between two pairs.
    pub fn pairs(
        &mut self,
        text: &[u8],
        mut length: usize,
        spelling: Spelling,
        out: &mut [u8],
    ) -> Scored {
        let mut done = Scored::default();
        while out.len() - done.written >= ROOM {
            let rest = &text[done.read..];
            let edges = &mut self.edges;
            let job = FindBatch { text: rest, length: length - done.read, spelling, edges };
            let found = self.isa.run(job).unwrap_or_default();
            if found.pairs == 0 {
                break;
            }
            match self.score(rest, found.pairs, &mut out[done.written..]) {
                Ok(written) => done.add(found, written),
                Err(Refused { secret }) => {
                    // Cut the text before that pair, and find and score the batch again.
                    length = done.read + secret;
                    continue;
                }
            }
            if let Some(period) = Period::of_last(rest, found, self.edges[found.pairs - 1]) {
                self.follow(period, text, length, out, &mut done);
            }
        }
        done
    }

    fn score(&mut self, text: &[u8], pairs: usize, out: &mut [u8]) -> Result<usize, Refused> {
        let job = ScoreBatch { scorer: &self.scorer, text, pairs: &self.edges[..pairs], out };
        self.isa.run(job).expect("they were found on vectors")
    }

    /// Scores pairs for as long as they repeat the last one that is `done`.
    fn follow(
        &mut self,
        period: Period,
        text: &[u8],
        length: usize,
        out: &mut [u8],
        done: &mut Scored,
    ) {
        // A period says nothing of the digits, so it could hide `0 0`.
        if self.format.terminated && period.digits == 1 {
            return;
        }
        while out.len() - done.written >= ROOM {
            let repeats = Repeats { period, text, from: done.read, to: length };
            let found = self.isa.run(repeats).unwrap_or_default();
            let (text, out) = (&text[done.read..], &mut out[done.written..]);
            let written = if period.digits <= short::MAX_DIGITS {
                let job = ShortPairs { format: self.format, text, period, pairs: found.pairs, out };
                self.isa.run(job).unwrap_or_default()
            } else {
                period.list(&mut self.edges[..found.pairs]);
                self.score(text, found.pairs, out).expect("they repeat a valid pair")
            };
            done.add(found, written);
            if found.pairs < BATCH {
                break;
            }
        }
    }
}

struct FindBatch<'a> {
    text: &'a [u8],
    length: usize,
    spelling: Spelling<'a>,
    edges: &'a mut [Edges; MAX_PAIRS],
}

impl Job for FindBatch<'_> {
    type Output = Found;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> Found {
        self.spelling.find(cpu, self.text, self.length, self.edges)
    }
}

struct ScoreBatch<'a> {
    scorer: &'a Scorer,
    text: &'a [u8],
    pairs: &'a [Edges],
    out: &'a mut [u8],
}

impl Job for ScoreBatch<'_> {
    type Output = Result<usize, Refused>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> Self::Output {
        self.scorer.score(cpu, self.text, self.pairs, self.out)
    }
}

impl Scored {
    #[inline(always)]
    fn add(&mut self, found: Found, written: usize) {
        self.read += found.bytes;
        self.lines += found.lines;
        self.pairs += found.pairs;
        self.written += written;
    }
}
