//! Whole fields and runs of rows, in clean LF or CRLF text. They are solved where they lie in the
//! reader's buffer, or in a squeezed copy of that.

use super::grid::{Grid, WIDEST_IN_PLACE, line_ending};
use super::heading::Heading;
use super::kernel::Kernel;
use super::squeeze::Squeezed;
use super::{cells, whole, wide};
use crate::fast::lines::consume_lines;
use crate::fast::simd::{Isa, on_vectors};
use crate::solve::mines::FieldFormat;
use crate::solve::mines::shortcuts::FieldShortcuts;
use crate::solve::mines::window::{ABOVE, MIDDLE, Window};
use crate::solve::reader::Reader;
use crate::solve::writer::Writer;
use std::ops::Range;

/// For fewer cells than this, the rest of a field is not worth an attempt.
const FEWEST_CELLS: u64 = 48;

pub struct FastFields<'a> {
    isa: Isa,
    format: FieldFormat,
    squeezed: &'a mut Squeezed,
    heading: Heading,
}

/// The text that a job works on.
#[derive(Clone, Copy)]
enum View {
    AsRead,
    Squeezed,
}

impl FieldShortcuts for FastFields<'_> {
    fn fields(&mut self, reader: &mut Reader, writer: &mut Writer, number: u64) -> u64 {
        let FastFields { isa, format, .. } = *self;
        if !format.many {
            return 0;
        }
        self.heading.go_to(number);
        let heading = self.heading;
        for view in [View::AsRead, View::Squeezed] {
            let out = writer.room();
            let (text, unread) = self.text(reader, view);
            let start = unread.start;
            let done =
                on_vectors!(isa, |simd| whole::solve(simd, format, heading, text, unread, out));
            let Some(done) = done else { break };
            self.heading = done.heading;
            self.consume(reader, view, start..start + done.read, done.lines);
            writer.commit(done.written);
            // Squeezing would not bring in the rest of a field that is cut off.
            if done.fields > 0 || done.is_cut_off {
                return done.fields;
            }
        }
        0
    }

    #[inline]
    fn rows(
        &mut self,
        reader: &mut Reader,
        writer: &mut Writer,
        window: &mut Window,
        is_pasted: bool,
        most: u64,
    ) -> u64 {
        let cells = most.saturating_mul(window.columns as u64);
        if cells < FEWEST_CELLS || window.columns > WIDEST_IN_PLACE {
            return 0;
        }
        // A run may have ended only with the writer's room.
        let mut clean = 0;
        while let taken @ 1.. = self.rows_in(View::AsRead, reader, writer, window, most - clean) {
            clean += taken;
        }
        // The gaps that squeezing drops are what ends a pasted field's rows.
        if clean == most || is_pasted {
            return clean;
        }
        clean + self.rows_in(View::Squeezed, reader, writer, window, most - clean)
    }

    #[inline]
    fn cells(&mut self, reader: &mut Reader, is_spaced: bool, out: &mut [u8]) -> usize {
        cells::take(reader, self.isa, self.format, is_spaced, out)
    }

    #[inline]
    fn hints(&mut self, window: &Window, from: usize, length: usize, out: &mut [u8]) -> bool {
        let rows = window.rows_around(from);
        window.columns > WIDEST_IN_PLACE && wide::hints(self.isa, self.format, rows, length, out)
    }
}

impl<'a> FastFields<'a> {
    pub fn new(isa: Isa, format: FieldFormat, squeezed: &'a mut Squeezed) -> FastFields<'a> {
        squeezed.forget();
        FastFields { isa, format, squeezed, heading: Heading::new(1) }
    }

    fn rows_in(
        &mut self,
        view: View,
        reader: &mut Reader,
        writer: &mut Writer,
        window: &mut Window,
        most: u64,
    ) -> u64 {
        let FastFields { isa, format, .. } = *self;
        let columns = window.columns;
        let (text, unread) = self.text(reader, view);
        let after_row = text[unread.clone()].get(columns..).unwrap_or_default();
        let ending = line_ending(after_row);
        if ending.is_empty() {
            return 0;
        }
        let stride = columns + ending.len();
        let out = writer.room();
        // The room must hold the window's middle row too.
        let fitting = unread.len().min(out.len().saturating_sub(stride + whole::EXTRA_ROOM));
        let buffered = ((fitting / stride) as u64).min(most) as usize;
        if buffered == 0 {
            return 0;
        }

        // Copy the window's two rows in front of the unread ones, to make one flat run.
        let top = unread.start - 2 * stride;
        for index in [ABOVE, MIDDLE] {
            let row = &mut text[top + index * stride..][..stride];
            row[..columns].copy_from_slice(window.row(index));
            row[columns..].copy_from_slice(ending);
        }
        let rows = 1 + buffered;
        let grid = Grid { text, start: top + stride, rows, columns, stride, header: 0 };
        let valid = on_vectors!(isa, |simd| grid.write_hints(Kernel::new(simd, format), out));
        // The last valid row becomes the middle one: its hints depend on a row that is yet to come.
        let taken = valid.map_or(0, |valid| valid / stride - 1);
        for index in [ABOVE, MIDDLE] {
            window.row(index).copy_from_slice(&text[top + (taken + index) * stride..][..columns]);
        }

        let end = unread.start + taken * stride;
        self.consume(reader, view, unread.start..end, taken);
        writer.commit(taken * (columns + 1));
        taken as u64
    }

    /// A buffer with margins, and the unread range in it.
    fn text<'t>(&'t mut self, reader: &'t mut Reader, view: View) -> (&'t mut [u8], Range<usize>) {
        match view {
            View::AsRead => reader.with_margins(),
            View::Squeezed => self.squeezed.with_margins(reader, self.isa),
        }
    }

    fn consume(&self, reader: &mut Reader, view: View, taken: Range<usize>, lines: usize) {
        match view {
            _ if taken.is_empty() => {}
            View::AsRead => consume_lines(reader, taken.len(), lines),
            View::Squeezed => self.squeezed.consume(reader, taken.end),
        }
    }
}
