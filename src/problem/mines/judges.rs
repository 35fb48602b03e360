//! The judges of Minesweeper.

use super::FieldRules;
use crate::problem::Language::*;
use crate::problem::{Judge, Leniency};
use crate::solve::mines::FieldFormat;

#[cfg(unix)]
use super::running;

const HUSTOJ_IGNORES: Leniency =
    Leniency { trailing: b" \t\r", ending: true, tabs: true, quotes: false };

const UVA: Judge = Judge {
    name: "uva",
    number: Some("10189"),
    title: "UVa 10189, Minesweeper",
    problem: &FieldRules { format: FieldFormat::UVA, side: 1..=100 }.problem(),
    ignores: Leniency::NONE,
    language: C,
    same_submissions_as: None,
    #[cfg(unix)]
    running: running::UVA,
};

pub static JUDGES: &[Judge] = &[
    UVA,
    Judge {
        name: "dotcpp",
        number: Some("1096"),
        title: "dotcpp 1096, Minesweeper",
        problem: &FieldRules { format: FieldFormat::UVA, side: 1..=100 }.problem(),
        ignores: HUSTOJ_IGNORES,
        language: C,
        same_submissions_as: None,
        #[cfg(unix)]
        running: running::DOTCPP,
    },
    Judge {
        name: "luogu",
        number: Some("P2670"),
        title: "Luogu P2670, Minesweeper",
        problem: &FieldRules {
            format: FieldFormat { mine: b'*', safe: b'?', many: false },
            side: 1..=100,
        }
        .problem(),
        ignores: Leniency { trailing: b" \r", ending: true, ..Leniency::NONE },
        language: Rust,
        same_submissions_as: None,
        #[cfg(unix)]
        running: running::LUOGU,
    },
    Judge {
        name: "atcoder",
        number: Some("abc075_b"),
        title: "AtCoder ABC075 B, Minesweeper",
        problem: &FieldRules {
            format: FieldFormat { mine: b'#', safe: b'.', many: false },
            side: 1..=50,
        }
        .problem(),
        ignores: Leniency::NONE,
        language: Rust,
        same_submissions_as: None,
        #[cfg(unix)]
        running: running::ATCODER,
    },
    Judge {
        name: "course",
        number: None,
        title: "Minesweeper, as courses set it",
        ignores: HUSTOJ_IGNORES,
        same_submissions_as: Some(&UVA),
        #[cfg(unix)]
        running: running::COURSE,
        ..UVA
    },
];
