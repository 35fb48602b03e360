//! The grids of counts, and what an output has in their place.

use super::Fields;
use super::drawing::{MarkedCell, draw};
use crate::engine::Excerpt;
use crate::problem::answer::without_blanks;
use crate::problem::values::stand_in_order;
use crate::problem::{AnswerLine, Difference, Problem, Remark, Values, has_words};
use crate::text::{Lookalike, common_length};
use std::cmp::Ordering;
use std::collections::HashSet;

impl Fields {
    /// A header of the field's width where its answer starts, or a row just as it was read.
    pub fn is_echo(self, difference: &Difference) -> bool {
        let Difference { position, expected, actual, below, .. } = difference;
        let is_first_line = position.line == 1;
        let mut row = expected;
        if self.row_at(*position) == 0 {
            // The wrong line is no row. If it is the label, the row under it shows the field's width.
            let Some(first_row) = below.first().filter(|_| is_first_line) else { return false };
            row = &first_row.expected;
        }
        if is_first_line && is_header(actual, row.len()) {
            return true;
        }
        // A row with no count but 0 may only be printed in a style of its own.
        let has_counts = row.iter().any(|cell| (b'1'..=b'8').contains(cell));
        has_counts && *actual == self.input_row(row)
    }

    /// `None` if the wrong line is a row, and one is due.
    pub fn wrong_text(
        self,
        Difference { position, actual, .. }: &Difference,
    ) -> Option<&'static str> {
        if self.row_at(*position) == 0 {
            Some(label_mistake(actual, position.block))
        } else if actual.starts_with(b"Field #") {
            Some("a label in place of a row")
        } else {
            has_words(actual).then_some("text in place of a row")
        }
    }

    pub fn wrong_cell(self, difference: &Difference, colour: bool) -> Remark {
        let expected = &difference.expected;
        // Blanks between cells would shift every column.
        let actual = without_blanks(&difference.actual);
        let column = common_length(expected, &actual);
        let cell = |row: &[u8]| Excerpt::of(row.get(column..=column).unwrap_or_default());
        let fault = match Lookalike::at_first_difference(expected, &actual) {
            Some(lookalike) => lookalike.to_string(),
            None => {
                let note = match actual.len().cmp(&expected.len()) {
                    Ordering::Less => "; the row is too short",
                    Ordering::Greater => "; the row is too long",
                    Ordering::Equal if expected[column] == self.format.mine => {
                        "; this cell is a mine"
                    }
                    Ordering::Equal => "",
                };
                format!("expected {}, found {}{note}", cell(expected), cell(&actual))
            }
        };
        let place = Problem::Mines(self).locate(difference.position);
        let words = format!("{place}, column {}: {fault}", column + 1);
        let wrong = MarkedCell { row: self.row_at(difference.position) as usize, column };
        let drawing = draw(self, difference, &actual, wrong, colour);
        Remark { words, output_line: Some(difference.output_line), drawing }
    }

    /// From 1; 0 on a label.
    pub fn row_at(self, position: AnswerLine) -> u64 {
        position.line.saturating_sub(u64::from(self.format.many))
    }

    /// A label is whatever ends in a colon, or has words.
    pub fn values(self, output: &[u8]) -> Values {
        let mut rows = Vec::new();
        for line in output.split(|byte| b"\r\n".contains(byte)) {
            let text = after_colons(line);
            if !has_words(text) {
                rows.extend(rows_in(without_blanks(text)));
            }
        }
        rows.retain(|row| !row.is_empty());
        rows
    }

    /// The right rows if they are there, and otherwise the first of the right widths.
    pub fn answer_among(self, output: &[u8], expected: &Values) -> Option<Values> {
        let printed = self.values(output);
        if stand_in_order(expected, &printed) {
            return Some(expected.clone());
        }
        // A row with a safe cell's symbol is an echo of the input.
        let mut rows = printed.into_iter().filter(|row| !row.contains(&self.format.safe));
        expected.iter().map(|wanted| rows.find(|row| row.len() == wanted.len())).collect()
    }

    pub fn count_hints(self, output: &[u8], expected: &Values) -> usize {
        let widths: HashSet<usize> = expected.iter().map(Vec::len).collect();
        // A row of mines alone has no hint, and may be an echo of the input.
        let rows = self.values(output).into_iter().filter(|row| row.iter().any(u8::is_ascii_digit));
        rows.filter(|row| widths.contains(&row.len()) && self.is_in_form(row)).count()
    }

    pub fn is_in_form(self, line: &[u8]) -> bool {
        line.iter().all(|cell| cell.is_ascii_digit() || *cell == self.format.mine)
    }
}

fn is_header(line: &[u8], columns: usize) -> bool {
    let Some(rows) = line.strip_suffix(format!(" {columns}").as_bytes()) else { return false };
    !rows.is_empty() && rows.iter().all(u8::is_ascii_digit)
}

/// `actual` stands where the label of `field` is due.
fn label_mistake(actual: &[u8], field: u64) -> &'static str {
    if actual.starts_with(b"Field #") && actual.ends_with(b":") {
        "a wrong field number in the label"
    } else if has_words(actual) || actual.ends_with(b":") {
        let is_numbered = actual.iter().any(u8::is_ascii_digit);
        if is_numbered { "a misspelt label" } else { "other text in place of the label" }
    } else if field == 1 {
        "the label is missing"
    } else {
        "the label is missing, or the field before has too many rows"
    }
}

/// Chinese has a colon of its own.
fn after_colons(line: &[u8]) -> &[u8] {
    let after = |colon: &str| Some(memchr::memmem::rfind(line, colon.as_bytes())? + colon.len());
    &line[after(":").max(after("：")).unwrap_or(0)..]
}

/// A line is one row, unless it is a list as a language prints it.
fn rows_in(line: Vec<u8>) -> Values {
    if !line.starts_with(b"[") {
        return vec![line];
    }
    let cells =
        |list: &[u8]| list.iter().copied().filter(|byte| !b"['\",".contains(byte)).collect();
    line.split(|&byte| byte == b']').map(cells).collect()
}
