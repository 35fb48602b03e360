//! The judges of Bulls and Cows.

use super::PairRules;
use crate::problem::Language::*;
use crate::problem::{Judge, Leniency};
use crate::solve::bulls::PairFormat;

#[cfg(unix)]
use super::running;

pub static JUDGES: &[Judge] = &[
    Judge {
        name: "leetcode",
        number: Some("299"),
        title: "LeetCode 299, Bulls and Cows",
        problem: &PairRules {
            format: PairFormat::LEETCODE,
            length: 1..=1000,
            distinct: false,
            most_pairs: u64::MAX,
            is_function: true,
        }
        .problem(),
        ignores: Leniency { quotes: true, ..Leniency::NONE },
        language: Rust,
        same_submissions_as: None,
        #[cfg(unix)]
        running: running::LEETCODE,
    },
    Judge {
        name: "aoj",
        number: Some("0226"),
        title: "AOJ 0226, Hit and Blow",
        problem: &PairRules {
            format: PairFormat { between: b' ', after: None, terminated: true },
            length: 4..=4,
            distinct: true,
            most_pairs: 12_000,
            is_function: false,
        }
        .problem(),
        ignores: Leniency::NONE,
        language: Rust,
        same_submissions_as: None,
        #[cfg(unix)]
        running: running::AOJ,
    },
];
