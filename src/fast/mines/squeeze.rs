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
use crate::fast::simd::bits::{Carry, PLACES, SPAN, bits_where, first_bits};
use crate::fast::simd::{Isa, Job, Vector, word};
use crate::solve::limits::{INPUT, MARGIN};
use crate::solve::mines::FieldFormat;
use crate::solve::reader::Reader;
use crate::solve::text::spelling::SEPARATORS;
use std::ops::Range;

/// Bytes that `pack` may overwrite.
const PACK_ROOM: usize = SPAN + 8;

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
            self.source = unread.clone();
            self.end = isa.run(Squeeze { squeezed: self, buffer }).unwrap_or(MARGIN);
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
}

struct Squeeze<'a> {
    squeezed: &'a mut Squeezed,
    buffer: &'a [u8],
}

impl Job for Squeeze<'_> {
    /// The end of the copy.
    type Output = usize;
    const GAINS_FROM_AVX512: bool = false;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> usize {
        let Squeezed { text: out, records, source, .. } = self.squeezed;
        let out = &mut out[..];
        let Range { start, end } = *source;
        let [mut digit_carry, mut content_carry, mut cr_carry, mut gap_carry] =
            [Carry::default(); 4];
        let mut before = Counts { copied: MARGIN, lines: 0 };
        records.clear();
        // One span more than the text needs, so that its end has a record too.
        for at in (start..end + 1).step_by(SPAN) {
            let span = &self.buffer[at..at + SPAN];
            let gaps = bits_where!(cpu, span, |text| is_gap(text));
            let digits = bits_where!(cpu, span, |text| text.is_digit());
            let lf = bits_where!(cpu, span, |text| text.is(b'\n'));
            let cr = bits_where!(cpu, span, |text| text.is(b'\r'));

            let content = !(gaps | lf | cr);
            let after_digit = digit_carry.after(digits);
            let after_content = content_carry.after(content);
            let past_gap = gap_carry.skip(after_content, gaps);
            let kept = (content | after_digit | past_gap) & first_bits(end - at);
            let line_ends = cr | (lf & !cr_carry.after(cr));
            records.push(Record { kept, line_ends, before });

            let span = with_lf_for_cr(cpu, span);
            before.copied += pack(cpu, &span, kept, &mut out[before.copied..]);
            before.lines += line_ends.count_ones() as usize;
        }
        before.copied
    }
}

#[inline(always)]
fn is_gap<V: Vector>(text: V) -> V {
    text.is_one_of([b' ', SEPARATORS[0], SEPARATORS[1], SEPARATORS[2]])
}

#[inline(always)]
fn with_lf_for_cr<V: Vector>(cpu: V, span: &[u8]) -> [u8; SPAN] {
    let mut changed = [0; SPAN];
    for part in (0..SPAN).step_by(V::LANES) {
        let text = cpu.load(&span[part..]);
        let flips = text.is(b'\r').and(cpu.splat(b'\r' ^ b'\n'));
        text.xor(flips).store(&mut changed[part..]);
    }
    changed
}

/// Copies the `kept` bytes of `span` to the start of `out`, and returns their number.
#[inline(always)]
fn pack<V: Vector>(cpu: V, span: &[u8], kept: u64, out: &mut [u8]) -> usize {
    let (span, out) = (&span[..SPAN], &mut out[..PACK_ROOM]);
    let mut written = 0;
    for (index, bits) in kept.to_le_bytes().into_iter().enumerate() {
        let packed = cpu.shuffle_word(word(&span[8 * index..]), PLACES[usize::from(bits)]);
        // The remainder changes nothing, but spares a bounds check.
        out[written % SPAN..][..8].copy_from_slice(&packed.to_le_bytes());
        written += bits.count_ones() as usize;
    }
    written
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
    let moved = isa.run(SpacedCells { format, text: reader.unread(), out }).unwrap_or_default();
    reader.consume(moved.read, moved.read);
    moved.written
}

#[derive(Default)]
struct Moved {
    /// Bytes of text, up to and including the last cell.
    read: usize,
    written: usize,
}

struct SpacedCells<'a> {
    format: FieldFormat,
    text: &'a [u8],
    out: &'a mut [u8],
}

impl Job for SpacedCells<'_> {
    type Output = Moved;
    const GAINS_FROM_AVX512: bool = false;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> Moved {
        let SpacedCells { format: FieldFormat { mine, safe, .. }, text, out } = self;
        let (mut read, mut written) = (0, 0);
        for (index, span) in text.chunks_exact(SPAN).enumerate() {
            let cells = bits_where!(cpu, span, |text| text.is(mine).or(text.is(safe)));
            let gaps = bits_where!(cpu, span, |text| is_gap(text));
            let others = !(cells | gaps);
            if cells == 0 || others != 0 || out.len() - written < PACK_ROOM {
                break;
            }
            written += pack(cpu, span, cells, &mut out[written..]);
            read = (index + 1) * SPAN - cells.leading_zeros() as usize;
        }
        Moved { read, written }
    }
}
