//! When to try a batch, and what is learnt for it.

use super::batches::{Batcher, Scored};
use super::find::Spelling;
use super::find::frames::{self, Frames};
use crate::fast::lines::consume_lines;
use crate::fast::simd::Isa;
use crate::solve::bulls::{PairFormat, Step};

/// A batch is tried after each pair until `PATIENCE` of them have not paid, and from then on once
/// in `RETRY_EVERY`.
const PATIENCE: u64 = 2 * frames::KEPT as u64;
const RETRY_EVERY: u64 = 64;
/// An attempt pays if it takes this many pairs, or half of the buffered text.
const WORTHWHILE: usize = 8;

pub struct FastPairs {
    batcher: Batcher,
    pub frames: Frames,
    /// `Reader::fills`, and the number of unread bytes, as the last step left them.
    last_step: Option<(u64, usize)>,
    /// Steps since an attempt last paid.
    misses: u64,
}

impl FastPairs {
    pub fn new(isa: Isa, format: PairFormat) -> FastPairs {
        FastPairs {
            batcher: Batcher::new(isa, format),
            frames: Frames::default(),
            last_step: None,
            misses: 0,
        }
    }

    /// Scores the buffered pairs that follow the parser's.
    #[inline]
    pub fn take(&mut self, step: &mut Step) -> Scored {
        let is_due = self.misses < PATIENCE || self.misses.is_multiple_of(RETRY_EVERY);
        self.misses += 1;
        let scored = if is_due { self.attempt(step) } else { Scored::default() };
        self.last_step = Some((step.reader.fills, step.reader.unread().len()));
        scored
    }

    fn attempt(&mut self, step: &mut Step) -> Scored {
        let unread = step.reader.unread().len();
        // With no read since the last step, what the parser has consumed is one whole pair.
        if let Some((fills, was_unread)) = self.last_step
            && fills == step.reader.fills
        {
            let (buffer, rest) = step.reader.with_margins();
            self.frames.learn(&buffer[rest.end - was_unread..rest.start]);
        }
        let scored = self.batch(step);
        if scored.pairs >= WORTHWHILE || (scored.pairs > 0 && scored.read >= unread / 2) {
            self.misses = 0;
        }
        scored
    }

    fn batch(&mut self, Step { reader, writer, layout }: &mut Step) -> Scored {
        let out = writer.room();
        let (buffer, unread) = reader.with_margins();
        let text = &buffer[unread.start..];
        let spelling = Spelling { layout: *layout, frames: &self.frames };
        let scored = self.batcher.pairs(text, unread.len(), spelling, out);
        if scored.pairs > 0 {
            consume_lines(reader, scored.read, scored.lines);
            writer.commit(scored.written);
        }
        scored
    }
}
