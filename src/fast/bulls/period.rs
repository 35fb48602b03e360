//! Text that repeats but for its digits. If its first pair is right, so is the rest, whatever the
//! spelling, and no search is needed.

use super::find::found::{BATCH, Edges, Found};
use crate::fast::lines::count_lines;
use crate::fast::simd::{Job, Vector};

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
}

/// Finds a batch of pairs at the start of `text[from..to]` that repeat the one before `from`. The
/// last such pair is left out, since an LF after it may belong to its CR.
pub struct Repeats<'a> {
    pub period: Period,
    pub text: &'a [u8],
    pub from: usize,
    pub to: usize,
}

impl Job for Repeats<'_> {
    type Output = Found;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> Found {
        let Repeats { period, text, from, to } = self;
        let most = (to - from).min((BATCH + 1) * period.bytes);
        let earlier = text[from - period.bytes..].chunks_exact(V::LANES);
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
        let pairs = (same.min(most) / period.bytes).saturating_sub(1);
        let last = pairs.saturating_sub(1) * period.bytes;
        Found { pairs, bytes: pairs * period.bytes, lines: pairs * period.lines, last }
    }
}
