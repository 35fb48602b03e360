//! Solving a stream.

use super::error::{Cause, Error};
use super::excerpt::Excerpt;
use super::utf16::Decoder;
use crate::engine::buffers::Buffers;
use crate::engine::simd::Isa;
use crate::engine::stream::{Broken, Stop, Stream};
use crate::engine::{bulls, mines};
use std::fmt;
use std::io::{self, Read, Write};

/// The most columns in a field, and the most digits in a secret.
pub const WIDEST: usize = 1 << 24;
pub const FIELDS: mines::Format = mines::Format { mine: b'*', safe: b'.', many: true };
pub const PAIRS: bulls::Format =
    bulls::Format { between: b'A', after: Some(b'B'), terminated: false };

/// A mode and its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Mines(mines::Format),
    Bulls(bulls::Format),
}

/// The memory for solving, reusable for any number of streams. Solving allocates nothing.
///
/// It reserves 49 MiB of address space, of which an input touches only what its widest line needs.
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
        Workspace { buffers: Buffers::new(WIDEST), decoding: Decoder::buffer(), isa }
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
        self.solve(Format::Mines(FIELDS), &mut input, &mut output)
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
        self.solve(Format::Bulls(PAIRS), &mut input, &mut output)
    }

    pub(crate) fn solve(
        &mut self,
        format: Format,
        input: &mut dyn Read,
        output: &mut dyn Write,
    ) -> Result<(), Error> {
        let mut input = Decoder::new(input, &mut self.decoding);
        let (ref mut stream, held) = self.buffers.open(&mut input, output);
        match format {
            Format::Mines(format) => {
                finish(mines::solve(stream, held, self.isa, format), stream, Cause::Field)
            }
            Format::Bulls(format) => {
                finish(bulls::solve(stream, held, self.isa, format), stream, Cause::Pair)
            }
        }
    }
}

/// Flushes what is finished, and turns the engine's reason for stopping into an error.
fn finish<F>(
    result: Result<(), Stop<F>>,
    stream: &mut Stream,
    cause: fn(F, Excerpt) -> Cause,
) -> Result<(), Error> {
    let stop = match (result, stream.writer.flush()) {
        (Ok(()), Ok(())) => return Ok(()),
        (Err(stop), Ok(())) => stop,
        // Lost output outranks bad input, unless nobody was reading it.
        (Err(stop), Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => stop,
        (_, Err(error)) => Stop::Io(Broken::Write(error)),
    };
    let here = stream.reader.place;
    let (place, cause) = match stop {
        Stop::Io(broken) => (here, Cause::Io(broken)),
        Stop::Malformed(place, fault) if place == here => {
            (place, cause(fault, Excerpt::read(stream)))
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
