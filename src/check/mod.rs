//! `check`: judges an output against the engine's, and explains the first difference.
//!
//! The engine writes into a `Comparer`, which reads the other output in step with it.

mod comparer;
mod comparison;
mod output;
mod solve;

pub use comparison::Comparison;

use crate::engine::{CACHE_LINE, Error, INPUT, Reader, aligned, decoded, decoding_buffer};
use crate::problem::Judge;
use crate::text::starts_with_mark;
use comparer::Comparer;
use comparison::Slip;
use output::Output;
use std::fmt;
use std::io::{self, Read};

/// Why there is no verdict.
pub enum Unchecked {
    Input(Error),
    Output(io::Error),
}

/// A judge may show what a function returned in quotes, but takes none inside it. So `allows_quotes` is
/// for an output that may have been copied from there.
pub fn check(
    judge: &'static Judge,
    allows_quotes: bool,
    input: &mut dyn Read,
    output: &mut dyn Read,
) -> Result<Comparison, Unchecked> {
    // Decoding hides a byte order mark, which a judge would see.
    let mut start = Vec::new();
    output.take(3).read_to_end(&mut start).map_err(Unchecked::Output)?;
    let mut text = decoded(start.chain(output), decoding_buffer());
    let mut buffer = vec![0; CACHE_LINE + INPUT];
    let mut output = Output::new(Reader::new(&mut text, aligned(&mut buffer)));
    if starts_with_mark(&start) {
        output.note_at(Slip::ByteOrderMark, 1, 0);
    }
    let mut comparer = Comparer::new(judge, allows_quotes && judge.ignores.quotes, output);
    // The input is solved to its end even after a difference: a malformed one gives no verdict.
    let solved = solve::solve(judge.problem.mode(), input, &mut comparer);
    let input_of_wrong_line = solved.map_err(Unchecked::Input)?;
    let mut comparison = comparer.finish().map_err(Unchecked::Output)?;
    if let Some(difference) = &mut comparison.difference {
        difference.input = input_of_wrong_line;
    }
    Ok(comparison)
}

/// What a judge says of an output, of a run or of a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    Crash,
    Timeout,
    MemoryLimit,
    EndlessOutput,
    CompileError,
}

impl Verdict {
    /// Whether at most the whitespace is wrong.
    pub fn has_right_text(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::PresentationError)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Verdict::Accepted => "accepted",
            Verdict::PresentationError => "presentation error",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::Crash => "crash",
            Verdict::Timeout => "timeout",
            Verdict::MemoryLimit => "memory limit",
            Verdict::EndlessOutput => "endless output",
            Verdict::CompileError => "compile error",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::check;
    use crate::engine::CHUNK;
    use crate::problem::JUDGES;
    use std::io::{self, Read};

    /// Empty lines, and where within a cache line each full-sized read asked for them.
    struct Spy {
        text: io::Take<io::Repeat>,
        offsets: Vec<usize>,
    }

    impl Read for Spy {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            if out.len() >= CHUNK {
                self.offsets.push(out.as_ptr() as usize % 64);
            }
            self.text.read(out)
        }
    }

    #[test]
    fn both_streams_are_read_to_the_start_of_a_cache_line() {
        for judge in JUDGES {
            let spy =
                || Spy { text: io::repeat(b'\n').take(2 * CHUNK as u64), offsets: Vec::new() };
            let (mut input, mut output) = (spy(), spy());
            assert!(check(judge, true, &mut input, &mut output).is_ok());
            for mut offsets in [input.offsets, output.offsets] {
                offsets.dedup();
                assert_eq!(offsets, [0], "{}", judge.name);
            }
        }
    }
}
