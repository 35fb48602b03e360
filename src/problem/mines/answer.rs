//! The grids of counts, and a wrong label or row in words.

use super::FieldRules;
use super::drawing::{MarkedCell, draw};
use crate::engine::workspace::{Mode, Workspace};
use crate::problem::answer::{InputPart, without_blanks};
use crate::problem::parts::{AnswerFormat, Location};
use crate::problem::{AnswerLine, Comparison, Difference, LineKind, Remark, has_words};
use crate::solve::errors::{Error, Excerpt};
use crate::text::{Lookalike, common_length};
use std::cmp::Ordering;
use std::io::Read;

impl AnswerFormat for FieldRules {
    /// A grid shows its own input: the mines are in it.
    fn solve(
        &self,
        workspace: &mut Workspace,
        input: &mut dyn Read,
        mut comparison: &mut dyn Comparison,
    ) -> Result<Vec<InputPart>, Error> {
        workspace.solve(Mode::Mines(self.format), input, &mut comparison, |_| ())?;
        Ok(Vec::new())
    }

    fn line_kind(&self, position: AnswerLine) -> LineKind {
        if self.format.many && position.line == 1 { LineKind::Label } else { LineKind::Cells }
    }

    fn locate(&self, position: AnswerLine) -> Location {
        let words = match self.row_at(position) {
            0 => format!("field {}", position.block),
            row => format!("field {}, row {row}", position.block),
        };
        Location { case: position.block, words }
    }

    /// A header of the field's width where its answer starts, or a row just as it was read.
    fn is_echo(&self, difference: &Difference) -> bool {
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

    fn describe(&self, difference: &Difference, colour: bool) -> Remark {
        let Difference { position, actual, .. } = difference;
        let mistake = if self.row_at(*position) == 0 {
            label_mistake(actual, position.block)
        } else if actual.starts_with(b"Field #") {
            "a label in place of a row"
        } else if has_words(actual) {
            "text in place of a row"
        } else {
            return wrong_cell(self, difference, colour);
        };
        let place = self.locate(*position).words;
        Remark::at(
            difference.output_line,
            format!("{place}: {mistake}: {}", difference.expected_and_found()),
        )
    }
}

impl FieldRules {
    /// From 1; 0 on a label.
    fn row_at(&self, position: AnswerLine) -> u64 {
        position.line.saturating_sub(u64::from(self.format.many))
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

fn wrong_cell(rules: &FieldRules, difference: &Difference, colour: bool) -> Remark {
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
                Ordering::Equal if expected[column] == rules.format.mine => "; this cell is a mine",
                Ordering::Equal => "",
            };
            format!("expected {}, found {}{note}", cell(expected), cell(&actual))
        }
    };
    let place = rules.locate(difference.position).words;
    let words = format!("{place}, column {}: {fault}", column + 1);
    let wrong = MarkedCell { row: rules.row_at(difference.position) as usize, column };
    let drawing = draw(rules, difference, &actual, wrong, colour);
    Remark { words, output_line: Some(difference.output_line), drawing }
}
