//! Makes a clean copy of padded text for the fast path, and finds the way back from it.
//!
//! Gaps are dropped but for one after a digit, and a run of line ends becomes one LF.
//!
//! ```text
//! text           2__2_//*_./_/
//! content        1..1...1.1...    neither a gap nor a line end
//! after_digit    .1..1........
//! after_content  .1..1...1.1..
//! past_gap       ...1.1...11..    the same, moved past any gap
//! kept           11.111.1.11..    which leaves 2_2_/*./
//! ```

use crate::fast::lines::consume_lines;
use crate::fast::simd::bits::{Carry, SPAN, first_bits};
use crate::fast::simd::packing::{PACK_ROOM, pack};
use crate::fast::simd::vector::*;
use crate::fast::simd::{Isa, on_vectors};
use crate::solve::limits::{INPUT, MARGIN};
use crate::solve::mines::FieldFormat;
use crate::solve::reader::Reader;
use crate::solve::text::spelling::SEPARATORS;
use std::ops::Range;

/// The unread text without its padding. It is made at most once for each read.
pub struct Squeezed {
    /// The copy is `text[MARGIN..end]`.
    text: Vec<u8>,
    end: usize,
    /// `Reader::fills` when the copy was made.
    fills: Option<u64>,
    /// The range of the reader's buffer that was copied.
    source: Range<usize>,
    /// One for each span of the source. They never outgrow their first capacity.
    records: Vec<Record>,
}

/// What became of a span.
struct Record {
    kept: u64,
    /// The first byte of each line end.
    line_ends: u64,
    before: Counts,
}

#[derive(Clone, Copy)]
struct Counts {
    /// The offset in the copy.
    copied: usize,
    lines: usize,
}

impl Squeezed {
    pub fn new() -> Squeezed {
        let records = Vec::with_capacity(INPUT / SPAN);
        Squeezed { text: vec![0; INPUT], end: MARGIN, fills: None, source: 0..0, records }
    }

    /// Drops the copy. A new stream needs this, since it counts its reads from 0 again.
    pub fn forget(&mut self) {
        self.fills = None;
    }

    /// As `Reader::with_margins`, for the copy.
    pub fn with_margins(&mut self, reader: &mut Reader, isa: Isa) -> (&mut [u8], Range<usize>) {
        let fills = Some(reader.fills);
        let (buffer, unread) = reader.with_margins();
        if self.fills != fills {
            self.fills = fills;
            self.renew(isa, buffer, unread.clone());
        }
        // Without vectors the copy is empty, and has no records.
        let start =
            if self.end == MARGIN { MARGIN } else { self.counts_before(unread.start).copied };
        (&mut self.text, start..self.end)
    }

    /// Consumes the reader's text that the copy up to `end` came from. `end` must follow an LF.
    pub fn consume(&self, reader: &mut Reader, end: usize) {
        let (buffer, unread) = reader.with_margins();
        // A binary search for the line end that this LF is the copy of.
        let (mut line_end, mut after) = (unread.start, unread.end);
        while after - line_end > 1 {
            let middle = (line_end + after) / 2;
            if self.counts_before(middle).copied < end {
                line_end = middle;
            } else {
                after = middle;
            }
        }
        if buffer[line_end..unread.end].starts_with(b"\r\n") {
            after += 1;
        }
        let lines = self.counts_before(after).lines - self.counts_before(unread.start).lines;
        consume_lines(reader, after - unread.start, lines);
    }

    /// What lies before `at` in the reader's buffer.
    fn counts_before(&self, at: usize) -> Counts {
        let offset = at - self.source.start;
        let Record { kept, line_ends, before } = self.records[offset / SPAN];
        let earlier = first_bits(offset % SPAN);
        Counts {
            copied: before.copied + (kept & earlier).count_ones() as usize,
            lines: before.lines + (line_ends & earlier).count_ones() as usize,
        }
    }

    /// Kept out of line, since the parser asks for the copy after each row.
    #[inline(never)]
    fn renew(&mut self, isa: Isa, buffer: &[u8], source: Range<usize>) {
        self.source = source;
        self.end = on_vectors!(isa, |simd| self.copy(simd, buffer)).unwrap_or(MARGIN);
    }

    /// Returns the end of the copy.
    #[inline(always)]
    fn copy<S: Simd>(&mut self, simd: S, buffer: &[u8]) -> usize {
        let Squeezed { text: out, records, source, .. } = self;
        let out = &mut out[..];
        let Range { start, end } = *source;
        let [mut digit_carry, mut content_carry, mut cr_carry, mut gap_carry] =
            [Carry::default(); 4];
        let mut before = Counts { copied: MARGIN, lines: 0 };
        records.clear();
        // One span more than the text needs, so that its end has a record too.
        for at in (start..end + 1).step_by(SPAN) {
            let span = Span::load(simd, &buffer[at..]);
            let (gaps, digits) = (gaps(span), span.is_digit().to_bitmask());
            let (lf, cr) = (span.find(b'\n'), span.find(b'\r'));

            let content = !(gaps | lf | cr);
            let after_digit = digit_carry.after(digits);
            let after_content = content_carry.after(content);
            let past_gap = gap_carry.skip(after_content, gaps);
            let kept = (content | after_digit | past_gap) & first_bits(end - at);
            let line_ends = cr_carry.line_ends(lf, cr);
            records.push(Record { kept, line_ends, before });

            let span = span.simd_eq(b'\r').select(Span::splat(simd, b'\n'), span);
            before.copied += pack(span, kept, &mut out[before.copied..]);
            before.lines += line_ends.count_ones() as usize;
        }
        before.copied
    }
}

#[inline(always)]
fn gaps<S: Simd>(span: Span<S>) -> u64 {
    const GAPS: ByteSet = ByteSet::of(&[b' ', SEPARATORS[0], SEPARATORS[1], SEPARATORS[2]]);
    span.is_in(GAPS).to_bitmask()
}

/// In a long spaced row, moves the cells that come next to `out`, for as long as
/// whole spans hold only cells and gaps and there is room. Returns their number.
pub fn take_spaced_cells(
    reader: &mut Reader,
    isa: Isa,
    format: FieldFormat,
    out: &mut [u8],
) -> usize {
    if out.len() < PACK_ROOM {
        return 0;
    }
    let text = reader.unread();
    let (read, written) =
        on_vectors!(isa, |simd| spaced_cells(simd, format, text, out)).unwrap_or_default();
    reader.consume(read, read);
    written
}

/// Returns the bytes of text up to and with the last cell, and the number of cells.
#[inline(always)]
fn spaced_cells<S: Simd>(
    simd: S,
    format: FieldFormat,
    text: &[u8],
    out: &mut [u8],
) -> (usize, usize) {
    let (mut read, mut written) = (0, 0);
    for (index, span) in text.chunks_exact(SPAN).enumerate() {
        let span = Span::load(simd, span);
        let cells = span.find(format.mine) | span.find(format.safe);
        if cells == 0 || cells | gaps(span) != u64::MAX || out.len() - written < PACK_ROOM {
            break;
        }
        written += pack(span, cells, &mut out[written..]);
        read = (index + 1) * SPAN - cells.leading_zeros() as usize;
    }
    (read, written)
}
