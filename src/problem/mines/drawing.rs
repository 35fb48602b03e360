//! Draws the part of a grid around a wrong cell, in three panels:
//!
//! ```text
//!   row   input      expected   actual
//!     1   *..        *10        *10
//!     2   ...        110        100
//!          ^          ^          ^
//! ```

use super::Fields;
use crate::problem::Difference;
use std::ops::Range;

/// Columns drawn on each side of the wrong one.
const REACH: usize = 10;
const TITLES: [&str; 3] = ["input", "expected", "actual"];
/// Reverse video for the input, green for the expected cell and red for the actual one.
const COLOURS: [&str; 3] = ["\x1b[7m", "\x1b[1;32m", "\x1b[1;31m"];

pub struct MarkedCell {
    /// From 1.
    pub row: usize,
    /// From 0.
    pub column: usize,
}

struct DrawnRow<'a> {
    number: usize,
    expected: &'a [u8],
    actual: &'a [u8],
}

/// `actual` is the wrong row without blanks.
pub fn draw(
    rules: Fields,
    difference: &Difference,
    actual: &[u8],
    wrong: MarkedCell,
    colour: bool,
) -> String {
    let columns = difference.expected.len();
    let longest = columns.max(actual.len()).max(wrong.column + 1);
    let shown = wrong.column.saturating_sub(REACH)..wrong.column + REACH + 1;
    let width = (longest.min(shown.end) - shown.start).max("expected".len());
    let margin = (wrong.row + difference.below.len()).to_string().len().max("row".len());
    let line = |start: &str, panels: [String; 3]| {
        let text = format!("  {start:>margin$}   {}", panels.join("   "));
        format!("{}\n", text.trim_end())
    };

    let mut drawing = line("row", TITLES.map(|title| format!("{title:width$}")));
    for row in rows(difference, actual, wrong.row) {
        let input = rules.input_row(row.expected);
        let mut panels = [&input, row.expected, row.actual].map(|row| cells(row, &shown, width));
        let mark_at = wrong.column - shown.start;
        if colour && row.number == wrong.row {
            for (panel, colour) in panels.iter_mut().zip(COLOURS) {
                panel[mark_at] = format!("{colour}{}\x1b[0m", panel[mark_at]);
            }
        }
        drawing += &line(&row.number.to_string(), panels.map(|panel| panel.concat()));
        if row.number == wrong.row {
            let mark = format!("{:width$}", " ".repeat(mark_at) + "^");
            drawing += &line("", [mark.clone(), mark.clone(), mark]);
        }
    }
    if shown.start > 0 || shown.end < columns {
        let (first, last) = (shown.start + 1, shown.end.min(columns));
        drawing += &format!("  (columns {first} to {last} of {columns})\n");
    }
    drawing
}

/// The wrong row, and the rows of its field that were kept above and below it.
fn rows<'a>(difference: &'a Difference, actual: &'a [u8], wrong_row: usize) -> Vec<DrawnRow<'a>> {
    let mut rows = vec![DrawnRow { number: wrong_row, expected: &difference.expected, actual }];
    // Counting down to row 1 leaves the label out.
    for (number, line) in (1..wrong_row).rev().zip(difference.above.iter().rev()) {
        rows.insert(0, DrawnRow { number, expected: line, actual: line });
    }
    let below = difference.below.iter().take_while(|line| !line.expected.is_empty());
    for (number, line) in (wrong_row + 1..).zip(below) {
        rows.push(DrawnRow { number, expected: &line.expected, actual: &line.actual });
    }
    rows
}

/// The `shown` cells of a row, filled up with blanks to `width`.
fn cells(row: &[u8], shown: &Range<usize>, width: usize) -> Vec<String> {
    let printable = |&byte: &u8| match byte {
        b' '..=b'~' => char::from(byte).to_string(),
        _ => char::REPLACEMENT_CHARACTER.to_string(),
    };
    let mut cells: Vec<String> =
        row.iter().take(shown.end).skip(shown.start).map(printable).collect();
    cells.resize(width, " ".into());
    cells
}
