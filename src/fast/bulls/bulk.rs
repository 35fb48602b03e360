//! When to try a batch, and with which frame.

use super::batches::{self, Batcher, Scored};
use super::frame::Frame;
use crate::fast::lines::{behind, consume_lines};
use crate::fast::simd::Isa;
use crate::solve::bulls::{PairFormat, Step};
use crate::solve::limits::CHUNK;

/// A batch is tried after each pair until `PATIENCE` of them have not paid, and from then on once
/// in `RETRY_EVERY`.
const PATIENCE: u64 = 4;
const RETRY_EVERY: u64 = 64;
/// An attempt pays if it takes this many pairs, or half of the buffered text.
const WORTHWHILE: usize = 8;

pub struct FastPairs {
    batcher: Batcher,
    /// The frame of a recent pair that the parser took.
    pub frame: Option<Frame>,
    /// `Reader::fills`, and the number of unread bytes, as the last step left them.
    last_step: Option<(u64, usize)>,
    /// Steps since an attempt last paid.
    misses: u64,
}

impl FastPairs {
    pub fn new(isa: Isa, format: PairFormat) -> FastPairs {
        FastPairs { batcher: Batcher::new(isa, format), frame: None, last_step: None, misses: 0 }
    }

    /// Scores the buffered pairs that follow the parser's.
    #[inline]
    pub fn take(&mut self, step: &mut Step) -> Scored {
        let is_due = self.misses < PATIENCE || self.misses.is_multiple_of(RETRY_EVERY);
        self.misses += 1;
        // Even plain lines gain from a frame, and the first can be learnt only at the second step.
        let scored = match self.last_step {
            Some(last_step) if is_due => self.attempt(step, last_step),
            _ => Scored::default(),
        };
        self.last_step = Some((step.reader.fills, step.reader.unread().len()));
        scored
    }

    fn attempt(&mut self, step: &mut Step, (fills, was_unread): (u64, usize)) -> Scored {
        let unread = step.reader.unread().len();
        // With no read since the last step, what the parser has consumed is one whole pair.
        let can_learn = step.reader.fills == fills;
        let learns_first = can_learn && self.frame.is_none();
        let mut scored = if learns_first { Scored::default() } else { self.batch(step) };
        if can_learn && scored.pairs == 0 {
            self.frame = Frame::around(behind(step.reader, was_unread - unread));
            scored = self.batch(step);
        }
        if scored.pairs >= WORTHWHILE || (scored.pairs > 0 && scored.read >= unread / 2) {
            self.misses = 0;
        }
        scored
    }

    fn batch(&mut self, Step { reader, writer, layout }: &mut Step) -> Scored {
        let out = writer.room(CHUNK + batches::ROOM);
        let (buffer, unread) = reader.with_margins();
        let text = &buffer[unread.start..];
        let scored = self.batcher.pairs(text, unread.len(), *layout, self.frame.as_ref(), out);
        if scored.pairs > 0 {
            consume_lines(reader, scored.read, scored.lines);
            writer.commit(scored.written);
        }
        scored
    }
}
