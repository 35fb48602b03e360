//! The sizes of the buffers.

/// The most columns in a field, and the most digits in a secret.
pub const WIDEST: usize = 1 << 24;
/// Bytes asked of each read. Input and output of this size stay in the L2 cache together.
pub const CHUNK: usize = 1 << 17;
/// How far the lexer may look past the next byte.
pub const LOOKAHEAD: usize = 4096;
/// Spare bytes around the data. What the lexer has looked at moves there on a read, and shortcuts
/// use the rest to lay two rows of 16,384 cells before the unread text. They also read and write
/// whole vectors, which may end in the margin after the input or the output.
pub const MARGIN: usize = 10 * LOOKAHEAD;

pub const INPUT: usize = MARGIN + CHUNK + MARGIN;
/// A kernel that caches files in large pages writes fastest from one multiple of this to the next.
/// Twice as much is up to a tenth faster, but fields would then need over 6 MiB of memory.
pub const BLOCK: usize = 1 << 18;
/// The least that the writer has room for. What is written past a block's end must be moved.
pub const ROOM: usize = 1 << 14;
pub const CACHE_LINE: usize = 64;
