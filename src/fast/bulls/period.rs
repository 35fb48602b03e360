//! Text that repeats but for its digits. If its first pair is right, so is the rest, whatever the
//! spelling, and no index is needed.

use super::find::{BATCH, Edges, Found};
use crate::fast::lines::count_lines;
use crate::fast::simd::Vector;

/// The most bytes in a period.
pub const MAX_BYTES: usize = 128;
/// The most pairs that are found at a time.
pub const MAX_PAIRS: usize = BATCH;
/// The most digits in an item: a word of them.
pub const MAX_DIGITS: usize = 8;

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
        let is_short = bytes <= MAX_BYTES && digits <= MAX_DIGITS;
        is_short.then(|| Period { bytes, lines: count_lines(pair), secret, guess, digits })
    }

    /// The pairs at the start of `text[from..to]` that repeat the one before `from`. The last such
    /// pair is left out, since an LF after it may belong to its CR.
    #[inline(always)]
    pub fn find<V: Vector>(self, cpu: V, text: &[u8], from: usize, to: usize) -> Found {
        let most = (to - from).min((MAX_PAIRS + 1) * self.bytes);
        let earlier = text[from - self.bytes..].chunks_exact(V::LANES);
        let later = text[from..from + most + V::LANES].chunks_exact(V::LANES);
        let mut same = 0;
        for (earlier, later) in earlier.zip(later) {
            let (earlier, later) = (cpu.load(earlier), cpu.load(later));
            let both_digits = earlier.is_digit().and(later.is_digit());
            let alike = earlier.equals(later).or(both_digits);
            if !alike.all() {
                same += alike.bits().trailing_ones() as usize;
                break;
            }
            same += V::LANES;
        }
        let pairs = (same.min(most) / self.bytes).saturating_sub(1);
        let last = pairs.saturating_sub(1) * self.bytes;
        Found { pairs, bytes: pairs * self.bytes, lines: pairs * self.lines, last }
    }
}
