//! One header or row in any accepted spelling, or the fault in it.

use super::format::FieldFormat;
use super::shortcuts::FieldShortcuts;
use crate::solve::errors::{Error, Fault, NO_COUNT};
use crate::solve::limits::LOOKAHEAD;
use crate::solve::text::labels::{Rest, Word, is_filler, line_start, word_at};
use crate::solve::text::lexer::Lexer;
use crate::solve::text::spelling::{END, is_gap, is_line_end};
use crate::solve::text::titles::{Titles, skip_comments_and_empty_lines};

#[derive(Clone, Copy)]
pub struct Header {
    pub rows: u64,
    pub columns: usize,
    /// Cells follow on the header's line, as in `2 2 *. ..`, so a gap may end a row.
    pub is_pasted: bool,
}

/// Skips what stands above the first header, and any `Input:` before it.
pub fn titles(lexer: &mut Lexer, titles: &mut Titles, format: FieldFormat) -> Result<(), Error> {
    loop {
        skip_comments_and_empty_lines(lexer, |lexer| lexer.peek() == '#' && !is_row(lexer, format));
        let (_, first) = lexer.ahead_past(0, is_filler);
        let start = line_start(lexer, 0);
        if matches!(word_at(lexer, first), Some((Word::Input, _))) && start.rest == Rest::Data {
            lexer.reader.consume_text(start.end);
            return Ok(());
        }
        let is_row = is_row(lexer, format);
        match titles.find(lexer, Fault::NotANumber, is_row)? {
            Some(_) => titles.skip(lexer, Fault::NotANumber)?,
            None => return Ok(()),
        }
    }
}

/// Where the caller has chosen `#` as a cell, a row may start as a comment does.
fn is_row(lexer: &mut Lexer, format: FieldFormat) -> bool {
    let (next, offset) = lexer.ahead_past(0, |next| is_gap(next) || format.cells(next).is_some());
    is_line_end(next) || offset > LOOKAHEAD
}

/// Reads a header, or `None` for the terminator, `0 0`.
pub fn header(lexer: &mut Lexer, widest: usize, is_first: bool) -> Result<Option<Header>, Error> {
    let start = lexer.place();
    let rows = number(lexer, u64::MAX, Fault::TooManyRows)?;
    lexer.skip(is_gap);
    if lexer.at_line_end() {
        let error = Error::at(start, Fault::OneNumber);
        return Err(if is_first { error.with_note(NO_COUNT) } else { error });
    }
    let columns = number(lexer, widest as u64, Fault::TooManyColumns { rows, limit: widest })?;
    if rows == 0 && columns == 0 {
        return Ok(None);
    }
    if !lexer.skip(is_gap) && !lexer.at_line_end() {
        return Err(lexer.error(Fault::NotANumber));
    }
    if rows == 0 || columns == 0 {
        return Err(Error::at(start, Fault::ZeroSide { rows, columns }));
    }
    Ok(Some(Header { rows, columns: columns as usize, is_pasted: !lexer.at_line_end() }))
}

fn number(lexer: &mut Lexer, limit: u64, too_large: Fault) -> Result<u64, Error> {
    let start = lexer.place();
    if !lexer.peek().is_ascii_digit() {
        return Err(lexer.error(Fault::NotANumber));
    }
    let mut value: u64 = 0;
    while let Some(digit) = lexer.eat(|next| next.is_ascii_digit()) {
        let digit = u64::from(digit) - u64::from('0');
        match value.checked_mul(10).and_then(|tens| tens.checked_add(digit)) {
            Some(larger) if larger <= limit => value = larger,
            _ => return Err(Error::at(start, too_large)),
        }
    }
    Ok(value)
}

/// Reads row number `row`, from 1, into `cells`. A gap means one of two things:
///
/// ```text
/// * . .           a *spaced* row, alone on its line, has gaps between its cells
/// 2 3 *.. ...     a field that is *pasted* on its header's line has gaps between its rows
/// ```
pub fn row(
    lexer: &mut Lexer,
    shortcuts: &mut impl FieldShortcuts,
    format: FieldFormat,
    Header { rows, columns, is_pasted }: Header,
    row: u64,
    cells: &mut [u8],
) -> Result<(), Error> {
    let start = lexer.place();
    lexer.skip_blanks();
    // Only a row that starts its line may have gaps between its cells.
    let starts_line = start.column == 1 || lexer.place().line > start.line;
    let mut is_spaced = false;
    let mut filled = 0;
    loop {
        filled += shortcuts.cells(&mut lexer.reader, is_spaced, &mut cells[filled..]);
        let end_of_cells = lexer.place();
        // One character of the gap is enough, so that the row's hints need not wait for more input.
        if filled == columns && is_pasted && !is_spaced && lexer.eat(is_gap).is_some() {
            return Ok(());
        }
        let has_gap = lexer.skip(is_gap);
        let next = lexer.peek();
        if filled == columns && is_line_end(next) {
            lexer.eat_line_end();
            return Ok(());
        } else if next == END {
            return Err(lexer.error(Fault::CutOff { row, rows, columns }));
        } else if is_line_end(next) || (has_gap && !starts_line) {
            return Err(Error::at(end_of_cells, Fault::ShortRow { cells: filled, columns }));
        }
        is_spaced |= has_gap;

        let Some((cell, count)) = format.cells(next) else {
            let FieldFormat { mine, safe, .. } = format;
            return Err(lexer.error(Fault::NotACell { mine, safe, row, rows }));
        };
        if filled + count > columns {
            return Err(lexer.error(Fault::LongRow { columns }));
        }
        lexer.eat(|_| true);
        cells[filled..filled + count].fill(cell);
        filled += count;
    }
}

/// Checks that the input ends after the only field. As everywhere, `0 0` ends it too.
pub fn nothing_more(lexer: &mut Lexer) -> Result<(), Error> {
    let has_more = lexer.skip_blanks();
    let start = lexer.place();
    // With a limit of no columns, only `0 0` is read without a fault.
    if has_more && header(lexer, 0, false).is_err() {
        return Err(Error::at(start, Fault::AfterTheField));
    }
    Ok(())
}
