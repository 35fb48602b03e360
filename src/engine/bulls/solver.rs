//! The loop over pairs.

use super::fast::{self, Fast};
use super::format::PairFormat;
use super::parse::{Fault, Parser};
use crate::engine::buffers::Store;
use crate::engine::lexer::{END, Lexer};
use crate::engine::limits::CHUNK;
use crate::engine::simd::Isa;
use crate::engine::stop::{Broken, Stop};

pub struct Solver<'a> {
    pub parser: Parser<'a>,
    fast: Fast,
    format: PairFormat,
    /// Pairs scored so far.
    pub pairs: u64,
    /// Bytes that the last step took on the fast path; 0 if the parser read its one pair.
    pub taken: usize,
    /// Pairs that the parser has read since the fast path last took any.
    declined: u32,
}

impl<'a> Solver<'a> {
    pub fn new(store: Store<'a>, isa: Isa, format: PairFormat) -> Solver<'a> {
        Solver {
            parser: Parser::new(store, isa, format),
            fast: Fast::new(isa, format),
            format,
            pairs: 0,
            taken: 0,
            declined: 0,
        }
    }

    /// Scores one or more pairs, or returns false at the end of the batch.
    pub fn step(&mut self, lexer: &mut Lexer) -> Result<bool, Stop<Fault>> {
        self.taken = 0;
        // Text that keeps being declined is offered ever more rarely.
        let is_due = self.declined < 4 || self.declined % 32 == 0;
        if lexer.peek()? != END && is_due && self.parser.is_between_pairs(lexer) {
            let out = lexer.writer.room(CHUNK + fast::ROOM).map_err(Broken::Write)?;
            let (buffer, unread) = lexer.reader.padded();
            let done =
                self.fast.pairs(&buffer[unread.start..], unread.len(), self.parser.table, out);
            if done.pairs > 0 {
                lexer.reader.consume_lines(done.read, done.lines);
                lexer.writer.commit(done.written);
                (self.taken, self.pairs, self.declined) =
                    (done.read, self.pairs + done.pairs as u64, 0);
                return Ok(true);
            }
        }
        let tally = match self.parser.pair(lexer)? {
            Some(tally) => tally,
            None => return Ok(false),
        };
        let out = lexer.writer.room(PairFormat::ROOM).map_err(Broken::Write)?;
        let length = self.format.write(tally.hint(), out);
        lexer.writer.commit(length);
        (self.pairs, self.declined) = (self.pairs + 1, self.declined.wrapping_add(1));
        Ok(true)
    }
}
