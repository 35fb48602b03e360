//! How each judge builds and runs solutions.

use crate::problem::Language::*;
use crate::problem::testing::RunRules;
use crate::problem::{Bonus, BuildRules, Dialect, JavaClass, Libraries};
use std::time::Duration;

const UVA_FLAGS: &str = "-lm -lcrypt -O2 -pipe -DONLINE_JUDGE";
const HUSTOJ: &str = "-fno-asm -O2 -fmax-errors=10 -Wall --static -DONLINE_JUDGE -lm";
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

const SAMPLE: &str = "4 4\n*...\n....\n.*..\n....\n3 5\n**...\n.....\n.*...\n0 0\n";

pub const UVA: RunRules = RunRules {
    sample: SAMPLE,
    takes_files: false,
    time_limit: Duration::from_secs(3),
    memory_limit: None,
    bonus: None,
    lacks: &[JavaScript, Rust],
    build: BuildRules {
        dialects: &[
            Dialect { language: C, flags: UVA_FLAGS, standards: &["-ansi"] },
            Dialect { language: Cpp, flags: UVA_FLAGS, standards: &["-std=c++11", "-std=gnu++98"] },
            Dialect { language: Java, flags: "", standards: &["--release=8"] },
            Dialect { language: Python, flags: "", standards: &["3.5"] },
        ],
        java_class: JavaClass::NamedNotPublic,
        refuses_cpp17: true,
        ..BuildRules::USUAL
    },
};

pub const DOTCPP: RunRules = RunRules {
    sample: SAMPLE,
    takes_files: false,
    time_limit: Duration::from_secs(1),
    memory_limit: Some(64),
    bonus: Some(Bonus { time: Duration::from_secs(2), memory: 64 }),
    lacks: &[Rust],
    build: BuildRules {
        dialects: &[
            Dialect { language: C, flags: HUSTOJ, standards: &["-std=c17", "-std=c99"] },
            Dialect { language: Cpp, flags: HUSTOJ, standards: &["-std=c++14", "-std=c++11"] },
        ],
        is_hustoj: true,
        longest_source: Some(65_536),
        ..BuildRules::USUAL
    },
};

pub const LUOGU: RunRules = RunRules {
    sample: "3 3\n*??\n???\n?*?\n",
    takes_files: false,
    time_limit: Duration::from_secs(1),
    memory_limit: Some(125),
    bonus: None,
    lacks: &[],
    build: BuildRules {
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
        ..BuildRules::USUAL
    },
};

pub const ATCODER: RunRules = RunRules {
    sample: "3 5\n.....\n.#.#.\n.....\n",
    takes_files: false,
    time_limit: Duration::from_secs(2),
    memory_limit: None,
    bonus: None,
    lacks: &[],
    build: BuildRules {
        dialects: &[
            Dialect { language: C, flags: ATCODER_FLAGS, standards: &["-std=gnu2x"] },
            Dialect { language: Cpp, flags: ATCODER_FLAGS, standards: &["-std=gnu++2b"] },
            Dialect { language: Rust, flags: "-Copt-level=3", standards: &["--edition=2024"] },
        ],
        refuses_old_c: true,
        libraries: Libraries::Only(ATCODER_LIBRARIES),
        ..BuildRules::USUAL
    },
};

pub const COURSE: RunRules = RunRules {
    takes_files: true,
    time_limit: Duration::from_secs(10),
    lacks: &[],
    build: BuildRules {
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
        ..BuildRules::USUAL
    },
    ..UVA
};
