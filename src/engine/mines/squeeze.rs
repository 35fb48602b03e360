//! Makes a clean copy of padded text for the fast path, and finds the way back from it.

use super::format::FieldFormat;
use crate::engine::lexer::SEPARATORS;
use crate::engine::limits::{INPUT, MARGIN};
use crate::engine::reader::Reader;
use crate::engine::simd::bits::{Carry, SPAN, below, bits_where};
use crate::engine::simd::{Isa, Job, Vector, word};
use std::ops::Range;

/// For each span: the bits of the bytes kept and of the line ends, and the counts of both before it.
const RECORD: usize = 24;

/// The unread text without its padding. It is made at most once for each read.
///
/// Gaps are dropped but for one after a digit, and a run of line ends becomes one LF. For `pasted`
/// fields, whose rows may share a line, each run of blanks becomes one LF.
pub struct Squeezed<'a> {
    pub text: &'a mut [u8],
    records: &'a mut [u8],
    pasted: bool,
    /// The read that this is a copy of, and the range of the reader's buffer.
    fills: u64,
    source: Range<usize>,
    /// The copy is `text[MARGIN..end]`.
    end: usize,
}

impl<'a> Squeezed<'a> {
    pub fn new(room: &'a mut [u8], pasted: bool) -> Squeezed<'a> {
        let (text, records) = room.split_at_mut(INPUT);
        Squeezed { text, records, pasted, fills: u64::MAX, source: 0..0, end: MARGIN }
    }

    /// The range of `text` that the reader has not consumed.
    pub fn unread(&mut self, reader: &mut Reader, isa: Isa) -> Range<usize> {
        let fills = reader.fills;
        let (buffer, unread) = reader.padded();
        if self.fills != fills {
            (self.fills, self.source) = (fills, unread.clone());
            self.end = isa.run(Squeeze(self, buffer)).unwrap_or(MARGIN);
        }
        if self.end == MARGIN {
            return MARGIN..MARGIN;
        }
        self.counts(unread.start).0..self.end
    }

    fn record(&self, span: usize) -> (u64, u64, usize, usize) {
        let record = &self.records[span * RECORD..];
        let counts = word(&record[16..]);
        (word(record), word(&record[8..]), counts as u32 as usize, (counts >> 32) as usize)
    }

    /// Where `at` in the reader's buffer lies in `text`, and how many line ends start before it.
    fn counts(&self, at: usize) -> (usize, usize) {
        let offset = at - self.source.start;
        let ((kept, ends, written, lines), before) =
            (self.record(offset / SPAN), below(offset % SPAN));
        (
            written + (kept & before).count_ones() as usize,
            lines + (ends & before).count_ones() as usize,
        )
    }

    /// Consumes the reader's text up to the byte that `text[last]` is the copy of.
    pub fn consume(&self, reader: &mut Reader, last: usize) {
        let (buffer, unread) = reader.padded();
        let (mut short, mut end) = (unread.start, unread.end);
        while end - short > 1 {
            let middle = (short + end) / 2;
            *(if self.counts(middle).0 > last { &mut end } else { &mut short }) = middle;
        }
        end += usize::from(buffer[short..unread.end].starts_with(b"\r\n"));
        reader
            .consume_in_bulk(end - unread.start, self.counts(end).1 - self.counts(unread.start).1);
    }
}

#[inline(always)]
fn is_gap<V: Vector>(text: V) -> V {
    text.is_one_of([b' ', SEPARATORS[0], SEPARATORS[1], SEPARATORS[2]])
}

struct Squeeze<'a, 'b>(&'a mut Squeezed<'b>, &'a [u8]);

impl Job for Squeeze<'_, '_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> usize {
        let Squeeze(Squeezed { text: out, records, pasted, source, .. }, buffer) = self;
        let [mut after_digit, mut after_cell, mut after_cr, mut past_gap] = [Carry::default(); 4];
        let (mut written, mut lines) = (MARGIN, 0);
        // One span more than the text needs, so that its end has a record too.
        for (at, record) in
            (source.start..source.end + 1).step_by(SPAN).zip(records.chunks_exact_mut(RECORD))
        {
            let span = &buffer[at..at + SPAN];
            let gaps = bits_where!(cpu, span, |text| is_gap(text));
            let digits = bits_where!(cpu, span, |text| text.is_digit());
            let (lf, cr) = (
                bits_where!(cpu, span, |text| text.is(b'\n')),
                bits_where!(cpu, span, |text| text.is(b'\r')),
            );
            let (marks, ends) = (!(gaps | lf | cr), cr | (lf & !after_cr.after(cr)));
            let (after_digit, after_cell) =
                (after_digit.after(digits), after_cell.after(marks & !digits));
            let (any_blank, first_end) = if *pasted {
                (after_digit | after_cell, after_digit)
            } else {
                (after_digit, after_digit | after_cell)
            };
            let kept =
                (marks | any_blank | first_end & !gaps | past_gap.past(first_end & gaps, gaps))
                    & below(source.end - at);
            record[..8].copy_from_slice(&kept.to_le_bytes());
            record[8..16].copy_from_slice(&ends.to_le_bytes());
            record[16..].copy_from_slice(&(written as u64 | lines << 32).to_le_bytes());

            let mut clean = [0; SPAN];
            for part in (0..SPAN).step_by(V::LANES) {
                let (text, line_feed) = (cpu.load(&span[part..]), cpu.splat(b'\n'));
                let (is_end, is_gap) = (text.is(b'\n').or(text.is(b'\r')), is_gap(text));
                let text = if *pasted {
                    // A header that ends its line is not pasted; the NUL makes it unreadable here.
                    let ends_header = is_end.and(cpu.load(&buffer[at + part - 1..]).is_digit());
                    ends_header.select(cpu.splat(0), is_end.or(is_gap).select(line_feed, text))
                } else {
                    text.xor(text.is(b'\r').and(cpu.splat(b'\r' ^ b'\n')))
                };
                text.store(&mut clean[part..]);
            }
            written += pack(cpu, &clean, kept, &mut out[written..]);
            lines += u64::from(ends.count_ones());
        }
        written
    }
}

/// For each eight bits, the places of those that are set.
static ORDERS: [u64; 256] = {
    let mut orders = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        orders[bits] = orders[bits & (bits - 1)] << 8 | bits.trailing_zeros() as u64;
        bits += 1;
    }
    orders
};

/// Copies the `kept` bytes of `span` to the start of `out`, and returns their number.
#[inline(always)]
fn pack<V: Vector>(cpu: V, span: &[u8], kept: u64, out: &mut [u8]) -> usize {
    let (span, out) = (&span[..SPAN], &mut out[..SPAN + 8]);
    let mut written = 0;
    for (index, bits) in IntoIterator::into_iter(kept.to_le_bytes()).enumerate() {
        let packed = cpu.shuffle_word(word(&span[8 * index..]), ORDERS[usize::from(bits)]);
        out[written % SPAN..][..8].copy_from_slice(&packed.to_le_bytes());
        written += bits.count_ones() as usize;
    }
    written
}

/// Moves the cells that come next to `out` and skips the gaps between them, for as long as whole
/// spans hold nothing else and there is room. Returns their number.
pub fn cells(reader: &mut Reader, isa: Isa, format: FieldFormat, out: &mut [u8]) -> usize {
    if out.len() < SPAN + 8 {
        return 0;
    }
    let (read, written) = isa.run(Cells(format, reader.unread(), out)).unwrap_or_default();
    reader.consume_in_bulk(read, 0);
    written
}

struct Cells<'a>(FieldFormat, &'a [u8], &'a mut [u8]);

impl Job for Cells<'_> {
    /// Bytes up to the last cell, and cells.
    type Output = (usize, usize);

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> (usize, usize) {
        let Cells(format, text, out) = self;
        let (mut read, mut written) = (0, 0);
        for (index, span) in text.chunks_exact(SPAN).enumerate() {
            let cells =
                bits_where!(cpu, span, |text| text.is(format.mine).or(text.is(format.safe)));
            if cells == 0
                || cells | bits_where!(cpu, span, |text| is_gap(text)) != u64::MAX
                || out.len() - written < SPAN + 8
            {
                break;
            }
            written += pack(cpu, span, cells, &mut out[written..]);
            read = (index + 1) * SPAN - cells.leading_zeros() as usize;
        }
        (read, written)
    }
}
