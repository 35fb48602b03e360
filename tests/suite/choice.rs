//! Which of a folder's programs is marked.

use crate::folders::folder_gets;
use crate::harness::{command, has, run};
use crate::solutions::{C, JAVA, JAVASCRIPT, PAIRS, PYTHON, edited, folder_of, rows, summary};
use crate::zips::zip_of;

const GENERATOR: &str =
    "#include <stdio.h>\nint main(void) { puts(\"1 2\\n*.\\n0 0\"); return 0; }";
const CRASHES: &str = "#include <stdlib.h>\nint main(void) { abort(); }";

fn wrong() -> String {
    edited(C, &[("right <= 1", "right < 1")])
}

#[test]
fn of_contenders_with_one_verdict_the_best_is_marked() {
    let right_on_the_sample = edited(C, &[("\", field);", "\", field % 10);")]);
    let files = [("a.c", &*wrong()), ("b.c", &right_on_the_sample), ("gen.c", GENERATOR)];
    let words = ["`b.c` was marked, of 3", "`a.c` gets wrong answer, `gen.c` gets nothing right"];
    folder_gets("wrong answer: size", "mines", &files, &words);
}

#[test]
#[ignore = "it makes many builds, so left to FULL=1"]
fn contenders_whose_verdicts_differ_need_an_entry() {
    for (official, verdict, marked) in [
        (wrong(), "wrong answer", "wrong answer: neighbours"),
        (edited(C, &[("return 0;", "return")]), "compile error", "compile error"),
    ] {
        let files = [("ann/main.c", C), ("Official/src/main.c", &official)];
        let listed = format!("`ann/main.c` gets accepted, `Official/src/main.c` gets {verdict}");
        folder_gets("not tested", "mines", &files, &[&listed, "--entry"]);
        folder_gets(marked, "mines --entry official/*", &files, &[]);
        folder_gets("accepted", "mines --entry ANN/Main.c", &files, &[]);
        folder_gets("not tested", "mines --entry nobody.c", &files, &[&listed]);
    }
    let unmatched = ["--entry matches none"];
    folder_gets("accepted", "mines --entry nobody.c", &[("a.c", C)], &unmatched);
}

#[test]
fn names_decide_nothing() {
    let files = [("tests/gen_random_test.c", C), ("minesweeper.c", GENERATOR)];
    folder_gets("accepted", "mines", &files, &["`tests/gen_random_test.c` was marked"]);
    let numbers = "#include <stdio.h>\nint main(void) { puts(\"1807 3\\n1 7810\"); return 0; }";
    folder_gets(
        "accepted",
        "bulls",
        &[("a.c", PAIRS), ("bulls.c", numbers)],
        &["gets nothing right"],
    );
}

#[test]
fn with_no_contender_only_a_lone_entry_point_is_marked() {
    folder_gets("crash", "mines", &[("a.c", CRASHES), ("data.c", "int zero;")], &[]);
    let files = [("a.c", CRASHES), ("b.c", GENERATOR)];
    folder_gets("not tested", "mines", &files, &["`a.c` crashes, `b.c` gets nothing right"]);
}

#[test]
fn what_was_not_read_may_be_the_solution_so_a_draft_is_not_blamed() {
    let files = [("draft.c", &*wrong()), ("final.7z", "")];
    folder_gets(
        "not tested",
        "mines",
        &files,
        &["`final.7z` is an archive", "`draft.c` gets wrong"],
    );
    folder_gets("wrong answer: neighbours", "mines --entry draft.c", &files, &[]);
    folder_gets(
        "accepted",
        "mines",
        &[("a.c", C), ("inputs.7z", "")],
        &["`inputs.7z` is an archive"],
    );
    let files = [("a.c", C), ("official.c", "#include <absent.h>\nint main(void) {}")];
    folder_gets("not tested", "--judge course", &files, &["`official.c` cannot be tried"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn unit_tests_and_modules_are_no_entry_points() {
    let tests = "import unittest\nimport board\nunittest.main()";
    let board = "SIDES = range(3)\nclass Board: pass";
    let files = [("board.py", "class Board: pass"), ("checks.py", tests)];
    let words = ["`board.py` has no `main`, `checks.py` holds unit tests"];
    folder_gets("not tested", "--judge course", &files, &words);
    let files =
        [("main.py", "import board\nboard.solve()"), ("board.py", board), ("checks.py", tests)];
    folder_gets("crash", "--judge course", &files, &["`main.py` was marked"]);
    let carries_its_tests = format!("import unittest\n{PYTHON}");
    folder_gets("accepted", "mines", &[("a.py", &carries_its_tests), ("b.py", "print(1)")], &[]);

    let junit = "import org.junit.*; class Checks { public static void main(String[] x) {} }";
    folder_gets("accepted", "--judge course", &[("Main.java", JAVA), ("Checks.java", junit)], &[]);
}

type Files = Vec<(String, Vec<u8>)>;

/// What may lie in a folder: an extension, a text, and whether it is a wrong contender.
fn neighbours() -> Vec<(&'static str, String, bool)> {
    vec![
        ("c", GENERATOR.into(), false),
        ("c", CRASHES.into(), false),
        ("c", "int draft(void) { oops }".into(), false),
        ("c", "int count(void);\nint grid, twice(void) { return 2 * count(); }".into(), false),
        ("c", "#include <gtest/gtest.h>\nint main() { return RUN_ALL_TESTS(); }".into(), false),
        ("h", "oops".into(), false),
        ("7z", "7z".into(), false),
        ("zip", "PK".into(), false),
        ("c", wrong(), true),
        ("c", edited(C, &[("return 0;", "return")]), true),
        ("py", "import random\nprint(random.choice('*.'))".into(), false),
        ("py", "import unittest\nunittest.main()".into(), false),
        ("py", "SIDES = range(3)".into(), false),
        ("js", "require('fs').readFileSync('absent');".into(), false),
        ("cs", "class Program {}".into(), false),
        ("py", edited(PYTHON, &[("max(c - 1, 0)", "c - 1")]), true),
    ]
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_right_file_is_never_blamed_and_a_wrong_contender_never_accepted() {
    let mut random = fastrand::Rng::with_seed(28);
    let count = 16;
    let right = [("c", C), ("py", PYTHON), ("js", JAVASCRIPT)];
    let neighbours = neighbours();
    let mut files: Files = Vec::new();
    let mut has_wrong_contender = vec![false; count];
    for (folder, has_wrong) in has_wrong_contender.iter_mut().enumerate() {
        let (extension, text) = random.choice(&right).unwrap();
        let mut chosen = vec![(format!("-kept.{extension}"), *text)];
        for number in 0..random.usize(1..5) {
            let (extension, text, is_wrong) = random.choice(&neighbours).unwrap();
            chosen.push((format!("{number}.{extension}"), text));
            *has_wrong |= is_wrong;
        }
        for (number, (ending, text)) in chosen.into_iter().enumerate() {
            let place = random.choice(["", "", "src/", "old/", "tests/"]).unwrap();
            let name = random.choice(["main", "test", "gen", "mines", "final"]).unwrap();
            let path = format!("{place}{name}{ending}");
            files.push(match random.u8(..4) {
                0 => (format!("{folder}/{number}.zip"), zip_of(&[(path, text)])),
                _ => (format!("{folder}/{path}"), text.into()),
            });
        }
    }
    assert!(has_wrong_contender.contains(&true) && has_wrong_contender.contains(&false));

    let class = folder_of(&files.iter().map(|(path, bytes)| (&**path, bytes)).collect::<Vec<_>>());
    let mark = |options: &str| {
        let mut test = command(&format!("test --judge course --runs 0 --format json {options}"));
        test.args((0..count).map(|folder| folder.to_string())).current_dir(&class);
        let rows = rows(&run(&mut test, &b""[..]));
        assert_eq!(rows.len(), count);
        rows
    };
    for (row, has_wrong) in mark("").iter().zip(has_wrong_contender) {
        let row = row.to_string();
        assert_eq!(summary(&row), if has_wrong { "not tested" } else { "accepted" }, "{row}");
        has(&row, &["-kept."]);
    }
    for row in mark("--entry *-kept.*") {
        assert_eq!(row["verdict"], "accepted", "{row}");
    }
}
