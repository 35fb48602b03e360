//! The judges of Minesweeper. docs/judges.md gives the sources.

use super::rules::FieldRules;
use crate::api::mode::FIELDS;
use crate::engine::mines::FieldFormat;
use crate::problems::judge::{Judge, Leniency};
use crate::runner::Language::*;
use std::time::Duration;

pub static JUDGES: &[Judge] = &[
    Judge {
        name: "uva",
        title: "UVa 10189, Minesweeper",
        problem: &FieldRules { format: FIELDS, side: 1..=100 },
        ignores: Leniency::NONE,
        time_limit: Duration::from_secs(3),
        languages: &[C, Rust],
    },
    Judge {
        name: "dotcpp",
        title: "dotcpp 1096, Minesweeper",
        problem: &FieldRules { format: FIELDS, side: 1..=100 },
        ignores: Leniency { trailing: b" \t\r", ending: true, quotes: false },
        time_limit: Duration::from_secs(1),
        languages: &[C, Rust],
    },
    Judge {
        name: "luogu",
        title: "Luogu P2670, Minesweeper",
        problem: &FieldRules {
            format: FieldFormat { mine: b'*', safe: b'?', many: false },
            side: 1..=100,
        },
        ignores: Leniency { trailing: b" \r", ending: true, quotes: false },
        time_limit: Duration::from_secs(1),
        languages: &[Rust, C],
    },
    Judge {
        name: "atcoder",
        title: "AtCoder ABC075 B, Minesweeper",
        problem: &FieldRules {
            format: FieldFormat { mine: b'#', safe: b'.', many: false },
            side: 1..=50,
        },
        ignores: Leniency::NONE,
        time_limit: Duration::from_secs(2),
        languages: &[Rust, C],
    },
];
