//! The sliding three-row window: all that is ever held of a field.

use super::format::FieldFormat;
use super::kernel::{Band, Kernel, SLACK};
use super::label::Label;
use super::prefix;
use crate::engine::limits::{CHUNK, WIDEST_IN_PLACE};
use crate::engine::simd::{Isa, Job, Vector};
use crate::engine::stop::Broken;
use crate::engine::writer::Writer;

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
        for start in 0..4 {
            bytes[start * stride] = format.safe;
        }
        Window { bytes, starts: [0, stride, 2 * stride], columns, isa, format }
    }

    /// The cells of row 0 (above), 1 (middle) or 2 (below).
    #[inline]
    pub fn row(&mut self, index: usize) -> &mut [u8] {
        &mut self.bytes[self.starts[index] + 1..][..self.columns]
    }

    /// Where the next row of the field goes.
    #[inline]
    pub fn incoming(&mut self) -> &mut [u8] {
        self.row(2)
    }

    #[inline]
    pub fn slide(&mut self) {
        self.starts = [self.starts[1], self.starts[2], self.starts[0]];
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
            self.count(done, length, out);
            out[length] = b'\n';
            done += length;
            writer.commit(length + usize::from(done == self.columns));
        }
        Ok(())
    }

    fn count(&self, from: usize, length: usize, out: &mut [u8]) {
        let format = self.format;
        let rows = self.starts.map(|start| &self.bytes[start + from..]);
        // Rows too wide for the fast path come here even when they are clean.
        if self.columns > WIDEST_IN_PLACE {
            let left = prefix::column(rows, format.mine, 0);
            let rows = rows.map(|row| &row[1..]);
            let band = Band { rows, length: length + 1, left, top: 0, bottom: usize::MAX };
            if self.isa.run(WideRow { format, band, out }).is_some() {
                return;
            }
        }
        prefix::count(rows, format.mine, &mut out[..length]);
    }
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
        Kernel::new(cpu, self.format).count(self.band, self.out)
    }
}
