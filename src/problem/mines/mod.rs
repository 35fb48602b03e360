//! Minesweeper.

mod answer;
mod drawing;
mod generate;
mod input;
pub mod ladder;

use super::Case;
use crate::engine::FieldFormat;
use std::ops::RangeInclusive;

/// What differs between the judges.
#[derive(Clone, Copy)]
pub struct Fields {
    pub format: FieldFormat,
    /// The most rows, and the most columns.
    pub longest_side: u64,
}

impl Fields {
    /// `is_mine` takes a row and a column, from 0.
    fn grid(
        self,
        rows: usize,
        columns: usize,
        mut is_mine: impl FnMut(usize, usize) -> bool,
    ) -> Case {
        let FieldFormat { mine, safe, .. } = self.format;
        let mut cell = |row: usize, column: usize| if is_mine(row, column) { mine } else { safe };
        (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
    }

    /// A field from its picture, in which `*` is a mine and `/` ends a row.
    pub fn drawn(self, picture: &str) -> Case {
        let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
        self.grid(rows.len(), rows[0].len(), |row, column| rows[row][column] == b'*')
    }

    /// Several fields, with a space between their pictures.
    fn all_drawn(self, pictures: &str) -> Vec<Case> {
        pictures.split(' ').map(|picture| self.drawn(picture)).collect()
    }

    /// The row of the input that has the answer `row`.
    fn input_row(self, row: &[u8]) -> Vec<u8> {
        let FieldFormat { mine, safe, .. } = self.format;
        row.iter().map(|&cell| if cell == mine { mine } else { safe }).collect()
    }

    fn sides(self) -> RangeInclusive<u64> {
        1..=self.longest_side
    }
}
