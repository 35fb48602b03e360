//! Minesweeper.

mod answer;
mod drawing;
mod generate;
mod input;
pub mod judges;
#[cfg(unix)]
mod ladder;
#[cfg(unix)]
mod running;
#[cfg(unix)]
mod shape;
mod submit;
#[cfg(unix)]
mod testing;

use super::{Case, Problem};
use crate::engine::workspace::Mode;
use crate::solve::mines::FieldFormat;
use std::ops::RangeInclusive;

/// What differs between the judges.
#[derive(Clone)]
struct FieldRules {
    format: FieldFormat,
    /// Rows, and columns.
    side: RangeInclusive<u64>,
}

impl FieldRules {
    const fn problem(&'static self) -> Problem {
        let many = self.format.many;
        Problem {
            name: "mines",
            mode: Mode::Mines(self.format),
            noun: "field",
            most_cases: if many { u64::MAX } else { 1 },
            terminator: if many { b"0 0\n" } else { b"" },
            what_to_type: if many {
                "each field as `rows columns` and then its rows, and `0 0` to finish"
            } else {
                "the field as `rows columns` and then its rows"
            },
            input: self,
            answer: self,
            case_maker: self,
            submissions: self,
            #[cfg(unix)]
            testing: self,
        }
    }

    /// `is_mine` takes a row and a column, from 0.
    fn grid(
        &self,
        rows: usize,
        columns: usize,
        mut is_mine: impl FnMut(usize, usize) -> bool,
    ) -> Case {
        let FieldFormat { mine, safe, .. } = self.format;
        let mut cell = |row: usize, column: usize| if is_mine(row, column) { mine } else { safe };
        (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
    }

    /// A field from its picture, in which `*` is a mine and `/` ends a row.
    fn drawn(&self, picture: &str) -> Case {
        let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
        self.grid(rows.len(), rows[0].len(), |row, column| rows[row][column] == b'*')
    }

    /// Several fields, with a space between their pictures.
    fn all_drawn(&self, pictures: &str) -> Vec<Case> {
        pictures.split(' ').map(|picture| self.drawn(picture)).collect()
    }

    /// The row of the input that has the answer `row`.
    fn input_row(&self, row: &[u8]) -> Vec<u8> {
        let FieldFormat { mine, safe, .. } = self.format;
        row.iter().map(|&cell| if cell == mine { mine } else { safe }).collect()
    }

    fn longest_side(&self) -> usize {
        *self.side.end() as usize
    }
}
