//! How each judge builds and runs solutions.

use crate::problem::Language::*;
use crate::problem::testing::RunRules;
use crate::problem::{BuildRules, Dialect, JavaClass, Libraries};
use std::time::Duration;

pub const LEETCODE: RunRules = RunRules {
    sample: "1807 7810\n1123 0111\n010 211\n",
    takes_files: false,
    time_limit: Duration::from_secs(1),
    memory_limit: None,
    bonus: None,
    lacks: &[],
    build: BuildRules {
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
        libraries: Libraries::Only(&[
            "uthash",
            "sortedcontainers",
            "itertools",
            "rand",
            "regex",
            "lodash",
            "@datastructures-js",
        ]),
        ..BuildRules::USUAL
    },
};

pub const AOJ: RunRules = RunRules {
    sample: "1234 5678\n1234 1354\n1234 1234\n1230 1023\n0123 1234\n0 0\n",
    takes_files: false,
    time_limit: Duration::from_secs(1),
    memory_limit: None,
    bonus: None,
    lacks: &[],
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
};
