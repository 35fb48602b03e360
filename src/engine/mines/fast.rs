//! The fast path: clean LF or CRLF text, solved where it lies in the reader's buffer, or in a
//! squeezed copy of that.
//!
//! It never reports a fault. It takes what it can prove clean and leaves the rest unread.

use super::format::FieldFormat;
use super::kernel::{Band, Kernel, SLACK};
use super::label::Label;
use super::squeeze::Squeezed;
use super::window::Window;
use crate::engine::lexer::{Lexer, is_gap};
use crate::engine::limits::{CHUNK, SQUEEZED, WIDEST_IN_PLACE};
use crate::engine::reader::{Reader, line_ending};
use crate::engine::simd::{Isa, Job, MAX_LANES, Vector};
use crate::engine::stop::Broken;
use std::ops::Range;

/// Output room that a grid needs besides its own length.
const EXTRA_ROOM: usize = Label::ROOM + MAX_LANES + SLACK;

pub struct Fast<'a> {
    isa: Isa,
    format: FieldFormat,
    /// For fields with a row on each line, and for pasted ones.
    copies: [Squeezed<'a>; 2],
}

/// The text that a job works on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    AsRead,
    Squeezed { pasted: bool },
}

impl<'a> Fast<'a> {
    pub fn new(scratch: &'a mut [u8], isa: Isa, format: FieldFormat) -> Fast<'a> {
        let (lined, pasted) = scratch.split_at_mut(SQUEEZED);
        Fast { isa, format, copies: [Squeezed::new(lined, false), Squeezed::new(pasted, true)] }
    }

    /// Solves the whole fields that come next; returns whether there were any.
    pub fn fields(&mut self, lexer: &mut Lexer, label: &mut Label) -> Result<bool, Broken> {
        let Fast { isa, format, .. } = *self;
        for &view in
            &[View::AsRead, View::Squeezed { pasted: false }, View::Squeezed { pasted: true }]
        {
            let out = lexer.writer.room(CHUNK + EXTRA_ROOM).map_err(Broken::Write)?;
            let (text, Range { start, end }) = self.text(&mut lexer.reader, view);
            let pasted = view == View::Squeezed { pasted: true };
            let job = Fields { format, pasted, text, start, end, label, out };
            let (read, lines, written, is_cut_off) = isa.run(job).unwrap_or_default();
            self.consume(&mut lexer.reader, view, start..start + read, lines);
            lexer.writer.commit(written);
            if read > 0 || is_cut_off {
                return Ok(read > 0);
            }
        }
        Ok(false)
    }

    /// Slides a window that holds two rows over the rows that come next, at most `most` of them,
    /// and returns their number.
    pub fn rows(
        &mut self,
        lexer: &mut Lexer,
        window: &mut Window,
        pasted: bool,
        most: u64,
    ) -> Result<u64, Broken> {
        if window.columns > WIDEST_IN_PLACE || most == 0 {
            return Ok(0);
        }
        let clean = self.rows_in(View::AsRead, lexer, window, most)?;
        if clean == most {
            return Ok(clean);
        }
        Ok(clean + self.rows_in(View::Squeezed { pasted }, lexer, window, most - clean)?)
    }

    fn rows_in(
        &mut self,
        view: View,
        lexer: &mut Lexer,
        window: &mut Window,
        most: u64,
    ) -> Result<u64, Broken> {
        let (isa, format, columns) = (self.isa, self.format, window.columns);
        let (text, unread) = self.text(&mut lexer.reader, view);
        let ending = line_ending(text[unread.clone()].get(columns..).unwrap_or_default());
        if ending.is_empty() {
            return Ok(0);
        }
        let stride = columns + ending.len();
        let buffered = ((unread.len() / stride) as u64).min(most) as usize;

        // Put back before the unread rows, the window's rows make one flat run with them.
        let start = unread.start - stride;
        for (index, row) in text[start - stride..].chunks_exact_mut(stride).take(2).enumerate() {
            row[..columns].copy_from_slice(window.row(index));
            row[columns..].copy_from_slice(ending);
        }
        let grid = Grid { text, start, rows: 1 + buffered, columns, stride, is_top: false };
        let out = lexer.writer.room(grid.rows * stride + EXTRA_ROOM).map_err(Broken::Write)?;
        // The last valid row becomes the middle one: its hints depend on a row that is yet to come.
        let taken = isa.run(Rows { format, grid, out }).map_or(0, |valid| valid - 1);
        for (index, row) in
            text[start - stride + taken * stride..].chunks(stride).take(2).enumerate()
        {
            window.row(index).copy_from_slice(&row[..columns]);
        }
        self.consume(&mut lexer.reader, view, unread.start..unread.start + taken * stride, taken);
        lexer.writer.commit(taken * (columns + 1));
        Ok(taken as u64)
    }

    /// A buffer with margins, and the unread range in it.
    fn text<'t>(&'t mut self, reader: &'t mut Reader, view: View) -> (&'t mut [u8], Range<usize>) {
        match view {
            View::AsRead => reader.padded(),
            View::Squeezed { pasted } => {
                let copy = &mut self.copies[usize::from(pasted)];
                let unread = copy.unread(reader, self.isa);
                (copy.text, unread)
            }
        }
    }

    fn consume(&self, reader: &mut Reader, view: View, taken: Range<usize>, lines: usize) {
        match view {
            _ if taken.is_empty() => {}
            View::AsRead => reader.consume_in_bulk(taken.len(), lines),
            View::Squeezed { pasted } => {
                self.copies[usize::from(pasted)].consume(reader, taken.end - 1)
            }
        }
    }
}

/// Reads a number of one to five digits at `at`, and returns it (0 for none) and where it ends.
#[inline(always)]
fn small_number(line: &[u8], mut at: usize) -> (usize, usize) {
    let (mut value, limit) = (0, at + 5);
    while at < limit && line[at].is_ascii_digit() {
        value = value * 10 + usize::from(line[at] - b'0');
        at += 1;
    }
    (value, at)
}

struct Fields<'a> {
    format: FieldFormat,
    /// Every blank has become an LF.
    pasted: bool,
    text: &'a [u8],
    start: usize,
    end: usize,
    label: &'a mut Label,
    out: &'a mut [u8],
}

impl Job for Fields<'_> {
    /// Bytes read, lines read, bytes written, and whether the text ends within the next field.
    type Output = (usize, usize, usize, bool);

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> (usize, usize, usize, bool) {
        let Fields { format, pasted, text, start, end, label, out } = self;
        let kernel = Kernel::new(cpu, format);
        let (mut at, mut lines, mut written) = (start, 0, 0);
        while let Some(grid) = Grid::under_header(text, at, pasted) {
            let length = grid.rows * grid.stride;
            let out = &mut out[written..];
            if grid.start + length > end || length + EXTRA_ROOM > out.len() {
                return (at - start, lines, written, true);
            }
            let label_length = label.write(out);
            if grid.count(cpu, kernel, &mut out[label_length..]) < length {
                break;
            }
            label.step();
            at = grid.start + length;
            lines += 1 + grid.rows;
            written += label_length + grid.rows * (grid.columns + 1);
        }
        (at - start, lines, written, false)
    }
}

/// Rows at `text[start..]`, after a line that ends as they must.
#[derive(Clone, Copy)]
struct Grid<'a> {
    text: &'a [u8],
    start: usize,
    rows: usize,
    columns: usize,
    stride: usize,
    /// The line before is a header, not a row.
    is_top: bool,
}

impl<'a> Grid<'a> {
    #[inline(always)]
    fn under_header(text: &'a [u8], at: usize, pasted: bool) -> Option<Grid<'a>> {
        let line = &text[at..at + 16];
        let (rows, space) = small_number(line, 0);
        let (columns, end) = small_number(line, space + 1);
        let end = end + usize::from(is_gap(line[end].into()));
        let ending = line_ending(&line[end..]).len();
        let is_split = if pasted { line[space] == b'\n' } else { is_gap(line[space].into()) };
        if !is_split || ending == 0 || rows == 0 || !(1..=WIDEST_IN_PLACE).contains(&columns) {
            return None;
        }
        let (start, stride) = (at + end + ending, columns + ending);
        Some(Grid { text, start, rows, columns, stride, is_top: true })
    }

    /// Writes hints with LF line ends, as if the field ended with these rows, and returns how many
    /// leading bytes of the text are valid.
    #[inline(always)]
    fn count<V: Vector>(self, cpu: V, kernel: Kernel<V>, out: &mut [u8]) -> usize {
        let Grid { text, start, columns, stride, .. } = self;
        let length = self.rows * stride;
        let rows = [&text[start - stride..], &text[start..], &text[start + stride..]];
        let top = if self.is_top { columns } else { 0 };
        let band = Band { rows, length, left: 0, top, bottom: length - stride };
        if stride == columns + 1 {
            return kernel.count(band, out);
        }
        // CRLF: count one vector further on, then move each row back over the CRs.
        let valid = kernel.count(band, &mut out[V::LANES..]);
        let (mut from, mut to) = (V::LANES, 0);
        while from + stride <= V::LANES + valid {
            let mut moved = 0;
            while moved < columns {
                cpu.load(&out[from + moved..]).store(&mut out[to + moved..]);
                moved += V::LANES;
            }
            out[to + columns] = b'\n';
            from += stride;
            to += columns + 1;
        }
        valid
    }
}

struct Rows<'a> {
    format: FieldFormat,
    grid: Grid<'a>,
    out: &'a mut [u8],
}

impl Job for Rows<'_> {
    /// Valid rows.
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> usize {
        self.grid.count(cpu, Kernel::new(cpu, self.format), self.out) / self.grid.stride
    }
}
