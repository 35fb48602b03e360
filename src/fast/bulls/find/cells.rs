//! Finds the items of CSV with other columns, a cell at a time.

use super::found::{BATCH, Edges, Found};
use crate::fast::lines::skip_ignored_lines;
use crate::fast::simd::bits::first_where;
use crate::fast::simd::vector::*;
use crate::solve::bulls::layout::Columns;
use crate::solve::text::spelling::{END, is_quote, meaning};

/// Lists the edges of the items in the rows at the start of `text[..length]`.
#[inline(always)]
pub fn find<S: Simd>(
    simd: S,
    text: &[u8],
    length: usize,
    columns: Columns,
    edges: &mut [Edges],
) -> Found {
    let mut found = Found::default();
    for edges in &mut edges[..BATCH] {
        let (at, lines) = skip_ignored_lines(&text[..length], found.bytes);
        let mut row = RowReader { simd, text, length, at, lines };
        if row.read(columns, edges).is_none() {
            break;
        }
        found.push(row.at, row.lines);
    }
    found
}

/// Each step returns `None` if the parser must see this row.
struct RowReader<'a, S> {
    simd: S,
    text: &'a [u8],
    length: usize,
    at: usize,
    lines: usize,
}

impl<S: Simd> RowReader<'_, S> {
    /// Passes a row with its line end.
    #[inline(always)]
    fn read(&mut self, columns: Columns, edges: &mut Edges) -> Option<()> {
        if may_be_comment(&self.text[self.at..self.length]) {
            return None;
        }
        let start = self.at;
        let [secret, guess] = columns.ours;
        let (first, second) = (secret.min(guess), secret.max(guess));
        for column in 0..columns.count {
            if column == first {
                [edges[0], edges[1]] = self.item()?;
            } else if column == second {
                [edges[2], edges[3]] = self.item()?;
            } else {
                self.other_cell(columns.separator)?;
            }
            if !self.eat(columns.separator) {
                let is_short = column + 1 < columns.count;
                if is_short
                    && (column < second || may_have_other_pair(&self.text[start..self.at], columns))
                {
                    return None;
                }
                return self.eat_line_end().then_some(());
            }
        }
        None
    }

    /// Passes digits with any quotes and spaces, and returns their edges.
    #[inline(always)]
    fn item(&mut self) -> Option<[u32; 2]> {
        self.spaces()?;
        let quote = self.text[self.at];
        let is_quoted = is_quote(quote.into());
        let start = self.at + usize::from(is_quoted);
        let end = first_where!(self.simd, self.text, start, self.length, |text| !text.is_digit())?;
        if end == start || (is_quoted & (self.text[end] != quote)) {
            return None;
        }
        self.at = end + usize::from(is_quoted);
        self.spaces()?;
        Some([start as u32, end as u32])
    }

    #[inline(always)]
    fn spaces(&mut self) -> Option<()> {
        let RowReader { simd, text, length, at, .. } = *self;
        if text[at] == b' ' {
            self.at = first_where!(simd, text, at, length, |text| !text.simd_eq(b' '))?;
        }
        Some(())
    }

    /// Passes a cell that is wholly in quotes, or else up to any quote in it.
    #[inline(always)]
    fn other_cell(&mut self, separator: u8) -> Option<()> {
        let RowReader { simd, text, length, .. } = *self;
        if !self.eat(b'"') {
            self.at = first_where!(simd, text, self.at, length, |text| {
                is_special::<S>(text) | text.simd_eq(separator)
            })?;
            return Some(());
        }
        loop {
            self.at = first_where!(simd, text, self.at, length, |text| is_special::<S>(text))?;
            if self.eat(b'"') {
                // Two quotes stand for one.
                if !self.eat(b'"') {
                    return Some(());
                }
            } else if !self.eat_line_end() {
                return None;
            }
        }
    }

    #[inline(always)]
    fn eat_line_end(&mut self) -> bool {
        let is_next = self.eat(b'\r') | self.eat(b'\n');
        self.lines += usize::from(is_next);
        is_next
    }

    #[inline(always)]
    fn eat(&mut self, byte: u8) -> bool {
        if self.text[..self.length].get(self.at) == Some(&byte) {
            self.at += 1;
            return true;
        }
        false
    }
}

#[inline(always)]
fn is_special<S: Simd>(text: S::u8s) -> S::mask8s {
    text.is_in(const { ByteSet::of(b"\"\n\r") }) | text.simd_eq(END as u8)
}

/// It may see a pair where the parser sees none. Full-width digits start with the byte 0xef.
fn may_have_other_pair(row: &[u8], columns: Columns) -> bool {
    let mut before = 0;
    for (column, cell) in row.split(|&byte| byte == columns.separator).enumerate() {
        let digits = cell.iter().filter(|byte| byte.is_ascii_digit()).count();
        if columns.is_other_pair(column, before, digits) {
            return true;
        }
        before = digits;
    }
    row.contains(&0xef)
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
