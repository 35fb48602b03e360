//! Text that repeats but for its digits. If its first pair is right, so is the rest, whatever the
//! spelling, and no search is needed.

use super::find::found::{BATCH, Edges, Found};
use crate::fast::lines::count_lines;
use crate::fast::simd::vector::*;
use std::ops::Range;

/// The most bytes in a period.
pub const MAX_BYTES: usize = 128;

/// One pair with all that stands around it, up to its line end.
#[derive(Clone, Copy)]
pub struct Period {
    pub bytes: usize,
    lines: usize,
    /// Where the items start in it.
    pub secret: usize,
    pub guess: usize,
    /// The length of each item.
    pub digits: usize,
}

impl Period {
    /// The last of the pairs that were `found` at the start of `text`.
    pub fn of_last(text: &[u8], found: Found, edges: Edges) -> Option<Period> {
        let pair = &text[found.last..found.bytes];
        let [secret, end, guess, _] = edges.map(|edge| edge as usize - found.last);
        let (bytes, digits) = (pair.len(), end - secret);
        (bytes <= MAX_BYTES).then(|| Period {
            bytes,
            lines: count_lines(pair),
            secret,
            guess,
            digits,
        })
    }

    /// Fills `edges` as `find` would.
    #[inline(always)]
    pub fn list(self, edges: &mut [Edges]) {
        let Period { bytes, secret, guess, digits, .. } = self;
        let mut next = [secret, secret + digits, guess, guess + digits].map(|edge| edge as u32);
        for edges in edges {
            *edges = next;
            next = next.map(|edge| edge + bytes as u32);
        }
    }

    /// Finds a batch of pairs at the start of `text[within]` that repeat the one before it. The last
    /// such pair is left out, since an LF after it may belong to its CR.
    #[inline(always)]
    pub fn repeats<S: Simd>(self, simd: S, text: &[u8], within: Range<usize>) -> Found {
        let (from, most) = (within.start, within.len().min((BATCH + 1) * self.bytes));
        let earlier = text[from - self.bytes..].chunks_exact(S::u8s::LEN);
        let later = text[from..from + most + S::u8s::LEN].chunks_exact(S::u8s::LEN);
        let mut same = 0;
        for (earlier, later) in earlier.zip(later) {
            let (earlier, later) = (S::u8s::load(simd, earlier), S::u8s::load(simd, later));
            let alike = earlier.simd_eq(later) | (earlier.is_digit() & later.is_digit());
            if !alike.all_true() {
                same += alike.to_bitmask().trailing_ones() as usize;
                break;
            }
            same += S::u8s::LEN;
        }
        let pairs = (same.min(most) / self.bytes).saturating_sub(1);
        let last = pairs.saturating_sub(1) * self.bytes;
        Found { pairs, bytes: pairs * self.bytes, lines: pairs * self.lines, last }
    }
}
