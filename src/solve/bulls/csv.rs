//! A table with other columns beside `secret` and `guess`. Those two are read as any item is.

use super::cells::{Cell, header_at, is_padding};
use super::items::{GUESS, ItemShortcuts, Items};
use super::layout::Columns;
use super::score::Hint;
use crate::solve::errors::{Error, Fault};
use crate::solve::text::labels::is_filler;
use crate::solve::text::lexer::Lexer;
use crate::solve::text::spelling::END;
use crate::solve::text::titles::{is_comment, skip_comments_and_empty_lines};

/// Reads a row with its line end, and scores it. Returns `None` if there are no more.
pub fn pair(
    lexer: &mut Lexer,
    items: &mut Items<impl ItemShortcuts>,
    columns: Columns,
) -> Result<Option<Hint>, Error> {
    skip_to_row(lexer, columns);
    if lexer.peek() == END {
        return Ok(None);
    }
    let separator = char::from(columns.separator);
    let pads = |next: char| is_padding(next) && next != separator;
    let (row, mut cells) = (lexer.place(), 1);
    let mut places = [row; 2];
    let (mut digits_before, mut has_other_pair) = (0, false);
    for column in 0..columns.count {
        let digits = match columns.ours.iter().position(|&ours| ours == column) {
            None => skip_cell(lexer, separator)?,
            Some(side) => {
                lexer.skip(pads);
                places[side] = lexer.place();
                if lexer.peek() == separator || lexer.at_line_end() {
                    return Err(Error::at(places[side], Fault::EmptyCell));
                }
                items.read(lexer, side)?;
                lexer.skip(pads);
                items.digits()[side].len()
            }
        };
        has_other_pair |= columns.is_other_pair(column, digits_before, digits);
        digits_before = digits;
        if lexer.eat(|next| next == separator).is_some() {
            cells += 1;
        } else if !lexer.at_line_end() {
            return Err(lexer.error(Fault::NotADigit));
        }
    }
    // A stray separator, or a lost cell, may have moved other digits into our columns.
    lexer.skip(is_filler);
    if !lexer.at_line_end() {
        return Err(lexer.error(Fault::SurplusCell));
    } else if cells < columns.count && has_other_pair {
        return Err(Error::at(row, Fault::LostCell));
    } else if items.are_terminator() {
        return Ok(None);
    }
    lexer.eat_line_end();
    items.score(places[GUESS]).map(Some)
}

/// The header may come again, as where two tables were joined.
fn skip_to_row(lexer: &mut Lexer, columns: Columns) {
    loop {
        skip_comments_and_empty_lines(lexer, is_comment);
        match header_at(lexer, 0, columns.separator) {
            Some((again, end)) if again.ours == columns.ours => lexer.skip_text(end),
            _ => return,
        }
    }
}

/// Skips a cell of another column, and returns its `digits`.
fn skip_cell(lexer: &mut Lexer, separator: char) -> Result<usize, Error> {
    let (start, mut cell) = (lexer.place(), Cell::default());
    while let length @ 1.. = cell.look(lexer, 0, separator) {
        lexer.skip_text(length);
    }
    if cell.is_unclosed() { Err(Error::at(start, Fault::UnclosedCell)) } else { Ok(cell.digits) }
}
