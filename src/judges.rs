//! The judge table. Nothing else in the source names a judge.

use crate::engine::{bulls, mines};
use crate::library::workspace::{FIELDS, Format, PAIRS};
use std::ops::RangeInclusive;

/// The first judge of each mode is that mode's default.
pub static JUDGES: &[Judge] = &[
    Judge {
        name: "uva",
        problem: "UVa 10189, Minesweeper",
        rules: Rules::Mines(FieldRules { format: FIELDS, side: 1..=100 }),
        ignores_final_whitespace: false,
        languages: &[Language::C, Language::Rust],
        entry: Entry::Main,
    },
    Judge {
        name: "dotcpp",
        problem: "dotcpp 1096, Minesweeper",
        rules: Rules::Mines(FieldRules { format: FIELDS, side: 1..=100 }),
        ignores_final_whitespace: true,
        languages: &[Language::C, Language::Rust],
        entry: Entry::Main,
    },
    Judge {
        name: "luogu",
        problem: "Luogu P2670, Minesweeper",
        rules: Rules::Mines(FieldRules {
            format: mines::Format { mine: b'*', safe: b'?', many: false },
            side: 1..=100,
        }),
        ignores_final_whitespace: false,
        languages: &[Language::Rust, Language::C],
        entry: Entry::Main,
    },
    Judge {
        name: "atcoder",
        problem: "AtCoder ABC075 B, Minesweeper",
        rules: Rules::Mines(FieldRules {
            format: mines::Format { mine: b'#', safe: b'.', many: false },
            side: 1..=50,
        }),
        ignores_final_whitespace: false,
        languages: &[Language::Rust, Language::C],
        entry: Entry::Main,
    },
    Judge {
        name: "leetcode",
        problem: "LeetCode 299, Bulls and Cows",
        rules: Rules::Bulls(PairRules {
            format: PAIRS,
            length: 1..=1000,
            distinct: false,
            most_pairs: u64::MAX,
        }),
        ignores_final_whitespace: false,
        languages: &[Language::Rust],
        entry: Entry::Method,
    },
    Judge {
        name: "aoj",
        problem: "AOJ 0226, Hit and Blow",
        rules: Rules::Bulls(PairRules {
            format: bulls::Format { between: b' ', after: None, terminated: true },
            length: 4..=4,
            distinct: true,
            most_pairs: 12_000,
        }),
        ignores_final_whitespace: false,
        languages: &[Language::Rust],
        entry: Entry::Main,
    },
];

pub struct Judge {
    pub name: &'static str,
    pub problem: &'static str,
    pub rules: Rules,
    pub ignores_final_whitespace: bool,
    /// The languages that there is a submission in. The judge takes the first.
    pub languages: &'static [Language],
    pub entry: Entry,
}

/// The statement's format and limits.
pub enum Rules {
    Mines(FieldRules),
    Bulls(PairRules),
}

pub struct FieldRules {
    pub format: mines::Format,
    /// Rows, and columns.
    pub side: RangeInclusive<u64>,
}

pub struct PairRules {
    pub format: bulls::Format,
    pub length: RangeInclusive<u64>,
    /// No digit repeats within an item.
    pub distinct: bool,
    pub most_pairs: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Rust,
    C,
}

/// How the judge runs a submission.
#[derive(Clone, Copy)]
pub enum Entry {
    Main,
    /// It calls `Solution::get_hint`.
    Method,
}

impl Rules {
    pub fn mode(&self) -> &'static str {
        match self {
            Rules::Mines(_) => "mines",
            Rules::Bulls(_) => "bulls",
        }
    }

    pub fn format(&self) -> Format {
        match self {
            Rules::Mines(rules) => Format::Mines(rules.format),
            Rules::Bulls(rules) => Format::Bulls(rules.format),
        }
    }

    /// The fields or pairs that one input may hold.
    pub fn most_cases(&self) -> u64 {
        match self {
            Rules::Mines(rules) if rules.format.many => u64::MAX,
            Rules::Mines(_) => 1,
            Rules::Bulls(rules) => rules.most_pairs,
        }
    }

    /// What follows the last field or pair.
    pub fn terminator(&self) -> &'static [u8] {
        let terminated = match self {
            Rules::Mines(rules) => rules.format.many,
            Rules::Bulls(rules) => rules.format.terminated,
        };
        if terminated { b"0 0\n" } else { b"" }
    }
}

impl Language {
    pub fn name(self) -> &'static str {
        match self {
            Language::Rust => "rust",
            Language::C => "c",
        }
    }
}
