//! Finds the pair behind a wrong hint, in an input that can be read only once.

use crate::api::decoding::{self, decoded};
use crate::api::error::Error;
use crate::api::workspace::Workspace;
use crate::engine::buffers::Buffers;
use crate::engine::bulls::{PairFormat, Solver};
use crate::engine::simd::Isa;
use crate::problems::difference::{InputPart, Position};
use std::cell::Cell;
use std::io::{self, Read, Write};

/// Each step's hints are compared at once, so a wrong one is of text that the reader still holds.
pub fn solve(
    format: PairFormat,
    workspace: &mut Workspace,
    input: &mut dyn Read,
    answer: &mut dyn Write,
    wrong: &Cell<Option<Position>>,
) -> Result<Vec<InputPart>, Error> {
    let (mut parts, mut before) = (Vec::new(), 0);
    workspace.step_pairs(
        format,
        &mut decoded(input, decoding::buffer()),
        answer,
        &mut |solver, lexer| {
            lexer.writer.flush()?;
            if let Some(Position { line, .. }) = wrong.take() {
                parts = match solver.taken {
                    0 => last_pair(solver),
                    taken => pair_of(format, lexer.reader.behind(taken), line - before),
                };
            }
            before = solver.pairs;
            Ok(())
        },
    )?;
    Ok(parts)
}

/// Pair `number` of `text`, from 1. Without vectors, each step is one pair.
fn pair_of(format: PairFormat, mut text: &[u8], number: u64) -> Vec<InputPart> {
    let (mut buffers, mut sink) = (Buffers::new(text.len()), io::sink());
    let (mut lexer, store) = buffers.open(&mut text, &mut sink);
    let mut solver = Solver::new(store, Isa::Scalar, format);
    while solver.pairs < number && matches!(solver.step(&mut lexer), Ok(true)) {}
    last_pair(&solver)
}

fn last_pair(solver: &Solver) -> Vec<InputPart> {
    let (length, starts) = solver.parser.items.last_pair();
    let part =
        |(name, start): (&'static str, &[u8])| InputPart { name, start: start.into(), length };
    ["secret", "guess"].into_iter().zip(starts).map(part).collect()
}
