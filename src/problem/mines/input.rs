//! Fields, as the statement gives them.

use super::Fields;
use crate::engine::{Count, FieldFormat};
use crate::problem::Invalid;
use crate::problem::input::{Text, span, violation};
use std::ops::RangeInclusive;

impl Fields {
    pub fn read_strictly(self, text: &mut Text) -> Result<String, Invalid> {
        // A table, since two comparisons would branch on where the mines fall.
        let is_cell = std::array::from_fn(|byte| self.format.is_cell(byte as u8));
        let (mut fields, mut cells, mut mines) = (0, 0, 0);
        while let Some((rows, columns)) = header(text, self)? {
            for _ in 0..rows {
                mines += row(text, columns, self.format, &is_cell)?;
            }
            fields += 1;
            cells += rows * columns;
            if !self.format.many {
                break;
            }
        }
        let counts = [Count(fields, "field"), Count(cells, "cell"), Count(mines, "mine")];
        Ok(counts.map(|count| count.to_string()).join(", "))
    }
}

/// Reads the rows, the columns and the line end. The terminator gives `None`.
fn header(text: &mut Text, rules: Fields) -> Result<Option<(u64, u64)>, Invalid> {
    if rules.format.many && text.next.is_none() {
        return text.unexpected("a header, or the terminator `0 0`");
    }
    let rows_at = text.place;
    let rows = number(text, "row", &rules.sides())?;
    text.expect(b' ', "one space")?;
    let columns_at = text.place;
    let columns = number(text, "column", &rules.sides())?;

    let is_terminator = rules.format.many && rows == 0 && columns == 0;
    if !is_terminator && !rules.sides().contains(&rows) {
        return violation(rows_at, Count(rows, "row"), span(&rules.sides()));
    }
    if !is_terminator && !rules.sides().contains(&columns) {
        return violation(columns_at, Count(columns, "column"), span(&rules.sides()));
    }
    text.expect(b'\n', "LF after the header")?;
    Ok(if is_terminator { None } else { Some((rows, columns)) })
}

/// Reads a row with its line end, and returns the mines in it.
fn row(
    text: &mut Text,
    columns: u64,
    format: FieldFormat,
    is_cell: &[bool; 256],
) -> Result<u64, Invalid> {
    let (mut passed, mut mines) = (0, 0);
    while passed < columns {
        let cells = text.run(columns - passed, |byte| is_cell[usize::from(byte)]);
        if cells.is_empty() {
            let (mine, safe) = (char::from(format.mine), char::from(format.safe));
            let column = passed + 1;
            return text.unexpected(format_args!(
                "a cell, `{mine}` or `{safe}`, for column {column} of {columns}"
            ));
        }
        mines += cells.iter().filter(|&&cell| cell == format.mine).count() as u64;
        passed += cells.len() as u64;
        text.skip(cells.len())?;
    }
    text.expect(b'\n', format_args!("LF after {}", Count(columns, "cell")))?;
    Ok(mines)
}

/// A number without leading zeros that is at most the end of `limits`.
fn number(text: &mut Text, noun: &str, limits: &RangeInclusive<u64>) -> Result<u64, Invalid> {
    let start = text.place;
    let mut value = 0;
    while let Some(digit @ b'0'..=b'9') = text.next {
        if value == 0 && text.place != start {
            return violation(
                start,
                "a leading zero",
                format!("the number of {noun}s without one"),
            );
        }
        value = value * 10 + u64::from(digit - b'0');
        if value > *limits.end() {
            return violation(start, format!("more than {} {noun}s", limits.end()), span(limits));
        }
        text.advance()?;
    }
    if text.place == start {
        return text.unexpected(format_args!("the number of {noun}s"));
    }
    Ok(value)
}
