//! Rows that lie in a buffer as they were read, line ends and all.

use super::kernel::{Band, Kernel};
use crate::fast::simd::bits::SPAN;
use crate::fast::simd::packing::pack;
use crate::fast::simd::vector::*;
use crate::solve::limits::{LOOKAHEAD, MARGIN};
use crate::solve::text::spelling::is_gap;

/// The widest row that is solved in the reader's buffer: two of them must fit in its margin, before
/// any lookahead.
pub const WIDEST_IN_PLACE: usize = MARGIN / 2 - LOOKAHEAD;

/// Rows at `text[start..]`. Each must have the same line end as the line before `start`.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub text: &'a [u8],
    pub start: usize,
    pub rows: usize,
    pub columns: usize,
    /// The length of a row with its line end.
    pub stride: usize,
    /// The length of the line before, if that is a header. For a row it is 0.
    pub header: usize,
}

impl<'a> Grid<'a> {
    /// The rows under the header at `at`, if that is two numbers with one gap character between
    /// them and at most one after.
    #[inline(always)]
    pub fn under_header(text: &'a [u8], at: usize) -> Option<Grid<'a>> {
        let line = &text[at..at + 16];
        let (rows, gap) = small_number(line, 0);
        let (columns, after_columns) = small_number(line, gap + 1);
        let end = after_columns + usize::from(is_gap(line[after_columns].into()));
        let ending = line_ending(&line[end..]).len();
        let is_header = is_gap(line[gap].into()) && ending > 0;
        if !is_header || rows == 0 || !(1..=WIDEST_IN_PLACE).contains(&columns) {
            return None;
        }
        let header = end + ending;
        Some(Grid { text, start: at + header, rows, columns, stride: columns + ending, header })
    }

    /// As `under_header`, for a header of two digits and rows that fit in a span.
    #[inline(always)]
    pub fn tiny(text: &'a [u8], at: usize) -> Option<Grid<'a>> {
        let text = &text[at - SPAN..][..3 * SPAN];
        let [rows @ b'1'..=b'9', b' ', columns @ b'1'..=b'9', ref rest @ ..] = text[SPAN..] else {
            return None;
        };
        let [rows, columns] = [rows, columns].map(|digit| usize::from(digit - b'0'));
        let ending = line_ending(rest).len();
        let (header, stride) = (3 + ending, columns + ending);
        let grid = Grid { text, start: SPAN + header, rows, columns, stride, header };
        (ending > 0 && rows * stride <= SPAN).then_some(grid)
    }

    /// Writes hints with LF line ends, as if the field ended with these rows, and returns how many
    /// leading bytes of the text are valid.
    #[inline(always)]
    pub fn write_hints<S: Simd>(self, kernel: Kernel<S>, out: &mut [u8]) -> usize {
        let Grid { text, start, columns, stride, .. } = self;
        let length = self.rows * stride;
        let rows = [&text[start - stride..], &text[start..], &text[start + stride..]];
        let top = if self.header > 0 { columns } else { 0 };
        let band = Band { rows, length, left: 0, top, bottom: length - stride };
        if stride == columns + 1 {
            return kernel.write_hints(band, out);
        }
        // CRLF: write one span further on, then move the text back over the CRs.
        let valid = kernel.write_hints(band, &mut out[SPAN..]);
        if length <= SPAN {
            let span = Span::load(kernel.simd, &out[SPAN..]);
            pack(span, !span.find(b'\r'), out);
            return valid;
        }
        // Without AVX-512, a row at a time is quicker than packing.
        let (mut from, mut to) = (SPAN, 0);
        while from + stride <= SPAN + valid {
            for moved in (0..columns).step_by(S::u8s::LEN) {
                S::u8s::load(kernel.simd, &out[from + moved..]).store(&mut out[to + moved..]);
            }
            out[to + columns] = b'\n';
            from += stride;
            to += columns + 1;
        }
        valid
    }
}

/// The LF or CRLF that `text` starts with, or nothing.
#[inline(always)]
pub fn line_ending(text: &[u8]) -> &'static [u8] {
    match text {
        [b'\n', ..] => b"\n",
        [b'\r', b'\n', ..] => b"\r\n",
        _ => b"",
    }
}

/// Reads a number of one to five digits at `at`, and returns it (0 for none) and where it ends.
#[inline(always)]
fn small_number(line: &[u8], mut at: usize) -> (usize, usize) {
    let limit = at + 5;
    let mut value = 0;
    while at < limit && line[at].is_ascii_digit() {
        value = value * 10 + usize::from(line[at] - b'0');
        at += 1;
    }
    (value, at)
}
