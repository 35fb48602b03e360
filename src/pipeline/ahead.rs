//! Pairs on several cores. Workers read blocks in turn and score them ahead of the engine.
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
//! stands between two pairs, at the very place and in the very state that a worker assumed, that
//! worker's hints are written and its text is skipped. Anywhere else the engine simply reads on, so
//! output, faults and places are those of one thread.

use super::block::Block;
use super::workers::{Shared, Workers};
use crate::api::decoding::{self, decoded};
use crate::api::error::Error;
use crate::api::job::Skipped;
use crate::api::workspace::Workspace;
use crate::engine::bulls::{PairFormat, Solver};
use crate::engine::lexer::Lexer;
use crate::engine::limits::CHUNK;
use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Options {
    /// Workers start after this many bytes, once the fast path has taken about half of the input.
    pub start_after: u64,
    pub block_size: usize,
    /// How many to start. Asked only when they are due, since the answer costs system calls.
    pub workers: fn() -> usize,
}

pub struct Solved {
    pub result: Result<Skipped, Error>,
    /// Bytes of the input whose hints came from workers.
    #[cfg_attr(not(test), allow(dead_code))]
    pub by_workers: u64,
}

/// `on_read` is called with the length of each piece of input that is read or skipped.
pub fn solve(
    workspace: &mut Workspace,
    format: PairFormat,
    options: Options,
    source: impl Read + Send + 'static,
    output: &mut dyn Write,
    on_read: &mut dyn FnMut(usize),
) -> Solved {
    let shared = Arc::new(Shared::new(Box::new(decoded(source, decoding::buffer()))));
    let input = Input { shared, on_read, given: 0, skipped: 0, workers: None, current: None };
    // Both the engine's reader and the callback after each step need the input.
    let input = RefCell::new(input);
    let isa = workspace.isa;
    let mut has_decided = false;
    let result =
        workspace.step_pairs(format, &mut InputReader(&input), output, &mut |solver, lexer| {
            let input = &mut *input.borrow_mut();
            if !has_decided && input.is_worth_workers(options, lexer) {
                has_decided = true;
                input.shared.publish_state(solver);
                let count = (options.workers)();
                input.workers =
                    Workers::start(&input.shared, count, options.block_size, isa, format);
            }
            input.skip_scored(solver, lexer)
        });
    Solved { result, by_workers: input.into_inner().skipped }
}

/// The stream as the engine sees it.
struct Input<'a> {
    shared: Arc<Shared>,
    on_read: &'a mut dyn FnMut(usize),
    /// Bytes given to the engine.
    given: u64,
    /// Bytes that it never saw, because a worker's hints were taken.
    skipped: u64,
    workers: Option<Workers>,
    current: Option<Current>,
}

/// The block that the engine is in.
struct Current {
    block: Block,
    /// The text before this has been given or skipped. At most the block's length.
    at: usize,
    /// The engine stood between two pairs at the end of the block's first seam.
    has_met_seam_end: bool,
}

impl Input<'_> {
    fn is_worth_workers(&self, options: Options, lexer: &Lexer) -> bool {
        // The fast path may not have been tried on the newest bytes yet.
        let offered = self.given.saturating_sub(CHUNK as u64 / 2);
        self.given >= options.start_after && lexer.reader.in_bulk >= offered / 2
    }

    /// Takes a worker's hints if the engine's place and state are those that the worker assumed.
    fn skip_scored(&mut self, solver: &Solver, lexer: &mut Lexer) -> io::Result<()> {
        let Some(Current { block, at, has_met_seam_end }) = &mut self.current else {
            return Ok(());
        };
        let is_at_seam_end = *at == block.seam_end && lexer.reader.unread().is_empty();
        if !is_at_seam_end || !solver.parser.is_between_pairs(lexer) {
            return Ok(());
        }
        *has_met_seam_end = true;
        self.shared.publish_state(solver);
        let scored = block.scored;
        if scored.pairs > 0 && block.assumed.table == solver.parser.table {
            *at += scored.read;
            let may_split_crlf = &block.text()[*at - 1..] == b"\r";
            lexer.reader.pass_lines(scored.lines, may_split_crlf);
            lexer.writer.write_through(block.hints())?;
            self.skipped += scored.read as u64;
            (self.on_read)(scored.read);
        }
        Ok(())
    }

    /// Gives the engine text, and stops at the end of a block's first seam.
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let Some(workers) = &mut self.workers else { return self.shared.read(out) };
        if let Some(used) = self.current.take_if(|current| current.is_used_up()) {
            let goes_past_seam = used.block.seam_end < used.at;
            if goes_past_seam && !used.has_met_seam_end {
                self.shared.correct_lines_per_pair(used.block.assumed.lines);
            }
            workers.give_back(used.block);
        }
        let Current { block, at, .. } = match &mut self.current {
            Some(current) => current,
            none => none.insert(Current { block: workers.next()?, at: 0, has_met_seam_end: false }),
        };
        let end = if *at < block.seam_end { block.seam_end } else { block.text().len() };
        let count = (&block.text()[*at..end]).read(out)?;
        *at += count;
        Ok(count)
    }
}

impl Current {
    /// The empty block at the end of input is never used up, so it serves any further read.
    fn is_used_up(&self) -> bool {
        self.at > 0 && self.at == self.block.text().len()
    }
}

/// The `Read` that the engine is given.
struct InputReader<'a, 'b>(&'a RefCell<Input<'b>>);

impl Read for InputReader<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let input = &mut *self.0.borrow_mut();
        let count = input.read(out)?;
        input.given += count as u64;
        (input.on_read)(count);
        Ok(count)
    }
}
