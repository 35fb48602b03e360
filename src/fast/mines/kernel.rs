//! The vector kernel: the three-row window over a flat run of text.
//!
//! Line ends stay in the text and serve as the padding between rows, so there is no loop over rows
//! and a narrow field vectorises as well as a wide one. The three rows are the same text at three
//! offsets, here for a field of three rows, with LF drawn as `/`:
//!
//! ```text
//! above        *../.../      safe cells before `top`
//! middle   *../.../..*/
//! below    .../..*/          no mines from `bottom` on
//! hints    *10/121/01*/
//! ```
//!
//! It checks the text as it goes. A byte is valid if it equals the one above it but for a swap of
//! mine and safe cell, so the safe cells and the line end above the first row vouch for all below.

use crate::fast::simd::bits::SPAN;
use crate::fast::simd::vector::*;
use crate::solve::mines::FieldFormat;

/// Bytes past a band's length that the kernel may read, or overwrite in its output.
pub const SLACK: usize = SPAN;

/// Some text, with the text above it and below it. The hint of its last byte is not to be trusted,
/// so that byte should be a line end or padding.
#[derive(Clone, Copy)]
pub struct Band<'a> {
    /// Above, middle and below.
    pub rows: [&'a [u8]; 3],
    pub length: usize,
    /// Mines in the column before the first.
    pub left: u8,
    /// Bytes before this offset have nothing above them.
    pub top: usize,
    /// Bytes from this offset on have nothing below them.
    pub bottom: usize,
}

#[derive(Clone, Copy)]
pub struct Kernel<S: Simd> {
    pub simd: S,
    mine: Span<S>,
    safe: Span<S>,
}

/// One span's width of the window.
#[derive(Clone, Copy)]
struct Strip<S: Simd> {
    /// The middle row.
    text: Span<S>,
    /// The mines in each three-row column, negated, since a true lane is -1.
    mines: Span<S>,
    /// How many leading lanes are valid.
    valid: usize,
}

impl<S: Simd> Kernel<S> {
    #[inline(always)]
    pub fn new(simd: S, format: FieldFormat) -> Kernel<S> {
        Kernel { simd, mine: Span::splat(simd, format.mine), safe: Span::splat(simd, format.safe) }
    }

    /// Copies the text to `out` with a hint in place of each safe cell, and returns how many
    /// leading bytes are valid: a cell under each cell, the same line end under each line end.
    #[inline(always)]
    pub fn write_hints(self, band: Band, out: &mut [u8]) -> usize {
        let Band { rows, length, left, top, bottom } = band;
        let mut before = Span::splat(self.simd, left.wrapping_neg());
        let mut this = self.strip(self.clip(self.load(rows), top, bottom));
        let mut at = 0;
        // A strip's hints need the column to their right, so they wait for the next strip.
        if length > SPAN {
            let [above, middle, below] = rows.map(|row| row[SPAN..].chunks_exact(SPAN));
            let all_but_last = out[..length - 1].chunks_exact_mut(SPAN);
            for (((above, middle), below), out) in above.zip(middle).zip(below).zip(all_but_last) {
                if this.valid < SPAN {
                    break;
                }
                at += SPAN;
                let mut text = self.load([above, middle, below]);
                if at < top || at + SPAN > bottom {
                    text = self.clip(text, top.saturating_sub(at), bottom.saturating_sub(at));
                }
                let next = self.strip(text);
                self.hints(before, this, next.mines).store(out);
                (before, this) = (this.mines, next);
            }
        }
        self.hints(before, this, Span::splat(self.simd, 0)).store(&mut out[at..]);
        length.min(at + this.valid)
    }

    #[inline(always)]
    fn load(self, [above, middle, below]: [&[u8]; 3]) -> [Span<S>; 3] {
        [Span::load(self.simd, above), Span::load(self.simd, middle), Span::load(self.simd, below)]
    }

    /// Puts safe cells above the first `top` lanes, and zeros below all but the first `bottom`.
    #[inline(always)]
    fn clip(self, [above, middle, below]: [Span<S>; 3], top: usize, bottom: usize) -> [Span<S>; 3] {
        let above = Span::first(self.simd, top).select(self.safe, above);
        [above, middle, Span::first(self.simd, bottom).select(below, Span::splat(self.simd, 0))]
    }

    #[inline(always)]
    fn strip(self, [above, text, below]: [Span<S>; 3]) -> Strip<S> {
        let mine_above = above.simd_eq(self.mine).to_vector().to_bytes();
        let mine_here = text.simd_eq(self.mine).to_vector().to_bytes();
        let mines = mine_above + mine_here + below.simd_eq(self.mine).to_vector().to_bytes();
        // Swapping the two symbols wherever just one of the rows has a mine must make them equal.
        let swap = (mine_above ^ mine_here) & (self.mine ^ self.safe);
        let valid = (text ^ swap).simd_eq(above).to_bitmask().trailing_ones() as usize;
        Strip { text, mines, valid }
    }

    /// `before` and `after` are the `mines` of the strips on each side.
    #[inline(always)]
    fn hints(
        self,
        before: Span<S>,
        Strip { text, mines, .. }: Strip<S>,
        after: Span<S>,
    ) -> Span<S> {
        let sum = before.slide::<{ SPAN - 1 }>(mines) + mines + mines.slide::<1>(after);
        text.simd_eq(self.safe).select(b'0' - sum, text)
    }
}
