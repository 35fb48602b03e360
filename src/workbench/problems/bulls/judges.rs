//! The judges of Bulls and Cows.

use super::PairRules;
use crate::solve::bulls::PairFormat;
use crate::workbench::problems::judge::{Judge, Leniency};
use crate::workbench::runner::Language::*;
use crate::workbench::runner::rules::{BuildRules, Dialect, Libraries};
use std::time::Duration;

pub static JUDGES: &[Judge] = &[
    Judge {
        name: "leetcode",
        title: "LeetCode 299, Bulls and Cows",
        problem: &PairRules {
            format: PairFormat::LEETCODE,
            length: 1..=1000,
            distinct: false,
            most_pairs: u64::MAX,
            is_function: true,
        }
        .problem(),
        sample: "1807 7810\n1123 0111\n010 211\n",
        takes_files: false,
        ignores: Leniency { quotes: true, ..Leniency::NONE },
        time_limit: Duration::from_secs(1),
        memory_limit: None,
        build: BuildRules {
            dialects: &[
                Dialect {
                    language: C,
                    flags: "-O2 -DONLINE_JUDGE -lm",
                    standards: &["-std=gnu11"],
                },
                Dialect {
                    language: Cpp,
                    flags: "-O2 -DONLINE_JUDGE",
                    standards: &["-std=gnu++2b"],
                },
                Dialect { language: Rust, flags: "-Copt-level=2", standards: &["--edition=2024"] },
            ],
            sanitizes: true,
            refuses_old_c: true,
            libraries: Libraries::Only(&["lodash", "@datastructures-js"]),
            ..BuildRules::USUAL
        },
        language: Rust,
        same_submissions_as: None,
    },
    Judge {
        name: "aoj",
        title: "AOJ 0226, Hit and Blow",
        problem: &PairRules {
            format: PairFormat { between: b' ', after: None, terminated: true },
            length: 4..=4,
            distinct: true,
            most_pairs: 12_000,
            is_function: false,
        }
        .problem(),
        sample: "1234 5678\n1234 1354\n1234 1234\n1230 1023\n0123 1234\n0 0\n",
        takes_files: false,
        ignores: Leniency::NONE,
        time_limit: Duration::from_secs(1),
        memory_limit: None,
        build: BuildRules {
            dialects: &[
                Dialect {
                    language: Cpp,
                    flags: "-O2 -DONLINE_JUDGE",
                    standards: &["-std=gnu++17", "-std=gnu++11", "-std=gnu++2b"],
                },
                Dialect { language: Rust, flags: "-O", standards: &["--edition=2018"] },
            ],
            ..BuildRules::USUAL
        },
        language: Rust,
        same_submissions_as: None,
    },
];
