//! Pairs are found a batch at a time, and scored where they lie.

use super::frame::Frame;
use super::index::{self, Found, MAX_ITEMS, MAX_STARTS, Starts};
use super::kernels::{Refused, Scorer, short};
use super::period::{self, Period};
use crate::fast::simd::bits::SPAN;
use crate::fast::simd::{Isa, Job, Vector};
use crate::solve::bulls::PairFormat;
use crate::solve::bulls::layout::{Layout, Shape};
use crate::solve::limits::MARGIN;

/// Bytes past the end of the text that the kernels may read.
pub const SLACK: usize = 4 * period::MAX_BYTES + SPAN;
const _: () = assert!(SLACK <= MARGIN);
/// Output room for a batch. A hint's line is at most 17 bytes, as its pair fits in a buffer.
pub const ROOM: usize = (MAX_ITEMS + SPAN) / 2 * 17 + PairFormat::ROOM;
/// Batches grow from this many items, so that a period or a change of spelling wastes little.
const FIRST_ITEMS: usize = 16;
/// Where pairs average more bytes than this, `Frame::walk` is the quickest way to find them.
const LONG_PAIR: usize = 96;

pub struct Batcher {
    isa: Isa,
    format: PairFormat,
    scorer: Scorer,
    starts: Starts,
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
        Batcher { isa, format, scorer: Scorer::new(format), starts: [0; MAX_STARTS] }
    }

    /// Scores the whole pairs at the start of `text[..length]`, for as long as `out` has `ROOM`.
    /// The text must start between two pairs.
    pub fn pairs(
        &mut self,
        text: &[u8],
        length: usize,
        layout: Layout,
        frame: Option<&Frame>,
        out: &mut [u8],
    ) -> Scored {
        let plain_shape = layout.shape.filter(|_| layout.is_labelled == Some(false));
        let isa = self.isa;
        let batches = Batches { batcher: self, text, length, plain_shape, frame, out };
        isa.run(batches).unwrap_or_default()
    }
}

struct Batches<'a> {
    batcher: &'a mut Batcher,
    text: &'a [u8],
    length: usize,
    /// `None` if bare digits are no pair, as in a labelled input or in CSV.
    plain_shape: Option<Shape>,
    frame: Option<&'a Frame>,
    out: &'a mut [u8],
}

impl Job for Batches<'_> {
    type Output = Scored;

    #[inline(always)]
    fn run<V: Vector>(mut self, cpu: V) -> Scored {
        let mut done = Scored::default();
        while self.has_room(done) {
            let text = &self.text[done.read..];
            let found = self.find(cpu, done);
            if found.pairs == 0 {
                break;
            }
            let Batcher { scorer, starts, .. } = self.batcher;
            match scorer.score(cpu, text, starts, found.pairs, &mut self.out[done.written..]) {
                Ok(written) => done.add(found, written),
                Err(Refused { secret }) => {
                    // Cut the text before that pair, and find and score the batch again.
                    self.length = done.read + secret;
                    continue;
                }
            }
            if let Some(period) = Period::of_last(text, found, starts) {
                self.follow_period(cpu, period, &mut done);
            }
        }
        done
    }
}

impl Batches<'_> {
    #[inline(always)]
    fn has_room(&self, done: Scored) -> bool {
        self.out.len() - done.written >= ROOM
    }

    /// Indexes the batch that follows what is `done`.
    #[inline(always)]
    fn find<V: Vector>(&mut self, cpu: V, done: Scored) -> Found {
        let text = &self.text[done.read..];
        let length = self.length - done.read;
        let most = (8 * done.pairs).clamp(FIRST_ITEMS, MAX_ITEMS);
        let starts = &mut self.batcher.starts;
        let are_long = done.read > done.pairs * LONG_PAIR;
        if let Some(frame) = self.frame.filter(|_| are_long) {
            let items = frame.walk(cpu, text, length, starts);
            let found = frame.check(cpu, text, length, &starts[..items]);
            if found.pairs > 0 {
                return found;
            }
            // It does not fit here, so later batches need not walk.
            self.frame = None;
        }
        if let Some(shape) = self.plain_shape {
            let found = index::plain_lines(cpu, text, length, most, shape, starts);
            if found.pairs > 0 {
                return found;
            }
        }
        let Some(frame) = self.frame else { return Found::default() };
        let items = index::runs_of_digits(cpu, text, length, most, starts);
        frame.check(cpu, text, length, &starts[..items])
    }

    /// Scores pairs for as long as they repeat the last one that is `done`.
    #[inline(always)]
    fn follow_period<V: Vector>(&mut self, cpu: V, period: Period, done: &mut Scored) {
        // A period says nothing of the digits, so it could hide `0 0`.
        if self.batcher.format.terminated && period.digits == 1 {
            return;
        }
        while self.has_room(*done) {
            let found = period.find(cpu, self.text, done.read, self.length);
            let text = &self.text[done.read..];
            let out = &mut self.out[done.written..];
            let Batcher { format, scorer, starts, .. } = self.batcher;
            let written = if period.digits <= short::MAX_DIGITS {
                short::score(cpu, *format, text, period, found.pairs, out)
            } else {
                period.list(&mut starts[..2 * found.pairs]);
                scorer.score(cpu, text, starts, found.pairs, out).expect("they repeat a valid pair")
            };
            done.add(found, written);
            if found.pairs < period::MAX_PAIRS {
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
