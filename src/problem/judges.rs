//! The table of judges. A new judge is a row here, and a fixture in `testdata/NAME`.
//!
//! Of the time limits only dotcpp's is confirmed, as the default of HUSTOJ, which it runs on. AtCoder is
//! reported to ignore trailing blanks on other problems; for this one that is unknown, so we count on none.

use super::Language::*;
use super::bulls::Pairs;
use super::mines::Fields;
use super::{Bonus, Dialect, JavaClass, Judge, Leniency, Libraries, Problem};
use crate::engine::{FieldFormat, PairFormat};
use std::time::Duration;

/// The first is the default, and the first of each problem is that problem's.
pub static JUDGES: &[&Judge] = &[
    &Judge {
        name: "uva",
        number: Some("10189"),
        title: "UVa 10189, Minesweeper",
        language: C,
        time_limit: Duration::from_secs(3),
        lacks: &[JavaScript, Rust],
        dialects: &[
            Dialect { language: C, flags: UVA_FLAGS, standards: &["-ansi"] },
            Dialect { language: Cpp, flags: UVA_FLAGS, standards: &["-std=c++11", "-std=gnu++98"] },
            Dialect { language: Java, flags: "", standards: &["--release=8"] },
            Dialect { language: Python, flags: "", standards: &["3.5"] },
        ],
        java_class: JavaClass::NamedNotPublic,
        refuses_cpp17: true,
        ..USUAL
    },
    &Judge {
        name: "dotcpp",
        number: Some("1096"),
        title: "dotcpp 1096, Minesweeper",
        ignores: HUSTOJ_IGNORES,
        language: C,
        memory_limit: Some(64),
        bonus: Bonus { time: Duration::from_secs(2), memory: 64 },
        lacks: &[Rust],
        dialects: &[
            Dialect { language: C, flags: HUSTOJ_FLAGS, standards: &["-std=c17", "-std=c99"] },
            Dialect {
                language: Cpp,
                flags: HUSTOJ_FLAGS,
                standards: &["-std=c++14", "-std=c++11"],
            },
        ],
        is_hustoj: true,
        longest_source: Some(65_536),
        ..USUAL
    },
    &Judge {
        name: "luogu",
        number: Some("P2670"),
        title: "Luogu P2670, Minesweeper",
        problem: Problem::Mines(Fields {
            format: FieldFormat { mine: b'*', safe: b'?', many: false },
            longest_side: 100,
        }),
        sample: "3 3\n*??\n???\n?*?\n",
        ignores: Leniency { trailing: b" \r", ending: true, ..USUAL.ignores },
        memory_limit: Some(125),
        dialects: &[
            Dialect { language: C, flags: LUOGU_FLAGS, standards: &["-std=c99"] },
            Dialect {
                language: Cpp,
                flags: LUOGU_FLAGS,
                standards: &["-std=c++14", "-std=c++2b", "-std=c++17", "-std=c++11"],
            },
            Dialect { language: Rust, flags: "-Copt-level=2", standards: &["--edition=2024"] },
        ],
        refuses_old_c: true,
        refuses_optimize: true,
        libraries: Libraries::Only(&["numpy"]),
        ..USUAL
    },
    &Judge {
        name: "atcoder",
        number: Some("abc075_b"),
        title: "AtCoder ABC075 B, Minesweeper",
        problem: Problem::Mines(Fields {
            format: FieldFormat { mine: b'#', safe: b'.', many: false },
            longest_side: 50,
        }),
        sample: "3 5\n.....\n.#.#.\n.....\n",
        time_limit: Duration::from_secs(2),
        dialects: &[
            Dialect { language: C, flags: ATCODER_FLAGS, standards: &["-std=gnu2x"] },
            Dialect { language: Cpp, flags: ATCODER_FLAGS, standards: &["-std=gnu++2b"] },
            Dialect { language: Rust, flags: "-Copt-level=3", standards: &["--edition=2024"] },
        ],
        refuses_old_c: true,
        libraries: Libraries::Only(ATCODER_LIBRARIES),
        ..USUAL
    },
    &Judge {
        name: "course",
        title: "Minesweeper, as courses set it",
        ignores: HUSTOJ_IGNORES,
        language: C,
        same_submissions_as: Some("uva"),
        takes_files: true,
        time_limit: Duration::from_secs(10),
        dialects: &[
            Dialect {
                language: C,
                flags: COURSE_FLAGS,
                standards: &["-std=gnu17", "-std=gnu2x", "-std=gnu89", "-std=c99"],
            },
            Dialect {
                language: Cpp,
                flags: COURSE_FLAGS,
                standards: &["-std=gnu++17", "-std=gnu++2b", "-std=c++11", "-std=gnu++98"],
            },
            Dialect {
                language: Rust,
                flags: "-O",
                standards: &["--edition=2021", "--edition=2024", "--edition=2015"],
            },
        ],
        java_class: JavaClass::Any,
        has_microsofts_functions: true,
        libraries: Libraries::Any,
        ..USUAL
    },
    &Judge {
        name: "leetcode",
        number: Some("299"),
        title: "LeetCode 299, Bulls and Cows",
        problem: Problem::Bulls(Pairs {
            format: PairFormat::LEETCODE,
            shortest: 1,
            longest: 1000,
            distinct: false,
            most_pairs: u64::MAX,
            is_function: true,
        }),
        sample: "1807 7810\n1123 0111\n010 211\n",
        ignores: Leniency { quotes: true, ..USUAL.ignores },
        dialects: &[
            Dialect { language: C, flags: "-O2 -DONLINE_JUDGE -lm", standards: &["-std=gnu11"] },
            Dialect { language: Cpp, flags: "-O2 -DONLINE_JUDGE", standards: &["-std=gnu++2b"] },
            Dialect { language: Rust, flags: "-Copt-level=2", standards: &["--edition=2024"] },
        ],
        // A program that is marked as a whole may start in any class.
        java_class: JavaClass::Any,
        sanitizes: true,
        refuses_old_c: true,
        has_clang_for_cpp: true,
        has_python_2: true,
        libraries: Libraries::Only(LEETCODE_LIBRARIES),
        ..USUAL
    },
    &Judge {
        name: "aoj",
        number: Some("0226"),
        title: "AOJ 0226, Hit and Blow",
        problem: Problem::Bulls(Pairs {
            format: PairFormat { between: b' ', after: None, terminated: true },
            shortest: 4,
            longest: 4,
            distinct: true,
            most_pairs: 12_000,
            is_function: false,
        }),
        sample: "1234 5678\n1234 1354\n1234 1234\n1230 1023\n0123 1234\n0 0\n",
        dialects: &[
            Dialect {
                language: Cpp,
                flags: "-O2 -DONLINE_JUDGE",
                standards: &["-std=gnu++17", "-std=gnu++11", "-std=gnu++2b"],
            },
            Dialect { language: Rust, flags: "-O", standards: &["--edition=2018"] },
        ],
        ..USUAL
    },
];

/// What a row need not repeat: UVa's statement, a strict checker and no quirks.
const USUAL: Judge = Judge {
    name: "",
    number: None,
    title: "",
    problem: Problem::Mines(Fields { format: FieldFormat::UVA, longest_side: 100 }),
    sample: "4 4\n*...\n....\n.*..\n....\n3 5\n**...\n.....\n.*...\n0 0\n",
    ignores: Leniency { trailing: b"", ending: false, tabs: false, quotes: false },
    language: Rust,
    same_submissions_as: None,
    takes_files: false,
    time_limit: Duration::from_secs(1),
    memory_limit: None,
    bonus: Bonus::NONE,
    lacks: &[],
    dialects: &[],
    java_class: JavaClass::Named,
    sanitizes: false,
    refuses_old_c: false,
    refuses_optimize: false,
    refuses_cpp17: false,
    has_clang_for_cpp: false,
    is_hustoj: false,
    has_microsofts_functions: false,
    has_python_2: false,
    longest_source: None,
    libraries: Libraries::Only(&[]),
};

const HUSTOJ_IGNORES: Leniency =
    Leniency { trailing: b" \t\r", ending: true, tabs: true, quotes: false };

const UVA_FLAGS: &str = "-lm -lcrypt -O2 -pipe -DONLINE_JUDGE";
const HUSTOJ_FLAGS: &str = "-fno-asm -O2 -fmax-errors=10 -Wall --static -DONLINE_JUDGE -lm";
const LUOGU_FLAGS: &str = "-O2 -DONLINE_JUDGE -Wall -fno-asm -lm -march=native";
const ATCODER_FLAGS: &str = "-O2 -DONLINE_JUDGE -DATCODER -lm";
const COURSE_FLAGS: &str = "-O2 -DONLINE_JUDGE -lm";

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
const LEETCODE_LIBRARIES: &[&str] =
    &["uthash", "sortedcontainers", "itertools", "rand", "regex", "lodash", "@datastructures-js"];
