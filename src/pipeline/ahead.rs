//! Pairs on several cores. Workers read blocks in turn and score them ahead of the engine.
//!
//! The engine still reads the stream, on the main thread, but is given only the seams. Where it then
//! stands between two pairs, at the very place and in the very state that a worker assumed, that
//! worker's hints are written and its text is skipped. Anywhere else the engine simply reads on, so
//! output, faults and places are those of one thread.

use super::worker::{Block, Count, Shared, Source, Worker};
use crate::api::decoding::{self, decoded};
use crate::api::error::Error;
use crate::api::job::Remarks;
use crate::api::workspace::Workspace;
use crate::engine::bulls::{PairFormat, Solver};
use crate::engine::lexer::Lexer;
use crate::engine::simd::Isa;
use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

/// One to be scored while the other is written.
const BLOCKS_EACH: usize = 2;

#[derive(Clone, Copy)]
pub struct Crew {
    /// Workers start after this many bytes, once the fast path has taken about half of the input.
    pub after: u64,
    pub block: usize,
    /// Asked only then, since the answer costs system calls.
    pub workers: fn() -> usize,
}

/// `passed` is told of the input that is done with. Also returns how much of it workers scored.
pub fn solve(
    workspace: &mut Workspace,
    format: PairFormat,
    crew: Crew,
    input: impl Read + Send + 'static,
    output: &mut dyn Write,
    passed: &mut dyn FnMut(usize),
) -> (Result<Remarks, Error>, u64) {
    let source = Mutex::new(Source::new(Box::new(decoded(input, decoding::buffer()))));
    let shared = Arc::new(Shared { source, assumptions: Mutex::new((0, Count::None)) });
    let feed =
        RefCell::new(Feed { shared, passed, read: 0, skipped: 0, workers: None, current: None });
    let (isa, mut is_undecided) = (workspace.isa, true);
    let result = workspace.step_pairs(format, &mut Handle(&feed), output, &mut |solver, lexer| {
        let feed = &mut *feed.borrow_mut();
        if is_undecided
            && feed.read >= crew.after
            && lexer.reader.in_bulk >= feed.read.saturating_sub(1 << 16) / 2
        {
            is_undecided = false;
            feed.shared.assumptions.lock().unwrap().0 = solver.parser.table;
            feed.workers = Workers::start(&feed.shared, crew, isa, format);
        }
        feed.skip_scored(solver, lexer)
    });
    (result, feed.into_inner().skipped)
}

/// They are never joined: one may be waiting for input that is no longer wanted.
struct Workers {
    empty: Vec<SyncSender<Block>>,
    full: Receiver<Block>,
    /// Blocks that were finished before the one numbered `next`.
    early: Vec<Block>,
    next: u64,
}

impl Workers {
    fn start(shared: &Arc<Shared>, crew: Crew, isa: Isa, format: PairFormat) -> Option<Workers> {
        let count = Some((crew.workers)()).filter(|&count| count > 1)?;
        let (finished, full) = sync_channel(count * BLOCKS_EACH);
        let start = |number: usize| {
            let (give, empty) = sync_channel(BLOCKS_EACH);
            (0..BLOCKS_EACH).try_for_each(|_| give.send(Block::new(number, crew.block)).ok())?;
            let worker =
                Worker { isa, format, shared: Arc::clone(shared), empty, full: finished.clone() };
            thread::Builder::new().stack_size(1 << 19).spawn(|| worker.run()).ok().map(|_| give)
        };
        let (empty, early): (Vec<_>, _) =
            ((0..count).map_while(start).collect(), Vec::with_capacity(count * BLOCKS_EACH));
        (!empty.is_empty()).then_some(Workers { empty, full, early, next: 0 })
    }

    fn next_block(&mut self) -> io::Result<Block> {
        loop {
            if let Some(at) = self.early.iter().position(|block| block.number == self.next) {
                self.next += 1;
                let mut block = self.early.swap_remove(at);
                block.length = Ok(block.length?);
                return Ok(block);
            }
            self.early.push(self.full.recv().map_err(io::Error::other)?);
        }
    }
}

/// The block that the engine is in.
struct Current {
    block: Block,
    /// The engine has been given, or spared, the text before this. At most the block's length.
    at: usize,
    /// The engine stood between two pairs at the block's `from`.
    has_met: bool,
}

struct Feed<'a> {
    shared: Arc<Shared>,
    passed: &'a mut dyn FnMut(usize),
    /// Bytes given to the engine, and bytes that it was spared.
    read: u64,
    skipped: u64,
    workers: Option<Workers>,
    current: Option<Current>,
}

impl Feed<'_> {
    fn skip_scored(&mut self, solver: &Solver, lexer: &mut Lexer) -> io::Result<()> {
        let Some(Current { block, at, has_met, .. }) = &mut self.current else { return Ok(()) };
        if *at != block.from
            || !lexer.reader.unread().is_empty()
            || !solver.parser.is_between_pairs(lexer)
        {
            return Ok(());
        }
        self.shared.assumptions.lock().unwrap().0 = solver.parser.table;
        *has_met = true;
        let scored = block.scored;
        if scored.pairs > 0 && block.table == solver.parser.table {
            *at += scored.read;
            lexer.reader.pass_lines(scored.lines, block.text()[*at - 1..] == *b"\r");
            lexer.writer.write_through(&block.hints[..scored.written])?;
            self.skipped += scored.read as u64;
            (self.passed)(scored.read);
        }
        Ok(())
    }

    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let Some(workers) = &mut self.workers else {
            return self.shared.source.lock().unwrap().read(out);
        };
        // The empty block at the end stays, for any further read.
        let is_done =
            |current: &mut Current| current.at > 0 && current.at == current.block.text().len();
        if let Some(done) = self.current.take_if(is_done) {
            // Pairs on two lines were cut in the wrong place.
            if !done.has_met && done.block.from < done.at {
                let is_off = done.block.count == Count::Runs { is_off: false };
                self.shared.assumptions.lock().unwrap().1 = Count::Runs { is_off };
            }
            let _ = workers.empty[done.block.worker].send(done.block);
        }
        let Current { block, at, .. } = match &mut self.current {
            Some(current) => current,
            none => none.insert(Current { block: workers.next_block()?, at: 0, has_met: false }),
        };
        let end = if *at < block.from { block.from } else { block.text().len() };
        let count = (&block.text()[*at..end]).read(out)?;
        *at += count;
        Ok(count)
    }
}

struct Handle<'a, 'b>(&'a RefCell<Feed<'b>>);

impl Read for Handle<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let feed = &mut *self.0.borrow_mut();
        let count = feed.read(out)?;
        feed.read += count as u64;
        (feed.passed)(count);
        Ok(count)
    }
}
