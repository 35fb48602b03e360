//! `check`: judges an output against the engine's, and explains the first difference.
//!
//! The engine writes into a `Comparer`, which reads the other output in step with it.

mod compare;
mod drawing;
mod findings;
mod output;
mod recent;
mod report;
#[cfg(test)]
mod tests;

pub use findings::Verdict;
pub use report::Report;

use crate::engine::buffers::{CACHE_LINE, INPUT, aligned};
use crate::engine::reader::Reader;
use crate::judges::{Judge, Rules};
use crate::library::utf16::Decoder;
use crate::{Error, Workspace};
use compare::Comparer;
use output::Output;
use recent::Recent;
use std::cell::Cell;
use std::io::{self, Read};

pub enum Unchecked {
    Input(Error),
    Output(io::Error),
}

pub fn check(
    workspace: &mut Workspace,
    judge: &Judge,
    input: &mut dyn Read,
    output: &mut dyn Read,
) -> Result<Report, Unchecked> {
    let format = judge.rules.format();
    let (mut input_raw, mut output_raw) = (Decoder::buffer(), Decoder::buffer());
    let mut output = Decoder::new(output, &mut output_raw);
    let mut buffer = vec![0; CACHE_LINE + INPUT];
    let output = Output::new(Reader::new(&mut output, aligned(&mut buffer)));
    let differs = Cell::new(false);
    let mut comparer = Comparer::new(format, output, &differs);

    // The input is solved to its end even after a difference: a malformed one gives no verdict.
    let mut recent = Recent::default();
    let solved = match judge.rules {
        Rules::Mines(_) => workspace.solve(format, input, &mut comparer),
        Rules::Bulls(_) => {
            let mut input = recent.watch(Decoder::new(input, &mut input_raw), &differs);
            workspace.solve(format, &mut input, &mut comparer)
        }
    };
    solved.map_err(Unchecked::Input)?;
    let findings = comparer.finish(judge.ignores_final_whitespace).map_err(Unchecked::Output)?;
    let pair =
        findings.difference.as_ref().and_then(|difference| recent.pair(difference.position.row));
    Ok(Report { format, findings, pair })
}
