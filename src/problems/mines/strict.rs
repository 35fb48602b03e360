//! Fields, held to the statement.

use super::rules::FieldRules;
use crate::api::wording::Count;
use crate::problems::strict::{Invalid, Text, span, violation};
use std::ops::RangeInclusive;

pub fn fields(text: &mut Text, rules: &FieldRules) -> Result<String, Invalid> {
    let format = rules.format;
    let cell = format!("a cell, `{}` or `{}`", char::from(format.mine), char::from(format.safe));
    let (mut fields, mut cells, mut mines) = (0, 0, 0);
    let mut may_skim = format.many;
    while format.many || fields == 0 {
        if may_skim {
            // Cells that do not add up are a violation, which the steps below will reach.
            let skimmed = skim(text.buffered(), rules);
            may_skim = skimmed.is_some();
            let [bytes, lines, more_fields, more_cells, more_mines] = skimmed.unwrap_or_default();
            (fields, cells, mines) = (fields + more_fields, cells + more_cells, mines + more_mines);
            text.skip(bytes as usize, lines)?;
        }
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
            let row = text.buffered().get(..columns as usize);
            let counts =
                row.map(|row| count_cells(row, rules)).filter(|counts| counts[0] == columns);
            let [passed, more_mines] = counts.unwrap_or_default();
            mines += more_mines;
            text.skip(passed as usize, 0)?;
            for column in passed + 1..=columns {
                if text.next != Some(format.mine) && text.next != Some(format.safe) {
                    return text
                        .unexpected(format_args!("{cell}, for column {column} of {columns}"));
                }
                mines += u64::from(text.next == Some(format.mine));
                text.advance()?;
            }
            text.expect(b'\n', format_args!("LF after {}", Count(columns, "cell")))?;
        }
        fields += 1;
        cells += rows * columns;
    }
    Ok(format!("{}, {}, {}", Count(fields, "field"), Count(cells, "cell"), Count(mines, "mine")))
}

/// The whole fields that start `text`: their bytes, lines, number, cells and mines.
fn skim(text: &[u8], rules: &FieldRules) -> Option<[u64; 5]> {
    let side = |text: &[u8], at: usize, end: u8| {
        let (digits, value) = match *text.get(at..at + 4)? {
            [a @ b'1'..=b'9', next, ..] if next == end => (1, u64::from(a - b'0')),
            [a @ b'1'..=b'9', b @ b'0'..=b'9', next, _] if next == end => {
                (2, u64::from((a - b'0') * 10 + (b - b'0')))
            }
            [b'1', b'0', b'0', next] if next == end => (3, 100),
            _ => return None,
        };
        rules.side.contains(&value).then_some((value as usize, at + digits + 1))
    };
    let field = |at: usize| {
        let (rows, at) = side(text, at, b' ')?;
        let (columns, at) = side(text, at, b'\n')?;
        let grid = text.get(at..at + rows * (columns + 1))?;
        (1..=rows).all(|row| grid[row * (columns + 1) - 1] == b'\n').then_some((
            rows,
            columns,
            at + grid.len(),
        ))
    };
    let (mut bytes, mut lines, mut fields, mut cells) = (0, 0, 0, 0);
    while let Some((rows, columns, end)) = field(bytes) {
        (bytes, lines, fields, cells) =
            (end, lines + 1 + rows as u64, fields + 1, cells + (rows * columns) as u64);
    }
    let [found, mines] = count_cells(&text[..bytes], rules);
    (found == cells).then_some([bytes as u64, lines, fields, cells, mines])
}

/// The cells in `text`, and the mines among them.
fn count_cells(text: &[u8], rules: &FieldRules) -> [u64; 2] {
    let [mines, safe] = [rules.format.mine, rules.format.safe]
        .map(|cell| memchr::memchr_iter(cell, text).count() as u64);
    [mines + safe, mines]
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
