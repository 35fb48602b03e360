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
//! hints       2  2  2  1       the sum to the right, less the sum two to the left
//! ```

use super::format::FieldFormat;
use super::kernel::{Band, Kernel, SLACK};
use super::label::Label;
use crate::engine::limits::{CHUNK, WIDEST_IN_PLACE};
use crate::engine::simd::{Isa, Job, Vector};
use crate::engine::stop::Broken;
use crate::engine::writer::Writer;

pub const ABOVE: usize = 0;
pub const MIDDLE: usize = 1;
const BELOW: usize = 2;

pub struct Window<'a> {
    bytes: &'a mut [u8],
    /// Where the rows above, in the middle and below start, each at a safe cell of padding.
    starts: [usize; 3],
    pub columns: usize,
    isa: Isa,
    format: FieldFormat,
}

impl<'a> Window<'a> {
    pub fn new(bytes: &'a mut [u8], columns: usize, isa: Isa, format: FieldFormat) -> Window<'a> {
        let stride = columns + 1;
        // A safe cell before each row, and one after the last.
        for row in 0..4 {
            bytes[row * stride] = format.safe;
        }
        Window { bytes, starts: [0, stride, 2 * stride], columns, isa, format }
    }

    #[inline]
    pub fn row(&mut self, index: usize) -> &mut [u8] {
        &mut self.bytes[self.starts[index] + 1..][..self.columns]
    }

    /// Where the next row of the field goes.
    #[inline]
    pub fn incoming(&mut self) -> &mut [u8] {
        self.row(BELOW)
    }

    #[inline]
    pub fn slide(&mut self) {
        self.starts = [self.starts[MIDDLE], self.starts[BELOW], self.starts[ABOVE]];
    }

    /// Writes the label, if any, and the hints of the middle row.
    pub fn write_hints(&self, writer: &mut Writer, label: Option<&Label>) -> Result<(), Broken> {
        if let Some(label) = label {
            let length = label.write(writer.room(Label::ROOM).map_err(Broken::Write)?);
            writer.commit(length);
        }
        let mut done = 0;
        while done < self.columns {
            let length = CHUNK.min(self.columns - done);
            let out = writer.room(length + 1 + SLACK).map_err(Broken::Write)?;
            self.fill_with_hints(done, length, out);
            out[length] = b'\n';
            done += length;
            let keeps_line_end = done == self.columns;
            writer.commit(length + usize::from(keeps_line_end));
        }
        Ok(())
    }

    fn fill_with_hints(&self, from: usize, length: usize, out: &mut [u8]) {
        let format = self.format;
        let rows = self.starts.map(|start| &self.bytes[start + from..]);
        // Rows too wide for the fast path come here even when they are clean.
        if self.columns > WIDEST_IN_PLACE {
            let left = mines_in_column(rows, format.mine, 0);
            let rows = rows.map(|row| &row[1..]);
            let band = Band { rows, length: length + 1, left, top: 0, bottom: usize::MAX };
            let has_run = self.isa.run(WideRow { format, band, out }).is_some();
            if has_run {
                return;
            }
        }
        hints_by_prefix_sums(rows, format.mine, &mut out[..length]);
    }
}

/// Fills `out` with the hints of the middle row. Each row has one more cell on both sides.
fn hints_by_prefix_sums(rows: [&[u8]; 3], mine: u8, out: &mut [u8]) {
    let rows = rows.map(|row| &row[..out.len() + 2]);
    // The last three running sums. They may wrap, since only differences are used.
    let first = mines_in_column(rows, mine, 0);
    let mut sums = [0, first, first + mines_in_column(rows, mine, 1)];
    for (index, hint) in out.iter_mut().enumerate() {
        let sum = sums[2].wrapping_add(mines_in_column(rows, mine, index + 2));
        let digit = b'0' + sum.wrapping_sub(sums[0]);
        // A mask, not a branch: mines fall at random.
        let is_mine = u8::from(rows[MIDDLE][index + 1] == mine).wrapping_neg();
        *hint = (mine & is_mine) | (digit & !is_mine);
        sums = [sums[1], sums[2], sum];
    }
}

#[inline]
fn mines_in_column(rows: [&[u8]; 3], mine: u8, index: usize) -> u8 {
    rows.iter().map(|row| u8::from(row[index] == mine)).sum()
}

struct WideRow<'a> {
    format: FieldFormat,
    band: Band<'a>,
    out: &'a mut [u8],
}

impl Job for WideRow<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> usize {
        Kernel::new(cpu, self.format).write_hints(self.band, self.out)
    }
}
