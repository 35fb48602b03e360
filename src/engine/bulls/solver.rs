//! The loop over pairs.

use super::fast::{self, Fast};
use super::fault::Fault;
use super::format::PairFormat;
use super::frame::Frame;
use super::items::Items;
use super::parse::Parser;
use crate::engine::buffers::Store;
use crate::engine::lexer::Lexer;
use crate::engine::limits::CHUNK;
use crate::engine::simd::Isa;
use crate::engine::stop::{Broken, Stop};

/// The fast path is tried before each pair until it has missed `PATIENCE` of them, and from then on
/// once in `RETRY_EVERY`.
const PATIENCE: u64 = 4;
const RETRY_EVERY: u64 = 64;
/// An attempt pays if it takes this many pairs, or half of the buffered text.
const WORTHWHILE: usize = 8;

pub struct Solver<'a> {
    pub parser: Parser<'a>,
    /// The frame of a recent pair that the parser took.
    pub frame: Option<Frame>,
    /// Pairs scored so far.
    pub pairs: u64,
    /// Bytes that the last step took on the fast path; 0 if the parser read its one pair.
    pub batch_bytes: usize,
    fast: Fast,
    format: PairFormat,
    /// Pairs that the parser has read since the fast path last paid.
    misses: u64,
}

impl<'a> Solver<'a> {
    pub fn new(store: Store<'a>, isa: Isa, format: PairFormat) -> Solver<'a> {
        Solver {
            parser: Parser::new(Items::new(store, isa), format.terminated),
            frame: None,
            pairs: 0,
            batch_bytes: 0,
            fast: Fast::new(isa, format),
            format,
            misses: 0,
        }
    }

    /// Scores one or more pairs, or returns false if there are no more.
    pub fn step(&mut self, lexer: &mut Lexer) -> Result<bool, Stop<Fault>> {
        self.batch_bytes = 0;
        let is_due = self.misses < PATIENCE || self.misses % RETRY_EVERY == 0;
        if !is_due || !self.parser.is_between_pairs(lexer) || lexer.byte(0)?.is_none() {
            return self.parse_pair(lexer);
        }
        // Even plain lines gain from a frame, so learn one first. That takes two pairs, since the
        // blanks before the first may be consumed already.
        if self.pairs < 2 {
            return self.parse_pair_and_learn(lexer);
        }
        let has_taken_any = self.take_in_bulk(lexer)?;
        if has_taken_any { Ok(true) } else { self.parse_pair_and_learn(lexer) }
    }

    /// Returns whether the fast path took anything.
    fn take_in_bulk(&mut self, lexer: &mut Lexer) -> Result<bool, Broken> {
        let out = lexer.writer.room(CHUNK + fast::ROOM).map_err(Broken::Write)?;
        let (buffer, unread) = lexer.reader.with_margins();
        let text = &buffer[unread.start..];
        let table = &self.parser.table;
        let done = self.fast.pairs(text, unread.len(), table, self.frame.as_ref(), out);
        if done.pairs == 0 {
            return Ok(false);
        }
        lexer.reader.consume_lines(done.read, done.lines);
        lexer.writer.commit(done.written);
        self.batch_bytes = done.read;
        self.pairs += done.pairs as u64;
        if done.pairs >= WORTHWHILE || done.read >= unread.len() / 2 {
            self.misses = 0;
        }
        Ok(true)
    }

    fn parse_pair(&mut self, lexer: &mut Lexer) -> Result<bool, Stop<Fault>> {
        let Some(tally) = self.parser.pair(lexer)? else { return Ok(false) };
        let out = lexer.writer.room(PairFormat::ROOM).map_err(Broken::Write)?;
        let length = self.format.write(tally.hint(), out);
        lexer.writer.commit(length);
        self.pairs += 1;
        self.misses += 1;
        Ok(true)
    }

    /// Keeps the pair's frame if the pair left the parser as it found it: any other pair in that
    /// frame would do the same, so the parser need not see it.
    fn parse_pair_and_learn(&mut self, lexer: &mut Lexer) -> Result<bool, Stop<Fault>> {
        let table = self.parser.table;
        let fills = lexer.reader.fills;
        let unread = lexer.reader.unread().len();
        if !self.parse_pair(lexer)? {
            return Ok(false);
        }
        let is_as_found = self.parser.table == table && self.parser.is_between_pairs(lexer);
        let is_still_buffered = lexer.reader.fills == fills;
        if is_as_found && is_still_buffered {
            let text = lexer.reader.behind(unread - lexer.reader.unread().len());
            self.frame = Frame::around(text, table);
        }
        Ok(true)
    }
}
