//! Finds the items of CSV with other columns. The ends of the cells are listed first, a span at a
//! time, so that no row has to wait for the search through the one before.

use super::found::{BATCH, Edges, Found};
use crate::fast::lines::{count_lines, past_line_end, skip_ignored_lines};
use crate::fast::simd::bits::{Carry, SPAN, first_where};
use crate::fast::simd::packing::list;
use crate::fast::simd::vector::*;
use crate::solve::bulls::cells::Cell;
use crate::solve::bulls::layout::Columns;
use crate::solve::text::spelling::{END, is_quote, meaning};
use std::ops::Range;

const MOST_CELLS: usize = 3 * BATCH;

/// Lists the edges of the items in the rows at the start of `text[..length]`.
#[inline(always)]
pub fn find<S: Simd>(
    simd: S,
    text: &[u8],
    length: usize,
    columns: Columns,
    edges: &mut [Edges],
) -> Found {
    let mut listed = [0; MOST_CELLS + SPAN];
    let Cells { mut ends, scanned, lines } =
        Cells::of(simd, text, length, columns.separator, &mut listed);
    let (mut found, mut end) = (Found::default(), 0);
    for edges in &mut edges[..BATCH] {
        let Some(start) = next_row(&text[..length], found.bytes) else { break };
        while ends.first().is_some_and(|&end| (end as usize) < start) {
            ends = &ends[1..];
        }
        let is_line_end = |&end: &u32| text[end as usize] != columns.separator;
        let Some(last) = ends.iter().position(is_line_end) else { break };
        let row = CsvRow { text, start, ends: &ends[..=last] };
        let Some(items) = row.items(simd, columns) else { break };
        *edges = items;
        end = ends[last] as usize;
        found.push(past_line_end(&text[..length], end), 0);
        ends = &ends[last + 1..];
    }
    if found.pairs > 0 {
        // Of the line ends that were counted from the last row's on, the first is its own.
        found.lines = lines - count_lines(&text[end..scanned]) + 1;
    }
    found
}

struct Cells<'a> {
    /// The separators and line ends that are outside quotes, up to the first flaw.
    ends: &'a [u32],
    /// Where the last span ends, and the line ends up to there.
    scanned: usize,
    lines: usize,
}

impl Cells<'_> {
    /// Quotes are taken to open and to close in turn. The parser splits in the same way, but for two
    /// flaws: text after the quotes, and a mark between *loose* ones, which do not start their cell.
    ///
    /// ```text
    /// text    "a,""b","c"d,5"e,f"/
    /// quoted  1111111.111...11111.
    /// loose   ..............11111.
    /// flaws   ...........1....1...
    /// ```
    #[inline(always)]
    fn of<'a, S: Simd>(
        simd: S,
        text: &[u8],
        length: usize,
        separator: u8,
        listed: &'a mut [u32; MOST_CELLS + SPAN],
    ) -> Cells<'a> {
        let mut count = 0;
        let mut scanned = 0;
        let mut lines = 0;
        // The length of the text before the first flaw.
        let mut flawless = length;
        let [mut inside, mut quoted_carry, mut loose_carry, mut cr_carry] = [Carry::default(); 4];
        let mut end_carry = Carry(1);
        while scanned < flawless && count < MOST_CELLS {
            let span = Span::load(simd, &text[scanned..]);
            let quotes = span.find(b'"');
            let lf = span.find(b'\n');
            let cr = span.find(b'\r');
            let marks = span.find(separator) | lf | cr;
            let quoted = inside.toggle(quotes) | quotes;
            let ends = marks & !quoted;
            let after_quoted = quoted_carry.after(quoted);
            let opening = quoted & !after_quoted;
            let loose = loose_carry.cover(opening & !end_carry.after(ends), quoted);
            let runs_on = after_quoted & !quoted & !ends;
            let flaws = runs_on | (loose & marks) | span.find(END as u8);
            if flaws != 0 {
                flawless = length.min(scanned + flaws.trailing_zeros() as usize);
            }
            let room = listed[count..].first_chunk_mut().expect("there is room for a span");
            list(simd, ends, false, scanned as u32, room);
            count += ends.count_ones() as usize;
            lines += cr_carry.line_ends(lf, cr).count_ones() as usize;
            scanned += SPAN;
        }
        let count = listed[..count].partition_point(|&end| (end as usize) < flawless);
        Cells { ends: &listed[..count], scanned, lines }
    }
}

/// Where the row starts, past any comments and empty lines at `at`. `None` leaves it to the parser.
#[inline(always)]
fn next_row(text: &[u8], at: usize) -> Option<usize> {
    if matches!(text.get(at)?, b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'"') {
        return Some(at);
    }
    let (start, _) = skip_ignored_lines(text, at);
    // A quote in a comment opens no cell.
    (!text[at..start].contains(&b'"') && !may_be_comment(&text[start..])).then_some(start)
}

/// Whether the row starts, after a `#` or none, with what could make it a comment in some spelling.
#[inline(always)]
fn may_be_comment(row: &[u8]) -> bool {
    let row = row.trim_ascii_start();
    let first = match row.strip_prefix(b"#").unwrap_or(row) {
        [ascii @ ..0x80, ..] => Some(char::from(*ascii)),
        row => {
            let chunk = row[..row.len().min(4)].utf8_chunks().next();
            chunk.and_then(|chunk| chunk.valid().chars().next())
        }
    };
    first.is_some_and(|first| matches!(meaning(first), None | Some(' ' | '#' | '\\')))
}

#[derive(Clone, Copy)]
struct CsvRow<'a> {
    text: &'a [u8],
    start: usize,
    /// Those of its cells.
    ends: &'a [u32],
}

impl CsvRow<'_> {
    /// `None` if the parser must see this row.
    #[inline(always)]
    fn items<S: Simd>(self, simd: S, columns: Columns) -> Option<Edges> {
        let [secret, guess] = columns.ours;
        let (first, second) = (secret.min(guess), secret.max(guess));
        if self.ends.len() <= second || self.ends.len() > columns.count {
            return None;
        }
        let ([a, b], [c, d]) = (self.item(simd, first)?, self.item(simd, second)?);
        if self.ends.len() < columns.count && self.has_other_pair(columns, (b - a) as usize) {
            return None;
        }
        Some([a, b, c, d])
    }

    #[inline(always)]
    fn cell(self, column: usize) -> Range<usize> {
        let start = if column == 0 { self.start } else { self.ends[column - 1] as usize + 1 };
        start..self.ends[column] as usize
    }

    /// The edges of the digits, if the cell holds only those, with any quotes and spaces.
    #[inline(always)]
    fn item<S: Simd>(self, simd: S, column: usize) -> Option<[u32; 2]> {
        let (text, Range { mut start, mut end }) = (self.text, self.cell(column));
        if text[start] == b' ' {
            start = first_where!(simd, text, start, end, |text| !text.simd_eq(b' '))?;
        }
        while end > start && text[end - 1] == b' ' {
            end -= 1;
        }
        if is_quote(text[start].into()) && text[end - 1] == text[start] {
            (start, end) = (start + 1, end - 1);
        }
        let has_other = first_where!(simd, text, start, end, |text| !text.is_digit()).is_some();
        (start < end && !has_other).then_some([start as u32, end as u32])
    }

    /// `length` is that of our items, unless the scorer refuses them.
    #[inline(always)]
    fn has_other_pair(self, columns: Columns, length: usize) -> bool {
        let mut before = 0;
        for column in 0..self.ends.len() {
            let digits = if columns.ours.contains(&column) {
                length
            } else {
                Cell::digits_in(&self.text[self.cell(column)], columns.separator.into())
            };
            if columns.is_other_pair(column, before, digits) {
                return true;
            }
            before = digits;
        }
        false
    }
}
