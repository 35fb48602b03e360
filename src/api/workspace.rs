//! Solving a stream.

use super::decoding::{self, decoded};
use super::error::{Cause, Error};
use super::excerpt::Excerpt;
use super::mode::{FIELDS, Mode, PAIRS};
use crate::engine::buffers::{Buffers, LineStore};
use crate::engine::lexer::Lexer;
use crate::engine::limits::WIDEST;
use crate::engine::simd::Isa;
use crate::engine::stop::{Broken, Stop};
use crate::engine::{bulls, mines};
use std::fmt;
use std::io::{self, Read, Write};

/// Address space that is left for the rest of the program where there is little.
const HEADROOM: usize = 8 << 20;

/// The memory for solving, reusable for any number of streams. Solving allocates nothing.
///
/// It reserves 49 MiB of address space, of which an input touches only what its widest line needs.
/// Under a cap on the address space it takes less, and the limit on a line's width falls with it.
///
/// ```
/// let mut workspace = hintstream::Workspace::new();
/// for (input, answer) in [("1 1", "1A0B\n"), ("12 21", "0A2B\n")] {
///     let mut output = Vec::new();
///     workspace.solve_pairs(input.as_bytes(), &mut output)?;
///     assert_eq!(output, answer.as_bytes());
/// }
/// # Ok::<(), hintstream::Error>(())
/// ```
pub struct Workspace {
    buffers: Buffers,
    decoding: Vec<u8>,
    isa: Isa,
}

impl Workspace {
    /// Allocates the buffers and picks the best kernels for this CPU.
    pub fn new() -> Workspace {
        Workspace::with(Isa::best())
    }

    pub(crate) fn with(isa: Isa) -> Workspace {
        // Where the address space is capped, a lower limit is better than an abort.
        let fits = |widest: usize| {
            let mut probe = Vec::<u8>::new();
            let fits = probe.try_reserve_exact(Buffers::size(widest) + HEADROOM).is_ok();
            // Unused, the allocation would be optimised away.
            std::hint::black_box(probe);
            fits
        };
        let widest = (0..8).map(|halvings| WIDEST >> halvings).find(|&widest| fits(widest));
        let buffers = Buffers::new(widest.unwrap_or(WIDEST >> 8));
        Workspace { buffers, decoding: decoding::buffer(), isa }
    }

    /// Reads Minesweeper fields until `0 0` or the end of input, and writes their hint grids.
    ///
    /// Neither side needs a buffer of its own. Finished output is flushed before each read, and
    /// before an error is returned. Input after `0 0` may be read, and is dropped.
    ///
    /// ```
    /// let mut output = Vec::new();
    /// hintstream::Workspace::new().solve_fields("2 3\n*..\n...\n0 0\n".as_bytes(), &mut output)?;
    /// assert_eq!(output, b"Field #1:\n*10\n110\n");
    /// # Ok::<(), hintstream::Error>(())
    /// ```
    pub fn solve_fields(
        &mut self,
        mut input: impl Read,
        mut output: impl Write,
    ) -> Result<(), Error> {
        self.solve(Mode::Mines(FIELDS), &mut input, &mut output)
    }

    /// Reads secret and guess pairs until the end of input, and writes an `xAyB` line for each.
    ///
    /// It buffers and flushes as [`Workspace::solve_fields`] does.
    ///
    /// ```
    /// let mut output = Vec::new();
    /// hintstream::Workspace::new().solve_pairs("1807 7810\n1123 0111\n".as_bytes(), &mut output)?;
    /// assert_eq!(output, b"1A3B\n1A1B\n");
    /// # Ok::<(), hintstream::Error>(())
    /// ```
    pub fn solve_pairs(
        &mut self,
        mut input: impl Read,
        mut output: impl Write,
    ) -> Result<(), Error> {
        self.solve(Mode::Bulls(PAIRS), &mut input, &mut output)
    }

    pub(crate) fn solve(
        &mut self,
        mode: Mode,
        input: &mut dyn Read,
        output: &mut dyn Write,
    ) -> Result<(), Error> {
        match mode {
            Mode::Mines(format) => self.run(input, output, Cause::Field, |lexer, store, isa| {
                mines::solve(lexer, store, isa, format)
            }),
            Mode::Bulls(format) => self.run(input, output, Cause::Pair, |lexer, store, isa| {
                bulls::solve(lexer, store, isa, format)
            }),
        }
    }

    /// Solves pairs, calling `after_step` whenever the reader stands after a scored pair.
    pub(crate) fn step_pairs(
        &mut self,
        format: bulls::PairFormat,
        input: &mut dyn Read,
        output: &mut dyn Write,
        after_step: &mut dyn FnMut(&mut bulls::Solver, &mut Lexer) -> io::Result<()>,
    ) -> Result<(), Error> {
        self.run(input, output, Cause::Pair, |lexer, store, isa| {
            let mut solver = bulls::Solver::new(store, isa, format);
            while solver.step(lexer)? {
                after_step(&mut solver, lexer).map_err(Broken::Write)?;
            }
            Ok(())
        })
    }

    fn run<F>(
        &mut self,
        input: &mut dyn Read,
        output: &mut dyn Write,
        cause: fn(F, Excerpt) -> Cause,
        solve: impl FnOnce(&mut Lexer, LineStore, Isa) -> Result<(), Stop<F>>,
    ) -> Result<(), Error> {
        let mut input = decoded(input, &mut self.decoding[..]);
        let (ref mut lexer, store) = self.buffers.open(&mut input, output);
        finish(solve(lexer, store, self.isa), lexer, cause)
    }
}

/// Flushes what is finished, and turns the engine's reason for stopping into an error.
fn finish<F>(
    result: Result<(), Stop<F>>,
    lexer: &mut Lexer,
    cause: fn(F, Excerpt) -> Cause,
) -> Result<(), Error> {
    let stop = match (result, lexer.writer.flush()) {
        (Ok(()), Ok(())) => return Ok(()),
        (Err(stop), Ok(())) => stop,
        // Lost output outranks bad input, unless nobody was reading it.
        (Err(stop), Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => stop,
        (_, Err(error)) => Stop::Io(Broken::Write(error)),
    };
    let here = lexer.reader.place;
    let (place, cause) = match stop {
        Stop::Io(broken) => (here, Cause::Io(broken)),
        Stop::Malformed(place, fault) if place == here => {
            (place, cause(fault, Excerpt::read(lexer)))
        }
        // A fault that lies behind the reader is worded without a quotation.
        Stop::Malformed(place, fault) => (place, cause(fault, Excerpt::default())),
    };
    Err(Error { place, cause })
}

impl Default for Workspace {
    fn default() -> Workspace {
        Workspace::new()
    }
}

impl fmt::Debug for Workspace {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Workspace").finish_non_exhaustive()
    }
}
