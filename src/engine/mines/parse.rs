//! The parser: one header or row in any accepted spelling, or the fault in it.

use super::format::FieldFormat;
use super::squeeze::take_spaced_cells;
use crate::engine::lexer::Lexer;
use crate::engine::simd::Isa;
use crate::engine::spelling::{self, END, is_gap};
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

/// Reads a header, or `None` for the terminator, `0 0`.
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
    if !lexer.peek()?.is_ascii_digit() {
        return lexer.fault(Fault::NotANumber);
    }
    let mut value: u64 = 0;
    while let Some(digit) = lexer.eat(|next| next.is_ascii_digit())? {
        let digit = u64::from(digit) - u64::from('0');
        match value.checked_mul(10).and_then(|tens| tens.checked_add(digit)) {
            Some(larger) if larger <= limit => value = larger,
            _ => return Err(Stop::Malformed(start, too_large)),
        }
    }
    Ok(value)
}

/// Reads row number `row`, from 0, into `cells`.
pub fn row(
    lexer: &mut Lexer,
    isa: Isa,
    format: FieldFormat,
    header: Header,
    row: u64,
    cells: &mut [u8],
) -> Result<(), Stop<Fault>> {
    let columns = cells.len();
    let start = lexer.reader.place;
    lexer.skip_blanks()?;
    // Only a row that starts its line may have gaps between its cells.
    let starts_line = start.column == 1 || lexer.reader.place.line > start.line;
    let mut filled = 0;
    // A gap has been seen between two cells.
    let mut is_spaced = false;
    loop {
        // Three quick ways to take buffered cells. Whatever stops them all is dealt with below.
        if is_spaced {
            filled += take_spaced_cells(&mut lexer.reader, isa, format, &mut cells[filled..]);
        }
        filled += lexer.reader.take_ascii(&mut cells[filled..], |byte| format.is_cell(byte));
        filled += take_other_cells(lexer, format, is_spaced, &mut cells[filled..]);
        let end_of_cells = lexer.reader.place;

        // A pasted row is finished at the start of its gap, so it must not wait for the end of it.
        let ends_at_gap = header.is_pasted && !is_spaced;
        if filled == columns && ends_at_gap && is_gap(lexer.peek()?) {
            lexer.skip_one()?;
            return Ok(());
        }
        let has_gap = lexer.skip_gap()?;
        if filled == columns && lexer.at_line_end()? {
            lexer.eat_line_end()?;
            return Ok(());
        }
        if lexer.peek()? == END {
            return lexer.fault(Fault::CutOff { row, header });
        }
        if lexer.at_line_end()? || (has_gap && !starts_line) {
            return Err(Stop::Malformed(end_of_cells, Fault::ShortRow { cells: filled, columns }));
        }
        is_spaced |= has_gap;

        let Some((cell, count)) = as_cells(lexer.peek()?, format) else {
            return lexer.fault(Fault::NotACell { format, row, header });
        };
        if filled + count > columns {
            return lexer.fault(Fault::LongRow { columns });
        }
        lexer.skip_one()?;
        cells[filled..filled + count].fill(cell);
        filled += count;
    }
}

/// The cell that `character` stands for, and how many of it.
#[inline(always)]
fn as_cells(character: char, format: FieldFormat) -> Option<(u8, usize)> {
    match u8::try_from(character) {
        Ok(byte) if format.is_cell(byte) => Some((byte, 1)),
        _ if character == ELLIPSIS && format.safe == b'.' => Some((format.safe, 3)),
        _ => None,
    }
}

/// Moves buffered cells in any common spelling to `out`, and returns their number. A gap after the
/// last one is left unread.
fn take_other_cells(
    lexer: &mut Lexer,
    format: FieldFormat,
    skips_gaps: bool,
    out: &mut [u8],
) -> usize {
    let text = lexer.reader.unread();
    let (mut at, mut end_of_cells, mut filled) = (0, 0, 0);
    while let Some((character, length)) = spelling::quick_meaning(&text[at..]) {
        at += length;
        let room = &mut out[filled..];
        match (as_cells(character, format), room) {
            // The usual case, which needs no call of `fill`.
            (Some((cell, 1)), [next, ..]) => {
                *next = cell;
                filled += 1;
            }
            (Some((cell, count)), room) if count <= room.len() => {
                room[..count].fill(cell);
                filled += count;
            }
            (None, [_, ..]) if skips_gaps && is_gap(character) => continue,
            _ => break,
        }
        end_of_cells = at;
    }
    if filled > 0 {
        lexer.advance(end_of_cells);
    }
    filled
}

/// Checks that nothing follows the only field, except perhaps `0 0`.
pub fn nothing_more(lexer: &mut Lexer) -> Result<(), Stop<Fault>> {
    if !lexer.skip_blanks()? {
        return Ok(());
    }
    let start = lexer.reader.place;
    // With a limit of no columns, only `0 0` is read without a fault.
    match header(lexer, 0) {
        Ok(None) => Ok(()),
        Err(Stop::Io(broken)) => Err(Stop::Io(broken)),
        _ => Err(Stop::Malformed(start, Fault::AfterTheField)),
    }
}
