//! Bulls and Cows.

mod answer;
pub mod drivers;
pub mod generate;
mod input;
mod ladder;

use crate::engine::PairFormat;
use std::ops::RangeInclusive;

/// What differs between the judges.
#[derive(Clone, Copy)]
pub struct Pairs {
    pub format: PairFormat,
    /// In digits of a secret.
    pub shortest: u64,
    pub longest: u64,
    /// No digit repeats within an item.
    pub distinct: bool,
    pub most_pairs: u64,
    /// The judge calls a function for each pair, and a solution has no `main`.
    pub is_function: bool,
}

impl Pairs {
    fn lengths(self) -> RangeInclusive<u64> {
        self.shortest..=self.longest
    }
}
