//! What differs between the judges of Bulls and Cows.

use crate::engine::bulls::PairFormat;
use std::ops::RangeInclusive;

pub struct PairRules {
    pub format: PairFormat,
    pub length: RangeInclusive<u64>,
    /// No digit repeats within an item.
    pub distinct: bool,
    pub most_pairs: u64,
    /// The judge calls a function for each pair, and a solution has no `main`.
    pub is_called: bool,
}
