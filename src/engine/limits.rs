//! The sizes of the buffers.

/// The most columns in a field, and the most digits in a secret.
pub const WIDEST: usize = 1 << 24;
/// Bytes asked of each read. Input and output of this size stay in the L2 cache together.
pub const CHUNK: usize = 1 << 17;
/// Spare bytes around the data, so that kernels need no scalar head or tail.
pub const MARGIN: usize = 2 * (WIDEST_IN_PLACE + LOOKAHEAD);
/// How far the lexer may look past the next byte. What it looks at moves into the margin on a read.
pub const LOOKAHEAD: usize = 4096;
/// The widest row that is solved in the reader's buffer: two of them must fit in its margin,
/// before any lookahead.
pub const WIDEST_IN_PLACE: usize = 1 << 14;

pub const INPUT: usize = MARGIN + CHUNK + MARGIN;
pub const OUTPUT: usize = 2 * CHUNK + MARGIN;
pub const CACHE_LINE: usize = 64;
