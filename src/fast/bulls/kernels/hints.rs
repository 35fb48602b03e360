//! The lines of the hints that `planes` and `short` give, put together from two tables.

use super::planes::{GROUP, MAX_DIGITS};
use crate::solve::bulls::PairFormat;

const COUNTS: usize = MAX_DIGITS + 1;
/// The longest line, such as `100A27B` with its LF, fills a word.
const LINE: usize = 8;
/// What `write` asks of its output.
pub const ROOM: usize = (GROUP + 1) * LINE;

pub struct HintLines {
    bulls: Halves,
    cows: Halves,
}

/// For each count, its half of a line: such as `3A`, or `2B` with its LF.
struct Halves {
    texts: [u64; COUNTS],
    lengths: [u8; COUNTS],
}

impl HintLines {
    pub fn new(format: PairFormat) -> HintLines {
        HintLines {
            bulls: Halves::of(|count, out| format.write_bulls(count, out)),
            cows: Halves::of(|count, out| format.write_cows(count, out)),
        }
    }

    /// As `PairFormat::write`, for at most a group. The remainders only spare bounds checks.
    #[inline(always)]
    pub fn write(&self, scores: &[[u8; 8]], out: &mut [u8]) -> usize {
        let out = &mut out[..ROOM];
        let mut written = 0;
        for &[bulls, cows, ..] in scores {
            let (bulls, cows) = (usize::from(bulls) % COUNTS, usize::from(cows) % COUNTS);
            let middle = usize::from(self.bulls.lengths[bulls]);
            let line = self.bulls.texts[bulls] | self.cows.texts[cows] << (8 * middle);
            out[written % (GROUP * LINE)..][..LINE].copy_from_slice(&line.to_le_bytes());
            written += middle + usize::from(self.cows.lengths[cows]);
        }
        written
    }
}

impl Halves {
    fn of(write: impl Fn(usize, &mut [u8]) -> usize) -> Halves {
        let mut texts = [[0; 8]; COUNTS];
        let lengths = std::array::from_fn(|count| write(count, &mut texts[count]) as u8);
        Halves { texts: texts.map(u64::from_le_bytes), lengths }
    }
}
