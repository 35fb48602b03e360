//! Text that repeats but for its digits. If its first pair is right, so is the rest, whatever the
//! spelling, and no index is needed.

use super::index::{Found, MAX_ITEMS};
use crate::fast::lines::{count_lines, next_line};
use crate::fast::simd::Vector;

/// The most bytes in a period.
pub const MAX_BYTES: usize = 128;
/// The most pairs that are found at a time.
pub const MAX_PAIRS: usize = MAX_ITEMS / 2;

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
    pub fn of_last(text: &[u8], found: Found, starts: &[u32]) -> Option<Period> {
        let last_three = starts[..2 * found.pairs].last_chunk::<3>()?;
        let [guess_before, secret, guess] = last_three.map(|start| start as usize);
        let start = next_line(text, guess_before)?;
        let pair = &text[start..found.bytes];
        if pair.len() > MAX_BYTES {
            return None;
        }
        Some(Period {
            bytes: pair.len(),
            lines: count_lines(pair),
            secret: secret - start,
            guess: guess - start,
            digits: text[secret..].iter().take_while(|byte| byte.is_ascii_digit()).count(),
        })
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
        Found { pairs, bytes: pairs * self.bytes, lines: pairs * self.lines }
    }

    /// Fills `starts` as an index would.
    pub fn list(self, starts: &mut [u32]) {
        for (index, starts) in starts.chunks_exact_mut(2).enumerate() {
            starts[0] = (index * self.bytes + self.secret) as u32;
            starts[1] = (index * self.bytes + self.guess) as u32;
        }
    }
}
