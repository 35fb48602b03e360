//! Finds items by the class of each byte, a span at a time. So gaps, quotes, comments, empty lines
//! and line ends may vary from line to line.
//!
//! Each rule marks the bytes that break it, the *flaws*. The lines before the first flaw are taken.

use super::found::{BATCH, Edges, Found, MAX_PAIRS};
use crate::fast::lines::{count_lines, next_line};
use crate::fast::simd::bits::{Carry, SPAN};
use crate::fast::simd::packing::list;
use crate::fast::simd::vector::*;
use crate::solve::bulls::layout::Shape;
use crate::solve::text::spelling::{END, SEPARATORS};

const ROW_FILLER: ByteSet = ByteSet::of(&[b' ', b'=', SEPARATORS[0], SEPARATORS[1], SEPARATORS[2]]);
/// Here a separator would mark an empty cell.
const COLUMN_FILLER: ByteSet = ByteSet::of(b" =");

/// Lists the edges of the items at the start of `text[..length]`.
#[inline(always)]
pub fn find<S: Simd>(
    simd: S,
    text: &[u8],
    length: usize,
    shape: Shape,
    edges: &mut [Edges; MAX_PAIRS],
) -> Found {
    // Most files have no marks, and the scan is a fifth quicker without their rules.
    let mut scan = Scan::of::<S, false>(simd, text, length, shape, edges);
    if scan.flawless < scan.end.min(length) {
        scan = Scan::of::<S, true>(simd, text, length, shape, edges);
    }
    let Some(line_end) = memchr::memrchr2(b'\n', b'\r', &text[..scan.flawless.min(length)]) else {
        return Found::default();
    };
    let whole = edges[..scan.edges / 4].partition_point(|edges| edges[3] as usize <= line_end);
    let pairs = &edges[..whole];
    let mut guess_ends = pairs.iter().rev().map(|edges| edges[3] as usize);
    let Some(guess_end) = guess_ends.next() else { return Found::default() };
    let after = |at: usize| next_line(&text[..length], at).expect("its line is whole");
    Found {
        pairs: pairs.len(),
        bytes: after(guess_end),
        // Of the line ends that were counted after the last guess, the first is its own.
        lines: scan.lines - count_lines(&text[guess_end..scan.end]) + 1,
        last: guess_ends.next().map_or(0, after),
    }
}

#[derive(Default)]
struct Scan {
    /// Where the last span ends.
    end: usize,
    /// The length of the text before the first flaw.
    flawless: usize,
    edges: usize,
    lines: usize,
}

impl Scan {
    /// Goes on until a flaw, or until a batch is listed. *Marks* are quotes and comments, which are
    /// flaws unless the text `HAS_MARKS`.
    #[inline(always)]
    fn of<S: Simd, const HAS_MARKS: bool>(
        simd: S,
        text: &[u8],
        length: usize,
        shape: Shape,
        edges: &mut [Edges; MAX_PAIRS],
    ) -> Scan {
        let (mut scan, edges) = (Scan::default(), edges.as_flattened_mut());
        let [mut digit_carry, mut cr_carry] = [Carry::default(); 2];
        let mut order = Order::new();
        let mut quotes = Quotes::default();
        let mut comments = Comments::new();
        for span in text[..length.next_multiple_of(SPAN)].as_chunks::<SPAN>().0 {
            if scan.edges >= 4 * BATCH {
                break;
            }
            let (at, span) = (scan.end, Span::load(simd, span));
            scan.end += SPAN;
            let mut digits = span.is_digit().to_bitmask();
            let is_inside_item = digits == u64::MAX && digit_carry.0 == 1;
            // Where items are shorter, the CPU would guess this branch wrongly too often.
            let are_long = scan.edges * SPAN < at;
            if is_inside_item & are_long {
                continue;
            }
            let lf = span.find(b'\n');
            let cr = span.find(b'\r');
            let filler = match shape {
                Shape::Rows => span.is_in(ROW_FILLER),
                Shape::Column => span.is_in(COLUMN_FILLER),
            };
            let mut blanks = lf | cr | filler.to_bitmask();
            let (mut ignored, mut flaws) = (0, 0);
            if HAS_MARKS {
                (ignored, flaws) = comments.find(span, lf | cr);
                digits &= !ignored;
                blanks |= ignored & !span.find(END as u8);
            }
            let after_digit = digit_carry.after(digits);
            let mut strays = !(digits | blanks);
            if HAS_MARKS {
                let single = span.find(b'\'') & !ignored;
                let all = single | span.find(b'"') & !ignored;
                strays = (strays & !all) | quotes.flaws(all, single, digits, after_digit, blanks);
            }
            flaws |= strays | order.flaws(shape, digits, after_digit, lf | cr);

            scan.lines += cr_carry.line_ends(lf, cr).count_ones() as usize;
            let new_edges = digits ^ after_digit;
            // At most three edges to a span so far.
            let is_sparse = scan.edges * SPAN <= 3 * scan.end;
            let room = edges[scan.edges..].first_chunk_mut().expect("there is room for a span");
            list(simd, new_edges, is_sparse, at as u32, room);
            scan.edges += new_edges.count_ones() as usize;
            if flaws != 0 {
                scan.flawless = at + flaws.trailing_zeros() as usize;
                return scan;
            }
        }
        Scan { flawless: scan.end, ..scan }
    }
}

/// In a column every item is the first on its line. In rows, first and other items alternate.
///
/// ```text
/// text     12_21/34_43/5_6_7/
/// starts   1..1..1..1..1.1.1.
/// firsts   1.....1.....1.....    the first digit after each line end
/// inside   111...111...11..1.    the others minus the firsts, as numbers
/// flaws    ................1.    a start that is inside but not first, or the reverse
/// ```
struct Order {
    line: Carry,
    inside: Carry,
}

impl Order {
    fn new() -> Order {
        // The text starts a line.
        Order { line: Carry(1), inside: Carry(0) }
    }

    #[inline(always)]
    fn flaws(&mut self, shape: Shape, digits: u64, after_digit: u64, line_ends: u64) -> u64 {
        let starts = digits & !after_digit;
        let firsts = self.line.skip(line_ends, !digits);
        match shape {
            Shape::Column => starts ^ firsts,
            Shape::Rows => (starts & self.inside.between(firsts, starts ^ firsts)) ^ firsts,
        }
    }
}

/// A quote after a digit closes an item, and any other opens one.
///
/// ```text
/// text     "12",'21",3"/
/// opening  1....1.......
/// closing  ...1....1..1.
/// due      ...1....1....    where the digits after an opening quote end
/// flaws    ........1..1.    one of the other kind, and one that is not due
/// ```
#[derive(Default)]
struct Quotes {
    opening: Carry,
    single: Carry,
    closing: Carry,
    item: Carry,
    single_item: Carry,
}

impl Quotes {
    #[inline(always)]
    fn flaws(&mut self, all: u64, single: u64, digits: u64, after_digit: u64, blanks: u64) -> u64 {
        let closing = all & after_digit;
        let opened = self.opening.after(all & !after_digit);
        let due = self.item.skip(opened & digits, digits);
        let single_due = self.single_item.skip(self.single.after(single) & digits, digits);
        let is_empty = opened & !digits;
        let runs_on = self.closing.after(closing) & !blanks;
        is_empty | runs_on | (due ^ closing) | (single_due ^ (single & closing))
    }
}

/// Lines that start with `#`. It is a flaw if no space or line end follows those marks.
struct Comments {
    line: Carry,
    marks: Carry,
    inside: Carry,
}

impl Comments {
    fn new() -> Comments {
        Comments { line: Carry(1), marks: Carry(0), inside: Carry(0) }
    }

    /// Their bytes without the line ends, and the flaws.
    #[inline(always)]
    fn find<S: Simd>(&mut self, span: Span<S>, line_ends: u64) -> (u64, u64) {
        let marks = span.find(b'#');
        let ends = line_ends | span.find(b' ');
        let starts = self.line.after(line_ends) & marks;
        // A span full of marks may go on past the parser's lookahead.
        let flaws = (self.marks.skip(starts, marks) & !ends) | u64::from(marks == u64::MAX);
        (self.inside.cover(starts, !line_ends), flaws)
    }
}
