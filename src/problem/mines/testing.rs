//! What only `test` and `stress` need of this problem.

use super::{FieldRules, ladder};
use crate::problem::answer::without_blanks;
use crate::problem::ladder::stand_in_order;
use crate::problem::testing::Testing;
use crate::problem::{Case, Driver, Language, Rung, Values, has_words};
use std::collections::HashSet;

impl Testing for FieldRules {
    fn driver(&self, _: Language) -> Option<Driver> {
        None
    }

    fn read_cases(&self, text: &[u8]) -> Vec<Case> {
        let lines: Vec<Vec<u8>> =
            text.trim_ascii_end().split(|&byte| byte == b'\n').map(Vec::from).collect();
        let is_header = |line: &Vec<u8>| line.contains(&b' ');
        lines.split(is_header).filter(|rows| !rows.is_empty()).map(Vec::from).collect()
    }

    /// A label is whatever ends in a colon, or has words.
    fn values(&self, output: &[u8]) -> Values {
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

    fn values_in_a_line(&self) -> usize {
        1
    }

    /// The right rows if they are there, and otherwise the first of the right widths.
    fn answer_among(&self, output: &[u8], expected: &Values) -> Option<Values> {
        let printed = self.values(output);
        if stand_in_order(expected, &printed) {
            return Some(expected.clone());
        }
        // A row with a safe cell's symbol is an echo of the input.
        let mut rows = printed.into_iter().filter(|row| !row.contains(&self.format.safe));
        expected.iter().map(|wanted| rows.find(|row| row.len() == wanted.len())).collect()
    }

    fn count_hints(&self, output: &[u8], expected: &Values) -> usize {
        let widths: HashSet<usize> = expected.iter().map(Vec::len).collect();
        // A row of mines alone has no hint, and may be an echo of the input.
        let rows = self.values(output).into_iter().filter(|row| row.iter().any(u8::is_ascii_digit));
        rows.filter(|row| widths.contains(&row.len()) && self.is_in_form(row)).count()
    }

    fn is_in_form(&self, line: &[u8]) -> bool {
        line.iter().all(|cell| cell.is_ascii_digit() || *cell == self.format.mine)
    }

    fn plain_symbol(&self) -> u8 {
        self.format.safe
    }

    fn easy_case(&self) -> Case {
        self.drawn(ladder::NO_MINES)
    }

    fn rungs(&self) -> Vec<Rung> {
        ladder::rungs(self)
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
