//! A batch of pairs that were found in a text.

use crate::fast::simd::bits::SPAN;

/// A batch ends at about this many pairs.
pub const BATCH: usize = 512;
/// A last span may add some.
pub const MAX_PAIRS: usize = BATCH + SPAN / 4;

/// The offsets at which a pair's first item starts and ends, and then its second. As in the parser,
/// the first is called the secret.
pub type Edges = [u32; 4];

#[derive(Clone, Copy, Default)]
pub struct Found {
    pub pairs: usize,
    /// The length of their text, with the last line end.
    pub bytes: usize,
    pub lines: usize,
    /// Where the last pair's text starts.
    pub last: usize,
}

impl Found {
    /// Counts a pair whose text ends at `end`.
    #[inline(always)]
    pub fn push(&mut self, end: usize, lines: usize) {
        *self = Found {
            pairs: self.pairs + 1,
            bytes: end,
            lines: self.lines + lines,
            last: self.bytes,
        };
    }
}
