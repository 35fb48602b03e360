//! The judges of Minesweeper.

use super::FieldRules;
use crate::solve::mines::FieldFormat;
use crate::workbench::problems::judge::{Judge, Leniency};
use crate::workbench::runner::Language::*;
use crate::workbench::runner::rules::{BuildRules, Dialect, JavaClass, Libraries};
use std::time::Duration;

const UVA_FLAGS: &str = "-lm -lcrypt -O2 -pipe -DONLINE_JUDGE";
const HUSTOJ: &str = "-fno-asm -O2 -fmax-errors=10 -Wall --static -DONLINE_JUDGE -lm";
const LUOGU: &str = "-O2 -DONLINE_JUDGE -Wall -fno-asm -lm -march=native";
const ATCODER: &str = "-O2 -DONLINE_JUDGE -DATCODER -lm";
const COURSE: &str = "-O2 -DONLINE_JUDGE -lm";
/// The better known of the many libraries that AtCoder has, for C++, Python and Rust.
#[rustfmt::skip]
const ATCODER_LIBRARIES: &[&str] = &[
    "atcoder", "boost",
    "bitarray", "more_itertools", "networkx", "numba", "numpy", "pandas", "scipy", "sortedcontainers",
    "sympy",
    "ac_library", "ascii", "either", "fixedbitset", "indexmap", "itertools", "lazy_static", "maplit",
    "nalgebra", "ndarray", "num", "num_bigint", "num_integer", "num_traits", "once_cell", "petgraph",
    "proconio", "rand", "regex", "rustc_hash", "smallvec", "superslice", "text_io", "whiteread",
];

const SAMPLE: &str = "4 4\n*...\n....\n.*..\n....\n3 5\n**...\n.....\n.*...\n0 0\n";
const HUSTOJ_IGNORES: Leniency = Leniency { trailing: b" \t\r", ending: true, quotes: false };

const UVA: Judge = Judge {
    name: "uva",
    title: "UVa 10189, Minesweeper",
    problem: &FieldRules { format: FieldFormat::UVA, side: 1..=100 }.problem(),
    sample: SAMPLE,
    takes_files: false,
    ignores: Leniency::NONE,
    time_limit: Duration::from_secs(3),
    memory_limit: None,
    build: BuildRules {
        dialects: &[
            Dialect { language: C, flags: UVA_FLAGS, standards: &["-ansi"] },
            Dialect { language: Cpp, flags: UVA_FLAGS, standards: &["-std=c++11", "-std=gnu++98"] },
            Dialect { language: Java, flags: "", standards: &["--release=8"] },
            Dialect { language: Python, flags: "", standards: &["3.5"] },
        ],
        java_class: JavaClass::NamedNotPublic,
        ..BuildRules::USUAL
    },
    language: C,
    same_submissions_as: None,
};

pub static JUDGES: &[Judge] = &[
    UVA,
    Judge {
        name: "dotcpp",
        title: "dotcpp 1096, Minesweeper",
        problem: &FieldRules { format: FieldFormat::UVA, side: 1..=100 }.problem(),
        sample: SAMPLE,
        takes_files: false,
        ignores: HUSTOJ_IGNORES,
        time_limit: Duration::from_secs(1),
        memory_limit: Some(64),
        build: BuildRules {
            dialects: &[
                Dialect { language: C, flags: HUSTOJ, standards: &["-std=c17", "-std=c99"] },
                Dialect { language: Cpp, flags: HUSTOJ, standards: &["-std=c++14", "-std=c++11"] },
            ],
            ..BuildRules::USUAL
        },
        language: C,
        same_submissions_as: None,
    },
    Judge {
        name: "luogu",
        title: "Luogu P2670, Minesweeper",
        problem: &FieldRules {
            format: FieldFormat { mine: b'*', safe: b'?', many: false },
            side: 1..=100,
        }
        .problem(),
        sample: "3 3\n*??\n???\n?*?\n",
        takes_files: false,
        ignores: Leniency { trailing: b" \r", ending: true, quotes: false },
        time_limit: Duration::from_secs(1),
        memory_limit: None,
        build: BuildRules {
            dialects: &[
                Dialect { language: C, flags: LUOGU, standards: &["-std=c99"] },
                Dialect {
                    language: Cpp,
                    flags: LUOGU,
                    standards: &["-std=c++14", "-std=c++2b", "-std=c++17", "-std=c++11"],
                },
                Dialect { language: Rust, flags: "-Copt-level=2", standards: &["--edition=2024"] },
            ],
            refuses_old_c: true,
            refuses_optimize: true,
            libraries: Libraries::Only(&["numpy"]),
            ..BuildRules::USUAL
        },
        language: Rust,
        same_submissions_as: None,
    },
    Judge {
        name: "atcoder",
        title: "AtCoder ABC075 B, Minesweeper",
        problem: &FieldRules {
            format: FieldFormat { mine: b'#', safe: b'.', many: false },
            side: 1..=50,
        }
        .problem(),
        sample: "3 5\n.....\n.#.#.\n.....\n",
        takes_files: false,
        ignores: Leniency::NONE,
        time_limit: Duration::from_secs(2),
        memory_limit: None,
        build: BuildRules {
            dialects: &[
                Dialect { language: C, flags: ATCODER, standards: &["-std=gnu2x"] },
                Dialect { language: Cpp, flags: ATCODER, standards: &["-std=gnu++2b"] },
                Dialect { language: Rust, flags: "-Copt-level=3", standards: &["--edition=2024"] },
            ],
            refuses_old_c: true,
            libraries: Libraries::Only(ATCODER_LIBRARIES),
            ..BuildRules::USUAL
        },
        language: Rust,
        same_submissions_as: None,
    },
    Judge {
        name: "course",
        title: "Minesweeper, as courses set it",
        takes_files: true,
        ignores: HUSTOJ_IGNORES,
        time_limit: Duration::from_secs(10),
        build: BuildRules {
            dialects: &[
                Dialect {
                    language: C,
                    flags: COURSE,
                    standards: &["-std=gnu17", "-std=gnu2x", "-std=gnu89", "-std=c99"],
                },
                Dialect {
                    language: Cpp,
                    flags: COURSE,
                    standards: &["-std=gnu++17", "-std=gnu++2b", "-std=c++11", "-std=gnu++98"],
                },
                Dialect {
                    language: Rust,
                    flags: "-O",
                    standards: &["--edition=2021", "--edition=2024", "--edition=2015"],
                },
            ],
            java_class: JavaClass::Any,
            libraries: Libraries::Any,
            ..BuildRules::USUAL
        },
        same_submissions_as: Some(&UVA),
        ..UVA
    },
];
