//! How the input ends and how a hint is spelt.

use super::score::Hint;
use crate::solve::writer::write_decimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairFormat {
    /// What stands between the bulls and the cows.
    pub between: u8,
    /// What follows the cows, if anything.
    pub after: Option<u8>,
    /// The pair `0 0` ends the input.
    pub terminated: bool,
}

impl PairFormat {
    pub const LEETCODE: PairFormat =
        PairFormat { between: b'A', after: Some(b'B'), terminated: false };
    /// Bytes that `write` may overwrite.
    pub const ROOM: usize = 48;

    /// Writes a hint's line at the start of `out` and returns its length.
    #[inline(always)]
    pub fn write(self, Hint { bulls, cows }: Hint, out: &mut [u8]) -> usize {
        let mut length = write_decimal(bulls as u64, out);
        out[length] = self.between;
        length += 1;
        length += write_decimal(cows as u64, &mut out[length..]);
        if let Some(after) = self.after {
            out[length] = after;
            length += 1;
        }
        out[length] = b'\n';
        length + 1
    }
}
