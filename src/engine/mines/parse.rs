//! The tolerant path: one header or row in any accepted spelling, or the fault in it.

use super::format::FieldFormat;
use super::squeeze;
use crate::engine::lexer::{END, Lexer};
use crate::engine::simd::Isa;
use crate::engine::stop::Stop;

/// What an editor makes of `...`.
const ELLIPSIS: char = '\u{2026}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumber,
    OneNumber,
    ZeroSide { rows: u64, columns: u64 },
    TooManyRows,
    TooManyColumns { rows: u64, limit: usize },
    NotACell { format: FieldFormat, row: u64, header: Header },
    ShortRow { cells: usize, columns: usize },
    LongRow { columns: usize },
    CutOff { row: u64, header: Header },
    AfterTheField,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub rows: u64,
    pub columns: usize,
    /// Cells follow on the header's line, so a gap may end a row.
    pub is_pasted: bool,
}

/// Reads a header, or `None` for the terminator.
pub fn header(lexer: &mut Lexer, widest: usize) -> Result<Option<Header>, Stop<Fault>> {
    let start = lexer.reader.place;
    let rows = number(lexer, u64::MAX, Fault::TooManyRows)?;
    lexer.skip_gap()?;
    if lexer.at_line_end()? {
        return Err(Stop::Malformed(start, Fault::OneNumber));
    }
    let columns = number(lexer, widest as u64, Fault::TooManyColumns { rows, limit: widest })?;
    if rows == 0 && columns == 0 {
        return Ok(None);
    }
    if !lexer.skip_gap()? && !lexer.at_line_end()? {
        return lexer.fault(Fault::NotANumber);
    }
    if rows == 0 || columns == 0 {
        return Err(Stop::Malformed(start, Fault::ZeroSide { rows, columns }));
    }
    Ok(Some(Header { rows, columns: columns as usize, is_pasted: !lexer.at_line_end()? }))
}

fn number(lexer: &mut Lexer, limit: u64, too_large: Fault) -> Result<u64, Stop<Fault>> {
    let start = lexer.reader.place;
    let mut value: u64 = 0;
    let mut has_digits = false;
    while let Some(digit) = lexer.peek()?.to_digit(10) {
        match value.checked_mul(10).and_then(|tens| tens.checked_add(u64::from(digit))) {
            Some(larger) if larger <= limit => value = larger,
            _ => return Err(Stop::Malformed(start, too_large)),
        }
        lexer.bump()?;
        has_digits = true;
    }
    if !has_digits { lexer.fault(Fault::NotANumber) } else { Ok(value) }
}

/// Reads into `cells` the row that has `row` rows before it.
pub fn row(
    lexer: &mut Lexer,
    isa: Isa,
    format: FieldFormat,
    header: Header,
    row: u64,
    cells: &mut [u8],
) -> Result<(), Stop<Fault>> {
    let is_cell = |byte: u8| format.is_cell(byte);
    let columns = cells.len();
    let line = lexer.reader.place.line;
    let at_line_start = lexer.reader.place.column == 1;
    lexer.skip_blanks()?;
    let starts_line = at_line_start || lexer.reader.place.line > line;
    let (mut filled, mut spaced) = (0, false);
    loop {
        if spaced {
            filled += squeeze::cells(&mut lexer.reader, isa, format, &mut cells[filled..]);
        }
        filled += lexer.take_into(&mut cells[filled..], is_cell);
        let end_of_run = lexer.reader.place;
        // A pasted row is finished at the start of its gap, so it must not wait for the end of it.
        if filled == columns && header.is_pasted && !spaced && lexer.eat_gap()? {
            return Ok(());
        }
        let gap = lexer.skip_gap()?;
        if filled == columns && lexer.at_line_end()? {
            lexer.eat_line_end()?;
            return Ok(());
        }
        if lexer.peek()? == END {
            return lexer.fault(Fault::CutOff { row, header });
        }
        if lexer.at_line_end()? || (gap && !starts_line) {
            return Err(Stop::Malformed(end_of_run, Fault::ShortRow { cells: filled, columns }));
        }
        spaced |= gap;

        let (cell, width) = match lexer.peek()? {
            ELLIPSIS if format.safe == b'.' => (format.safe, 3),
            next if next.is_ascii() && is_cell(next as u8) => (next as u8, 1),
            _ => return lexer.fault(Fault::NotACell { format, row, header }),
        };
        if filled + width > columns {
            return lexer.fault(Fault::LongRow { columns });
        }
        lexer.bump()?;
        cells[filled..filled + width].fill(cell);
        filled += width;
    }
}

/// Holds a one-field input to its one field. A terminator does no harm, so it may follow.
pub fn nothing_more(lexer: &mut Lexer) -> Result<(), Stop<Fault>> {
    if !lexer.skip_blanks()? {
        return Ok(());
    }
    let start = lexer.reader.place;
    match header(lexer, 0) {
        Ok(None) => Ok(()),
        Err(Stop::Io(broken)) => Err(Stop::Io(broken)),
        _ => Err(Stop::Malformed(start, Fault::AfterTheField)),
    }
}
