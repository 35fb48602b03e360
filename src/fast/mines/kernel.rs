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

use crate::fast::simd::{MAX_LANES, Vector, true_for};
use crate::solve::mines::FieldFormat;

/// Bytes past a band's length that the kernel may read, or overwrite in its output.
pub const SLACK: usize = 2 * MAX_LANES;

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
pub struct Kernel<V> {
    mine: V,
    safe: V,
}

/// One vector's width of the window.
#[derive(Clone, Copy)]
struct Strip<V> {
    /// The middle row.
    text: V,
    /// The mines in each three-row column, negated, since a true lane is -1.
    mines: V,
}

impl<V: Vector> Kernel<V> {
    /// Bytes in one turn of the loop. With two vectors, most small fields take a single turn, which
    /// the CPU predicts.
    const TURN: usize = 2 * V::LANES;

    #[inline(always)]
    pub fn new(cpu: V, format: FieldFormat) -> Kernel<V> {
        Kernel { mine: cpu.splat(format.mine), safe: cpu.splat(format.safe) }
    }

    /// Copies the text to `out` with a hint in place of each safe cell, and returns how many
    /// leading bytes are valid: a cell under each cell, the same line end under each line end.
    #[inline(always)]
    pub fn write_hints(self, band: Band, out: &mut [u8]) -> usize {
        let Band { rows, length, top, bottom, .. } = band;
        let mut before = self.mine.splat(band.left.wrapping_neg());
        let text = self.clip(self.load(rows), top, bottom);
        let (mut this, mut valid) = self.strips(text);
        let mut at = 0;
        // A turn's hints need the column to their right, so they wait for the next turn.
        if length > Self::TURN {
            let [above, middle, below] = rows.map(|row| row[Self::TURN..].chunks_exact(Self::TURN));
            let turns = above.zip(middle).zip(below);
            let all_but_last = out[..length - 1].chunks_exact_mut(Self::TURN);
            for (((above, middle), below), out) in turns.zip(all_but_last) {
                if valid < Self::TURN {
                    break;
                }
                at += Self::TURN;
                let mut text = self.load([above, middle, below]);
                if at < top || at + Self::TURN > bottom {
                    text = self.clip(text, top.saturating_sub(at), bottom.saturating_sub(at));
                }
                let (next, next_valid) = self.strips(text);
                self.write_turn(before, this, next[0].mines, out);
                before = this[1].mines;
                this = next;
                valid = next_valid;
            }
        }
        self.write_turn(before, this, before.splat(0), &mut out[at..]);
        length.min(at + valid)
    }

    /// A turn's two vectors of each row.
    #[inline(always)]
    fn load(self, rows: [&[u8]; 3]) -> [[V; 2]; 3] {
        [self.load_turn(rows[0]), self.load_turn(rows[1]), self.load_turn(rows[2])]
    }

    #[inline(always)]
    fn load_turn(self, bytes: &[u8]) -> [V; 2] {
        let bytes = &bytes[..Self::TURN];
        [self.mine.load(bytes), self.mine.load(&bytes[V::LANES..])]
    }

    /// Puts safe cells above the first `top` lanes, and zeros below all but the first `bottom`.
    #[inline(always)]
    fn clip(
        self,
        [mut above, middle, mut below]: [[V; 2]; 3],
        top: usize,
        bottom: usize,
    ) -> [[V; 2]; 3] {
        let (is_top, has_below) = (self.load_turn(true_for(top)), self.load_turn(true_for(bottom)));
        for half in 0..2 {
            above[half] = is_top[half].select(self.safe, above[half]);
            below[half] = has_below[half].and(below[half]);
        }
        [above, middle, below]
    }

    /// A turn's two strips, and how many of their leading lanes are valid.
    #[inline(always)]
    fn strips(self, [above, middle, below]: [[V; 2]; 3]) -> ([Strip<V>; 2], usize) {
        let (first, low) = self.strip(above[0], middle[0], below[0]);
        let (second, high) = self.strip(above[1], middle[1], below[1]);
        let valid = u128::from(low) | (u128::from(high) << V::LANES);
        ([first, second], valid.trailing_ones() as usize)
    }

    /// Also returns a bit for each lane that is valid.
    #[inline(always)]
    fn strip(self, above: V, text: V, below: V) -> (Strip<V>, u64) {
        let (mine_above, mine_here) = (above.equals(self.mine), text.equals(self.mine));
        let mines = mine_above.add(mine_here).add(below.equals(self.mine));
        // Swapping the two symbols wherever just one of the rows has a mine must make them equal.
        let swap = mine_above.xor(mine_here).and(self.mine.xor(self.safe));
        let is_valid = text.xor(swap).equals(above);
        (Strip { text, mines }, is_valid.bits())
    }

    /// `before` and `after` are the `mines` of the strips on each side.
    #[inline(always)]
    fn write_turn(self, before: V, [first, second]: [Strip<V>; 2], after: V, out: &mut [u8]) {
        let out = &mut out[..Self::TURN];
        self.hints(before, first, second.mines).store(out);
        self.hints(first.mines, second, after).store(&mut out[V::LANES..]);
    }

    #[inline(always)]
    fn hints(self, before: V, Strip { text, mines }: Strip<V>, after: V) -> V {
        let sum = mines.add(mines.left_neighbours(before)).add(mines.right_neighbours(after));
        let is_safe = text.equals(self.safe);
        let digits = text.splat(b'0').sub(sum);
        is_safe.select(digits, text)
    }
}
