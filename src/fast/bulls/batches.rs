//! Pairs are found a batch at a time, and scored where they lie.

use super::find::Spelling;
use super::find::found::{BATCH, Edges, Found, MAX_PAIRS};
use super::kernels::short;
use super::kernels::{self, Refused};
use super::period::{self, Period};
use crate::fast::simd::bits::SPAN;
use crate::fast::simd::vector::MAX_LANES;
use crate::fast::simd::{Isa, on_vectors};
use crate::solve::bulls::PairFormat;
use crate::solve::limits::{self, MARGIN};

/// Bytes past the end of the text that the kernels may read.
pub const SLACK: usize = (MAX_LANES / 8 + 1) * period::MAX_BYTES + SPAN;
const _: () = assert!(SLACK <= MARGIN);
/// Output room for a batch. A hint's line is at most 17 bytes, as its pair fits in a buffer.
pub const ROOM: usize = MAX_PAIRS * 17 + kernels::SPARE;
const _: () = assert!(ROOM <= limits::ROOM);

pub struct Batcher {
    isa: Isa,
    format: PairFormat,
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
        Batcher { isa, format, edges: [[0; 4]; MAX_PAIRS] }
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
            let (left, edges) = (length - done.read, &mut self.edges);
            let found = on_vectors!(self.isa, |simd| spelling.find(simd, rest, left, edges))
                .unwrap_or_default();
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

    fn score(&self, text: &[u8], pairs: usize, out: &mut [u8]) -> Result<usize, Refused> {
        let pairs = &self.edges[..pairs];
        on_vectors!(self.isa, |simd| kernels::score(simd, self.format, text, pairs, out))
            .expect("they were found on vectors")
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
            let found = on_vectors!(self.isa, |simd| period.repeats(simd, text, done.read..length))
                .unwrap_or_default();
            let (text, out) = (&text[done.read..], &mut out[done.written..]);
            let written = if period.digits <= short::MAX_DIGITS {
                let (format, pairs) = (self.format, found.pairs);
                on_vectors!(self.isa, |simd| short::periods(simd, format, text, period, pairs, out))
                    .unwrap_or_default()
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

impl Scored {
    #[inline(always)]
    fn add(&mut self, found: Found, written: usize) {
        self.read += found.bytes;
        self.lines += found.lines;
        self.pairs += found.pairs;
        self.written += written;
    }
}
