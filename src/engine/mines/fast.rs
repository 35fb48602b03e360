//! The fast path: clean LF or CRLF text, solved where it lies in the reader's buffer, or in a
//! squeezed copy of that.
//!
//! It never reports a fault. It takes what it can prove clean and leaves the rest unread.

use super::format::FieldFormat;
use super::grid::{Grid, line_ending};
use super::kernel::{Kernel, SLACK};
use super::label::Label;
use super::squeeze::Squeezed;
use super::window::{ABOVE, MIDDLE, Window};
use crate::engine::lexer::Lexer;
use crate::engine::limits::{CHUNK, WIDEST_IN_PLACE};
use crate::engine::reader::Reader;
use crate::engine::simd::{Isa, Job, MAX_LANES, Vector};
use crate::engine::stop::Broken;
use std::ops::Range;

/// Output room that a grid needs besides its own length.
const EXTRA_ROOM: usize = Label::ROOM + MAX_LANES + SLACK;
/// For fewer cells than this, the rest of a field is not worth an attempt.
const FEWEST_CELLS: u64 = 48;

pub struct Fast<'a> {
    pub isa: Isa,
    pub format: FieldFormat,
    pub squeezed: &'a mut Squeezed,
}

/// The text that a job works on.
#[derive(Clone, Copy)]
enum View {
    AsRead,
    Squeezed,
}

impl Fast<'_> {
    /// Solves the whole fields that come next; returns whether there were any.
    pub fn fields(&mut self, lexer: &mut Lexer, label: &mut Label) -> Result<bool, Broken> {
        let Fast { isa, format, .. } = *self;
        for view in [View::AsRead, View::Squeezed] {
            let out = lexer.writer.room(CHUNK + EXTRA_ROOM).map_err(Broken::Write)?;
            let (text, unread) = self.text(&mut lexer.reader, view);
            let start = unread.start;
            let done = isa.run(Fields { format, text, unread, label, out }).unwrap_or_default();
            self.consume(&mut lexer.reader, view, start..start + done.read, done.lines);
            lexer.writer.commit(done.written);
            if done.read > 0 {
                return Ok(true);
            }
            // Squeezing would not bring in the rest of the field.
            if done.is_cut_off {
                return Ok(false);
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
        is_pasted: bool,
        most: u64,
    ) -> Result<u64, Broken> {
        let cells = most.saturating_mul(window.columns as u64);
        if cells < FEWEST_CELLS || window.columns > WIDEST_IN_PLACE {
            return Ok(0);
        }
        let clean = self.rows_in(View::AsRead, lexer, window, most)?;
        // The gaps that squeezing drops are what ends a pasted field's rows.
        if clean == most || is_pasted {
            return Ok(clean);
        }
        Ok(clean + self.rows_in(View::Squeezed, lexer, window, most - clean)?)
    }

    fn rows_in(
        &mut self,
        view: View,
        lexer: &mut Lexer,
        window: &mut Window,
        most: u64,
    ) -> Result<u64, Broken> {
        let Fast { isa, format, .. } = *self;
        let columns = window.columns;
        let (text, unread) = self.text(&mut lexer.reader, view);
        let after_row = text[unread.clone()].get(columns..).unwrap_or_default();
        let ending = line_ending(after_row);
        if ending.is_empty() {
            return Ok(0);
        }
        let stride = columns + ending.len();
        let buffered = ((unread.len() / stride) as u64).min(most) as usize;

        // Copy the window's two rows in front of the unread ones, to make one flat run.
        let top = unread.start - 2 * stride;
        for index in [ABOVE, MIDDLE] {
            let row = &mut text[top + index * stride..][..stride];
            row[..columns].copy_from_slice(window.row(index));
            row[columns..].copy_from_slice(ending);
        }
        let rows = 1 + buffered;
        let grid = Grid { text, start: top + stride, rows, columns, stride, is_top: false };
        let out = lexer.writer.room(rows * stride + EXTRA_ROOM).map_err(Broken::Write)?;
        // The last valid row becomes the middle one: its hints depend on a row that is yet to come.
        let taken = isa.run(Rows { format, grid, out }).map_or(0, |valid| valid - 1);
        for index in [ABOVE, MIDDLE] {
            window.row(index).copy_from_slice(&text[top + (taken + index) * stride..][..columns]);
        }

        let end = unread.start + taken * stride;
        self.consume(&mut lexer.reader, view, unread.start..end, taken);
        lexer.writer.commit(taken * (columns + 1));
        Ok(taken as u64)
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
            View::AsRead => reader.consume_lines(taken.len(), lines),
            View::Squeezed => self.squeezed.consume(reader, taken.end),
        }
    }
}

/// Solves whole fields, each under its label.
struct Fields<'a> {
    format: FieldFormat,
    text: &'a [u8],
    unread: Range<usize>,
    label: &'a mut Label,
    out: &'a mut [u8],
}

#[derive(Default)]
struct Progress {
    read: usize,
    lines: usize,
    written: usize,
    /// The next field goes on past the end of the text, or of the room.
    is_cut_off: bool,
}

impl Job for Fields<'_> {
    type Output = Progress;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> Progress {
        let Fields { format, text, unread, label, out } = self;
        let kernel = Kernel::new(cpu, format);
        let mut done = Progress::default();
        let mut at = unread.start;
        while let Some(grid) = Grid::under_header(text, at) {
            let length = grid.rows * grid.stride;
            let out = &mut out[done.written..];
            if grid.start + length > unread.end || length + EXTRA_ROOM > out.len() {
                done.is_cut_off = true;
                break;
            }
            let label_length = label.write(out);
            let valid = grid.write_hints(cpu, kernel, &mut out[label_length..]);
            if valid < length {
                break;
            }
            label.step();
            at = grid.start + length;
            done.lines += 1 + grid.rows;
            done.written += label_length + grid.rows * (grid.columns + 1);
        }
        Progress { read: at - unread.start, ..done }
    }
}

/// Solves a run of rows within a field.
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
        let valid = self.grid.write_hints(cpu, Kernel::new(cpu, self.format), self.out);
        valid / self.grid.stride
    }
}
