//! Pairs on several cores. Workers read blocks and score them ahead of the engine.
//!
//! A block seldom starts or ends between two pairs. The text at its edges, which its worker leaves
//! alone, is a *seam*.
//!
//! ```text
//! |<------------- block ------------>|<------------- block ------------>|
//! | seam | scored by a worker | seam | seam | scored by a worker | seam |
//! ```
//!
//! The engine still reads the stream, on the main thread, but is given only the seams. Where it then
//! stands between two pairs, at the very place where a worker began, that worker's hints are written
//! and its text is skipped. Anywhere else the engine simply reads on, so output, faults and places
//! are those of one thread.

use super::block::Block;
use super::source::{BlockSource, ReadAt};
use super::workers::{Shared, Task, Workers};
use crate::fast::bulls::FastPairs;
use crate::fast::simd::Isa;
use crate::solve::bulls::{self, PairFormat, Step};
use crate::solve::errors::Error;
use crate::solve::limits::CHUNK;
use crate::solve::stream::{Buffers, Stream};
use crate::solve::text::decoding::{self, decoded};
use crate::solve::writer::Sink;
use std::cell::RefCell;
use std::io::{self, Read};
use std::sync::Arc;

pub struct Ahead {
    pub isa: Isa,
    pub format: PairFormat,
    /// Workers start after this many bytes, once about half of the input has been taken in bulk.
    pub start_after: u64,
    pub block_size: usize,
    /// How many to start. Asked only when they are due, since the answer costs system calls.
    pub workers: fn() -> usize,
    /// The source's text, if it is a file's.
    pub file: Option<Arc<dyn ReadAt>>,
}

impl Ahead {
    /// `on_read` is told the length of each piece of input, and the pairs that a worker scored in it.
    /// `at_end` may look at the stream once it is solved.
    pub fn solve<T>(
        self,
        buffers: &mut Buffers,
        source: impl Read + Send + 'static,
        output: &mut dyn Sink,
        on_read: &mut dyn FnMut(usize, usize),
        at_end: fn(&mut Stream) -> T,
    ) -> Result<T, Error> {
        let Ahead { isa, format, block_size, .. } = self;
        let source =
            BlockSource::new(Box::new(decoded(source, decoding::buffer())), self.file.clone());
        let shared = Arc::new(Shared::new(source));
        // Both the engine's reader and the step after each pair need the feed.
        let feed = RefCell::new(Feed { shared, on_read, given: 0, workers: None, current: None });
        let mut fast = FastPairs::new(isa, format);
        let (mut in_bulk, mut has_decided) = (0, false);
        let mut after_pair = |_: [&[u8]; 2], step: &mut Step| {
            in_bulk += fast.take(step).read as u64;
            let feed = &mut *feed.borrow_mut();
            if !has_decided && self.is_worth_workers(feed.given, in_bulk) {
                has_decided = true;
                let task =
                    Task { shared: Arc::clone(&feed.shared), isa, format, layout: step.layout };
                task.shared.phases.start_after(step.reader.unread(), isa);
                *task.shared.frames.lock().unwrap() = fast.frames;
                feed.workers = Workers::start(&task, (self.workers)(), block_size);
            }
            feed.skip_scored(&fast, step);
        };
        buffers.run(&mut FeedReader(&feed), output, |stream| {
            bulls::solve(stream, format, isa, &mut after_pair)?;
            Ok(at_end(stream))
        })
    }

    fn is_worth_workers(&self, given: u64, in_bulk: u64) -> bool {
        // The newest bytes may not have been tried yet.
        given >= self.start_after && in_bulk >= given.saturating_sub(CHUNK as u64 / 2) / 2
    }
}

/// The stream as the engine sees it.
struct Feed<'a> {
    shared: Arc<Shared>,
    on_read: &'a mut dyn FnMut(usize, usize),
    /// Bytes given to the engine.
    given: u64,
    workers: Option<Workers>,
    current: Option<Current>,
}

/// The block that the engine is in.
struct Current {
    block: Block,
    /// The text before this has been given or skipped. At most the block's length.
    at: usize,
}

impl Feed<'_> {
    /// Takes a worker's hints if the engine stands where that worker began.
    #[inline]
    fn skip_scored(&mut self, fast: &FastPairs, Step { reader, writer, .. }: &mut Step) {
        let Some(Current { block, at }) = &mut self.current else { return };
        if *at != block.seam_end || !reader.unread().is_empty() {
            return;
        }
        *self.shared.frames.lock().unwrap() = fast.frames;
        let scored = block.scored;
        if scored.pairs > 0 {
            *at += scored.read;
            reader.pass_lines(scored.lines, &block.text()[*at - 1..] == b"\r");
            writer.put(block.hints());
            (self.on_read)(scored.read, scored.pairs);
        }
    }

    /// Gives the engine text, and stops at the end of a block's first seam.
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let Some(workers) = &mut self.workers else {
            return self.shared.source.read(out);
        };
        if let Some(used) = self.current.take_if(|current| current.is_used_up()) {
            workers.give_back(used.block);
        }
        let Current { block, at } = match &mut self.current {
            Some(current) => current,
            none => none.insert(Current { block: workers.next()?, at: 0 }),
        };
        if *at == block.length {
            return block.end.replace(Ok(0)).expect("any other block would be used up");
        }
        let end = if *at < block.seam_end { block.seam_end } else { block.length };
        let count = (&block.text()[*at..end]).read(out)?;
        *at += count;
        Ok(count)
    }
}

impl Current {
    /// The last block is never used up, so it serves any further read.
    fn is_used_up(&self) -> bool {
        self.at == self.block.length && self.block.end.is_none()
    }
}

/// The `Read` that the engine is given.
struct FeedReader<'a, 'b>(&'a RefCell<Feed<'b>>);

impl Read for FeedReader<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let feed = &mut *self.0.borrow_mut();
        let count = feed.read(out)?;
        feed.given += count as u64;
        (feed.on_read)(count, 0);
        Ok(count)
    }
}
