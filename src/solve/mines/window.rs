//! The sliding three-row window: all that is ever held of a field.
//!
//! A running sum of the mines in each three-row column goes along the middle row, and a hint is
//! the difference of two such prefix sums.
//!
//! ```text
//! above       *  .  .  .
//! middle      .  .  .  .
//! below       .  *  .  *
//! sums   0 0  1  2  2  3  3
//! hints       2  2  2  1       the sum one to the right, less the sum two to the left
//! ```

use super::format::FieldFormat;

pub const ABOVE: usize = 0;
pub const MIDDLE: usize = 1;
pub const BELOW: usize = 2;

pub struct Window<'a> {
    bytes: &'a mut [u8],
    /// Where the rows above, in the middle and below start, each at a safe cell of padding.
    starts: [usize; 3],
    pub columns: usize,
    mine: u8,
}

impl<'a> Window<'a> {
    pub fn new(bytes: &'a mut [u8], columns: usize, format: FieldFormat) -> Window<'a> {
        let stride = columns + 1;
        // A safe cell before each row, and one after the last.
        for row in 0..4 {
            bytes[row * stride] = format.safe;
        }
        Window { bytes, starts: [0, stride, 2 * stride], columns, mine: format.mine }
    }

    #[inline]
    pub fn row(&mut self, index: usize) -> &mut [u8] {
        &mut self.bytes[self.starts[index] + 1..][..self.columns]
    }

    /// Moves down a row. The room of the row that was above is then free for the next one, below.
    #[inline]
    pub fn slide(&mut self) {
        self.starts = [self.starts[MIDDLE], self.starts[BELOW], self.starts[ABOVE]];
    }

    /// The three rows, each from the cell to the left of `column` on.
    #[inline]
    pub fn rows_around(&self, column: usize) -> [&[u8]; 3] {
        self.starts.map(|start| &self.bytes[start + column..])
    }

    /// Writes the hints of `length` cells of the middle row, from column `from` on.
    pub fn hints(&self, from: usize, length: usize, out: &mut [u8]) {
        let (rows, mine) = (self.rows_around(from).map(|row| &row[..length + 2]), self.mine);
        let mines_in = |column: usize| rows.iter().map(|row| u8::from(row[column] == mine)).sum();
        let mut sums = PrefixSums::default();
        sums.add(mines_in(0));
        sums.add(mines_in(1));
        for (index, hint) in out[..length].iter_mut().enumerate() {
            let digit = b'0' + sums.add(mines_in(index + 2));
            // A mask, not a branch: mines fall at random.
            let is_mine = u8::from(rows[MIDDLE][index + 1] == mine).wrapping_neg();
            *hint = (mine & is_mine) | (digit & !is_mine);
        }
    }
}

/// The last three running sums, the oldest first. They may wrap, since only differences are used.
#[derive(Default)]
pub struct PrefixSums([u8; 3]);

impl PrefixSums {
    /// Adds the next column's mines, and returns those of the last three columns.
    #[inline]
    pub fn add(&mut self, mines: u8) -> u8 {
        let [oldest, older, latest] = self.0;
        let sum = latest.wrapping_add(mines);
        self.0 = [older, latest, sum];
        sum.wrapping_sub(oldest)
    }
}
