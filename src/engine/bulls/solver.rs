//! The loop over pairs.

use super::fast;
use super::format::PairFormat;
use super::parse::{Fault, Parser};
use crate::engine::buffers::LineStore;
use crate::engine::lexer::Lexer;
use crate::engine::simd::Isa;
use crate::engine::stop::{Broken, Stop};

pub fn solve(
    lexer: &mut Lexer,
    store: LineStore,
    isa: Isa,
    format: PairFormat,
) -> Result<(), Stop<Fault>> {
    lexer.skip_byte_order_mark()?;
    let mut solver = Solver::new(store, isa, format);
    while solver.step(lexer)? {}
    Ok(())
}

pub struct Solver<'a> {
    pub parser: Parser<'a>,
    /// Pairs scored so far.
    pub pairs: u64,
    /// Bytes that the last step took on the fast path; 0 if the parser read its one pair.
    pub taken: usize,
}

impl<'a> Solver<'a> {
    pub fn new(store: LineStore<'a>, isa: Isa, format: PairFormat) -> Solver<'a> {
        Solver { parser: Parser::new(store, isa, format), pairs: 0, taken: 0 }
    }

    /// Scores one or more pairs, or returns false at the end of the batch.
    pub fn step(&mut self, lexer: &mut Lexer) -> Result<bool, Stop<Fault>> {
        let Parser { isa, format, .. } = self.parser;
        if !lexer.skip_blanks()? {
            return Ok(false);
        }
        let (taken, pairs) = fast::pairs(lexer, isa, format)?;
        self.taken = taken;
        self.pairs += pairs as u64;
        if pairs > 0 {
            return Ok(true);
        }
        let tally = match self.parser.pair(lexer)? {
            Some(tally) => tally,
            None => return Ok(false),
        };
        let out = lexer.writer.room(PairFormat::ROOM).map_err(Broken::Write)?;
        let length = format.write(tally.hint(), out);
        lexer.writer.commit(length);
        self.pairs += 1;
        Ok(true)
    }
}
