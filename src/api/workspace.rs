//! Solving a stream.

use super::decoding::{self, decoded};
use super::error::Error;
use super::job::{self, AfterStep, Remarks};
use super::mode::{FIELDS, Mode, PAIRS};
use crate::engine::buffers::Buffers;
use crate::engine::bulls::PairFormat;
use crate::engine::limits::WIDEST;
use crate::engine::simd::Isa;
use std::fmt;
use std::io::{Read, Write};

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
    pub(crate) isa: Isa,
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
        self.solve(Mode::Mines(FIELDS), &mut input, &mut output).map(drop)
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
        self.solve(Mode::Bulls(PAIRS), &mut input, &mut output).map(drop)
    }

    pub(crate) fn solve(
        &mut self,
        mode: Mode,
        input: &mut dyn Read,
        output: &mut dyn Write,
    ) -> Result<Remarks, Error> {
        let mut input = decoded(input, &mut self.decoding[..]);
        let (ref mut lexer, store) = self.buffers.open(&mut input, output);
        match mode {
            Mode::Mines(format) => job::fields(lexer, store, self.isa, format),
            Mode::Bulls(format) => job::pairs(lexer, store, self.isa, format, &mut |_, _| Ok(())),
        }
    }

    /// Solves the pairs of `text`, which is decoded already, with a look at each step.
    pub(crate) fn step_pairs(
        &mut self,
        format: PairFormat,
        text: &mut dyn Read,
        output: &mut dyn Write,
        after_step: &mut AfterStep,
    ) -> Result<Remarks, Error> {
        let (ref mut lexer, store) = self.buffers.open(text, output);
        job::pairs(lexer, store, self.isa, format, after_step)
    }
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
