//! Text that repeats but for its digits. If its first pair is right, so is the rest, whatever the
//! spelling, and no index is needed.

use super::index::{Found, count_lines};
use crate::engine::simd::Vector;

/// The most bytes in a period.
pub const LONGEST: usize = 128;

/// One pair with all that stands around it, up to its line end.
#[derive(Clone, Copy)]
pub struct Period {
    pub bytes: usize,
    pub lines: usize,
    /// Where the items start, and their length.
    pub secret: usize,
    pub guess: usize,
    pub digits: usize,
}

impl Period {
    /// The period that the text after `found` would have, if it went on as the last pairs do.
    pub fn at_end(text: &[u8], found: Found, starts: &[u32]) -> Option<Period> {
        let last = starts.get((2 * found.pairs).checked_sub(6)?..2 * found.pairs)?;
        let bytes = (last[5] - last[3]) as usize;
        let from = found
            .bytes
            .checked_sub(bytes)
            .filter(|_| bytes <= LONGEST && last[3] - last[1] == bytes as u32)?;
        // It must start a line, and no item may start before its secret.
        let (secret, guess) = ((last[4] as usize).checked_sub(from)?, last[5] as usize - from);
        let starts_line = from > last[3] as usize
            && (text[from - 1] == b'\n' || (text[from - 1] == b'\r' && text[from] != b'\n'));
        let text = &text[from..found.bytes];
        let digits = text[secret..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        Some(Period { bytes, lines: count_lines(text), secret, guess, digits })
            .filter(|_| starts_line)
    }

    pub fn list(self, starts: &mut [u32]) {
        for (index, starts) in starts.chunks_exact_mut(2).enumerate() {
            starts[0] = (index * self.bytes + self.secret) as u32;
            starts[1] = (index * self.bytes + self.guess) as u32;
        }
    }

    /// How many more periods follow the one that starts `text[..length]`, less the last: an LF after
    /// it may belong to its CR.
    #[inline(always)]
    pub fn repeats<V: Vector>(self, cpu: V, text: &[u8], length: usize) -> usize {
        let (most, mut same) = (length.saturating_sub(self.bytes), 0);
        for (this, next) in text[..most + V::LANES]
            .chunks_exact(V::LANES)
            .zip(text[self.bytes..].chunks_exact(V::LANES))
        {
            let (this, next) = (cpu.load(this), cpu.load(next));
            let alike = this.equals(next).or(this.is_digit().and(next.is_digit())).bits();
            if alike != u32::MAX >> (32 - V::LANES) {
                same += alike.trailing_ones() as usize;
                break;
            }
            same += V::LANES;
        }
        (same.min(most) / self.bytes).saturating_sub(1)
    }
}
