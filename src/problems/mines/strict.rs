//! Fields, held to the statement.

use super::rules::FieldRules;
use crate::api::wording::Count;
use crate::engine::mines::FieldFormat;
use crate::problems::strict::{Invalid, Text, span, violation};
use std::ops::RangeInclusive;

pub fn fields(text: &mut Text, rules: &FieldRules) -> Result<String, Invalid> {
    let format = rules.format;
    // A table, since two comparisons would branch on where the mines fall.
    let is_cell = std::array::from_fn(|byte| format.is_cell(byte as u8));
    let (mut fields, mut cells, mut mines) = (0, 0, 0);
    while format.many || fields == 0 {
        if format.many && text.next.is_none() {
            return text.unexpected("a header, or the terminator `0 0`");
        }
        let start = text.place;
        let rows = number(text, "row", &rules.side)?;
        text.expect(b' ', "one space")?;
        let second = text.place;
        let columns = number(text, "column", &rules.side)?;
        let is_terminator = format.many && rows == 0 && columns == 0;
        for (place, count, noun) in [(start, rows, "row"), (second, columns, "column")] {
            if !is_terminator && !rules.side.contains(&count) {
                return violation(place, Count(count, noun), span(&rules.side));
            }
        }
        text.expect(b'\n', "LF after the header")?;
        if is_terminator {
            break;
        }
        for _ in 0..rows {
            mines += row(text, columns, format, &is_cell)?;
        }
        fields += 1;
        cells += rows * columns;
    }
    Ok(format!("{}, {}, {}", Count(fields, "field"), Count(cells, "cell"), Count(mines, "mine")))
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
    let (start, mut value) = (text.place, 0);
    while let Some(digit @ b'0'..=b'9') = text.next {
        if value == 0 && text.place != start {
            return violation(
                start,
                "a leading zero",
                format_args!("the number of {noun}s without one"),
            );
        }
        value = value * 10 + u64::from(digit - b'0');
        if value > *limits.end() {
            return violation(
                start,
                format_args!("more than {} {noun}s", limits.end()),
                span(limits),
            );
        }
        text.advance()?;
    }
    if text.place == start {
        text.unexpected(format_args!("the number of {noun}s"))
    } else {
        Ok(value)
    }
}
