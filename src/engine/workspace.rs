//! Solving a stream.

use crate::fast::bulls::FastPairs;
use crate::fast::mines::{FastFields, Squeezed};
use crate::fast::simd::Isa;
use crate::solve::bulls::{self, PairFormat};
use crate::solve::errors::Error;
use crate::solve::limits::WIDEST;
use crate::solve::mines::{self, FieldFormat};
use crate::solve::stream::{Buffers, Stream};
use crate::solve::text::decoding::{self, decoded};
use crate::solve::writer::Sink;
use std::fmt;
use std::io::{Read, Write};

/// One of the engine's two solvers, with its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Mines(FieldFormat),
    Bulls(PairFormat),
}

/// Under a cap on the address space, this much is left for the rest of the program.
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
    pub(crate) buffers: Buffers,
    decoding: Vec<u8>,
    squeezed: Squeezed,
    pub(crate) isa: Isa,
}

impl Workspace {
    /// Allocates the buffers and picks the best kernels for this CPU.
    pub fn new() -> Workspace {
        Workspace::with(Isa::best())
    }

    pub(crate) fn with(isa: Isa) -> Workspace {
        // Where the address space is capped, a lower limit is better than an abort.
        let mut widest = WIDEST;
        while widest > WIDEST / 256 && !can_allocate(Buffers::size(widest) + HEADROOM) {
            widest /= 2;
        }
        let buffers = Buffers::new(widest);
        Workspace { buffers, decoding: decoding::buffer(), squeezed: Squeezed::new(), isa }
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
        self.solve(Mode::Mines(FieldFormat::UVA), &mut input, &mut output, |_| ())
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
        self.solve(Mode::Bulls(PairFormat::LEETCODE), &mut input, &mut output, |_| ())
    }

    /// `at_end` may look at the stream once it is solved.
    pub(crate) fn solve<T>(
        &mut self,
        mode: Mode,
        input: &mut dyn Read,
        output: &mut dyn Sink,
        at_end: fn(&mut Stream) -> T,
    ) -> Result<T, Error> {
        let Workspace { buffers, decoding, squeezed, isa } = self;
        buffers.run(&mut decoded(input, &mut decoding[..]), output, |stream| {
            solve_quickly(stream, mode, *isa, squeezed)?;
            Ok(at_end(stream))
        })
    }
}

pub(crate) fn solve_quickly(
    stream: &mut Stream,
    mode: Mode,
    isa: Isa,
    squeezed: &mut Squeezed,
) -> Result<(), Error> {
    match mode {
        Mode::Mines(format) => {
            mines::solve(stream, format, &mut FastFields::new(isa, format, squeezed))
        }
        Mode::Bulls(format) => {
            let mut fast = FastPairs::new(isa, format);
            bulls::solve(stream, format, isa, &mut |_, step| _ = fast.take(step))
        }
    }
}

pub fn can_allocate(bytes: usize) -> bool {
    let mut memory = Vec::<u8>::new();
    let result = memory.try_reserve_exact(bytes);
    // Unused, the allocation would be optimised away.
    std::hint::black_box(memory);
    result.is_ok()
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
