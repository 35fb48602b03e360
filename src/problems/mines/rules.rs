//! What differs between the judges of Minesweeper.

use crate::engine::mines::FieldFormat;
use crate::problems::case::Case;
use std::ops::RangeInclusive;

pub struct FieldRules {
    pub format: FieldFormat,
    /// Rows, and columns.
    pub side: RangeInclusive<u64>,
}

impl FieldRules {
    /// `is_mine` takes a row and a column, from 0.
    pub fn grid(
        &self,
        rows: usize,
        columns: usize,
        mut is_mine: impl FnMut(usize, usize) -> bool,
    ) -> Case {
        let FieldFormat { mine, safe, .. } = self.format;
        let mut cell = |row: usize, column: usize| if is_mine(row, column) { mine } else { safe };
        (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
    }

    pub fn longest_side(&self) -> usize {
        *self.side.end() as usize
    }
}
