//! Draws the part of a grid around a wrong cell: input, expected and actual, side by side.

use crate::engine::mines::FieldFormat;
use crate::problems::difference::Difference;
use std::fmt::Write;

/// Columns drawn on each side of the wrong one.
const REACH: usize = 10;
const TITLES: [&str; 3] = ["input", "expected", "actual"];
/// Reverse video for the input, green for the expected cell and red for the actual one.
const COLOURS: [&str; 3] = ["\x1b[7m", "\x1b[1;32m", "\x1b[1;31m"];

/// `actual` is the wrong row without blanks. Its number counts from 1, and `column` from 0.
pub fn draw(
    format: FieldFormat,
    difference: &Difference,
    actual: &[u8],
    [wrong, column]: [usize; 2],
    colour: bool,
) -> String {
    let expected = &difference.expected[..];
    let (from, to) = (column.saturating_sub(REACH), column + REACH + 1);
    let width =
        (expected.len().max(actual.len()).max(column + 1).min(to) - from).max(TITLES[1].len());
    // A label is no row.
    let above = &difference.above[difference.above.len().saturating_sub(wrong - 1)..];
    let below = difference
        .below
        .iter()
        .take_while(|[expected, _]| !expected.is_empty())
        .map(|[expected, actual]| [&expected[..], actual]);
    let margin = (wrong + difference.below.len()).to_string().len().max("row".len());

    let mut drawing = String::new();
    let mut line = |start: &str, panels: [String; 3]| {
        let text = format!("  {start:>margin$}   {}", panels.join("   "));
        let _ = writeln!(drawing, "{}", text.trim_end());
    };
    line("row", TITLES.map(|title| format!("{title:width$}")));
    let rows = above.iter().map(|row| [&row[..], row]).chain([[expected, actual]]).chain(below);
    for ([expected, actual], row) in rows.zip(wrong - above.len()..) {
        // The input is the answer with its hints covered again.
        let input: Vec<u8> = expected
            .iter()
            .map(|&cell| if cell == format.mine { cell } else { format.safe })
            .collect();
        let panel = |index: usize| -> String {
            let cells = [&input[..], expected, actual][index];
            let show = |at: usize| {
                let cell = match cells.get(at).filter(|_| at < to) {
                    Some(&byte @ b' '..=b'~') => char::from(byte),
                    Some(_) => char::REPLACEMENT_CHARACTER,
                    None => ' ',
                };
                let is_marked = colour && row == wrong && at == column;
                if is_marked {
                    format!("{}{cell}\x1b[0m", COLOURS[index])
                } else {
                    cell.to_string()
                }
            };
            (from..from + width).map(show).collect()
        };
        line(&row.to_string(), [0, 1, 2].map(panel));
        if row == wrong {
            line("", [0, 1, 2].map(|_| format!("{:width$}", " ".repeat(column - from) + "^")));
        }
    }
    if from > 0 || to < expected.len() {
        let _ = writeln!(
            drawing,
            "  (columns {} to {} of {})",
            from + 1,
            to.min(expected.len()),
            expected.len()
        );
    }
    drawing
}
