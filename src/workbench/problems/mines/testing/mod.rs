//! What only `test` and `stress` need of this problem.

mod describe;
mod ladder;
pub mod running;

use super::FieldRules;
use crate::workbench::language::Language;
use crate::workbench::problems::case::Case;
use crate::workbench::problems::difference::{has_words, without_blanks};
use crate::workbench::problems::ladder::Rung;
use crate::workbench::problems::reply::Values;
use crate::workbench::problems::testing::Testing;
use crate::workbench::runner::rules::Driver;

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
        let lines = output.split(|byte| b"\r\n".contains(byte));
        let after_colons = lines.filter_map(|line| line.rsplit(|&byte| byte == b':').next());
        let rows = after_colons.filter(|text| !has_words(text)).map(without_blanks);
        rows.filter(|row| !row.is_empty()).collect()
    }

    fn plain_symbol(&self) -> u8 {
        self.format.safe
    }

    fn rungs(&self) -> Vec<Rung> {
        ladder::rungs(self)
    }
}
