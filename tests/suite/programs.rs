//! A folder stands for the programs in it, and each gets its own row.

use crate::folders::{folder_gets, folder_has, test_among};
use crate::harness::{command, has, run};
use crate::solutions::{
    C, JAVA, JAVASCRIPT, PAIRS, PYTHON, edited, folder_of, rows, starting_with, summary,
};
use crate::zips::zip_of;
use serde_json::Value;
use std::collections::BTreeMap;

const COURSE: &str = "--judge course";
const GENERATOR: &str =
    "#include <stdio.h>\nint main(void) { puts(\"1 2\\n*.\\n0 0\"); return 0; }";
const RANDOM_GENERATOR: &str = "import random
for _ in range(50):
    rows, columns = random.randint(1, 30), random.randint(1, 30)
    if random.random() < 0.002: columns = 0
    print(rows, columns)
    for _ in range(rows): print(''.join(random.choices('*.', k=columns)))";
const UNIT_TESTS: &str = "import unittest\nunittest.main()";
const CRASHES: &str = "#include <stdlib.h>\nint main(void) { abort(); }";
const SILENT: &str = "int main(void) { return 0; }";
const ECHO: &str = "#include <stdio.h>\nint main(void) { int c; while ((c = getchar()) > 0) putchar(c); return 0; }";

fn wrong() -> String {
    edited(C, &[("right <= 1", "right < 1")])
}

fn wrong_python() -> String {
    edited(PYTHON, &[("max(c - 1, 0)", "c - 1")])
}

#[test]
fn a_members_right_program_does_not_hide_the_teams() {
    let broken = edited(C, &[("return 0;", "return")]);
    for (team, row) in [
        (CRASHES, "a-team.c crash"),
        (SILENT, "a-team.c wrong answer"),
        (&broken, "a-team.c compile error"),
        (ECHO, "a-team.c wrong answer"),
        ("#include <absent.h>\nint main(void) {}", "a-team.c not tested"),
    ] {
        folder_has(&["member.c accepted", row], COURSE, &[("a-team.c", team), ("member.c", C)]);
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn nor_where_the_teams_imports_a_test_library_or_is_named_by_another() {
    let with_tests = |source: &str| format!("import unittest\ndef test(): pass\n{source}");
    let by_files = edited(
        &wrong_python(),
        &[("sys.stdin", "open('in.txt')"), ("join(blocks))", "join(blocks), file=open('o', 'w'))")],
    );
    for (team, row) in [
        (with_tests(&wrong_python()), "team.py wrong answer"),
        (with_tests(&by_files), "team.py wrong answer"),
        (with_tests("int(input())"), "team.py crash"),
        (with_tests("def main(:"), "team.py compile error"),
        ("import unittest\nsolv()  # to test".into(), "team.py crash"),
        ("import unittest, absent".into(), "team.py not tested"),
        ("def main(): pass".into(), "team.py wrong answer"),
    ] {
        let member = format!("# unlike team.py\nfrom os import getcwd as team\n{PYTHON}");
        folder_has(&["ann.py accepted", row], COURSE, &[("team.py", &team), ("ann.py", &member)]);
    }
    let files = [
        ("ann.py", PYTHON),
        ("team.py", "if __name__ == '__main__':\n    print 1"),
        ("checks.py", &format!("import team\n{UNIT_TESTS}")),
    ];
    folder_has(&["ann.py accepted", "team.py compile error"], COURSE, &files);
}

#[test]
fn two_wrong_programs_keep_their_own_counts_and_the_better_is_first() {
    let right_on_the_sample = edited(C, &[("\", field);", "\", field % 10);")]);
    let files = [("a.c", &*wrong()), ("b.c", &right_on_the_sample), ("gen.c", GENERATOR)];
    let rows = folder_has(&["b.c wrong answer", "a.c wrong answer"], "mines", &files);
    assert!(rows[0]["passed"].as_u64() > rows[1]["passed"].as_u64(), "{rows:?}");
    assert_eq!(rows[0]["note"], "`gen.c` was passed over as a generator");
    assert_eq!(rows[0]["report"], rows[1]["report"]);
    let report = rows[0]["report"].as_str().unwrap();
    has(report, &["== b.c\nwrong answer", "cause (size)", "\n\n== a.c\nwrong answer", "`gen.c`"]);
}

#[test]
fn an_input_that_is_saved_for_a_named_program_is_said_to_be_whole() {
    let wrong_on_many = edited(C, &[("\", field);", "\", field % 10);")]);
    let folder = folder_of(&[("team/a.c", C), ("team/b.c", &wrong_on_many)]);
    let mut test = command("test mines --runs 0 --entry b.c --save failing team");
    has(
        &run(test.current_dir(&folder), &b""[..]).out,
        &["; it is saved whole)", "saved: failing.in"],
    );
}

#[test]
fn a_class_in_one_folder_gets_a_table() {
    let files = [("class/in/ann/main.c", C), ("class/in/bob/main.c", CRASHES)];
    let ran = test_among("course --runs 0", "class", &files);
    ran.fails(1, &["--entry"]);
    let lines: Vec<&str> = ran.out.lines().collect();
    assert_eq!(lines.len(), 4, "{ran:?}");
    has(lines[1], &["class  accepted ", " `ann/main.c`"]);
    has(lines[2], &["class  crash ", " `bob/main.c`"]);
    assert_eq!(lines[3], "in all: 1 accepted, 1 crash");
    let ran = test_among("course --runs 0", "class/in/ann class/in/bob", &files);
    has(&ran.out, &["\nann   accepted ", "\nbob   crash "]);
    test_among("course --runs 0", ".", &[("a.c", C), ("b.c", C)]).ok();
}

#[test]
fn a_generator_is_known_by_what_it_writes_and_not_by_its_name() {
    let to_a_file = edited(GENERATOR, &[("puts(", "freopen(\"../in/1\", \"w\", stdout); puts(")]);
    let asks = edited(GENERATOR, &[("puts(", "getchar(); puts(")]);
    for generator in [GENERATOR, &to_a_file, &asks] {
        let files = [("tests/gen_random_test.c", C), ("minesweeper.c", generator)];
        folder_gets("accepted", "mines", &files, &["`minesweeper.c` was passed over"]);
    }
    folder_has(&["gen.c wrong answer"], "mines", &[("gen.c", GENERATOR), ("data.c", "int zero;")]);
    let both = starting_with("fputs(\"1 1\\n*\\n0 0\\n\", fopen(\"made.txt\", \"w\"));");
    folder_has(&["a.c accepted", "b.c accepted"], COURSE, &[("a.c", C), ("b.c", &both)]);
    // Its wrong hints are valid pairs too.
    let numbers = edited(ECHO, &[("putchar(c)", "if (c == '\\n') puts(\"0 0\")")]);
    folder_has(
        &["a.c accepted", "b.c wrong answer"],
        "bulls",
        &[("a.c", PAIRS), ("b.c", &numbers)],
    );
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_generator_of_random_fields_never_gets_a_row() {
    for _ in 0..10 {
        folder_gets("accepted", COURSE, &[("gen.py", RANDOM_GENERATOR), ("a.c", C)], &["`gen.py`"]);
    }
}

#[test]
fn what_is_not_read_gets_one_row() {
    let files = [("starter/example.c", C), ("final.tar.gz", ""), ("sharp/A.cs", "")];
    let rows =
        folder_has(&["starter/example.c accepted", "final.tar.gz not tested"], "mines", &files);
    has(rows[1]["note"].as_str().unwrap(), &["`final.tar.gz` is an archive", "`sharp/A.cs`"]);
    folder_has(&["starter/example.c accepted"], "mines --entry example.c", &files);
    let files = [("draft.c", &*wrong()), ("final.ipynb", "")];
    folder_has(&["draft.c wrong answer", "final.ipynb not tested"], "mines", &files);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn only_a_tools_own_folders_are_skipped() {
    let files = [
        ("main.py", ""),
        ("venv/minesweeper.py", PYTHON),
        ("venv/pyvenv.cfg", ""),
        ("venv/CACHEDIR.TAG", ""),
        ("venv/bin/activate_this.py", "print()"),
        ("element-list", ""),
        ("search.js", ""),
        ("target/CACHEDIR.TAG", ""),
        ("target/debug/out.rs", "fn main() {}"),
    ];
    folder_has(&["venv/minesweeper.py accepted", "main.py wrong answer"], COURSE, &files);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn the_standard_library_comes_before_the_folders_above() {
    let main = format!("import string\nassert string.digits\n{PYTHON}");
    let files = [("src/main.py", main.as_str()), ("string.py", "letters = 'abc'")];
    folder_has(&["src/main.py accepted"], COURSE, &files);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn unit_tests_and_imported_modules_get_no_row() {
    let board =
        "\"\"\"\nName: Ann (team 3)\n\"\"\"\nSTEPS = [(0, 1)]\n@staticmethod\ndef solve(): print()";
    let main = format!("from lib import board\n{PYTHON}");
    let files = [
        ("main.py", main.as_str()),
        ("lib/board.py", board),
        ("lib/__init__.py", ""),
        ("checks.py", UNIT_TESTS),
        ("old/board.py", board),
    ];
    let rows = folder_has(&["main.py accepted", "old/board.py wrong answer"], COURSE, &files);
    assert_eq!(rows[0]["note"], "`checks.py` was passed over as unit tests");
    folder_has(
        &["checks.py wrong answer"],
        COURSE,
        &[("checks.py", "import unittest\ndef test(): pass")],
    );

    let junit = "import org.junit.*;\nclass Checks { @Test void a() {} public static void main(String[] x) {} }";
    folder_gets(
        "accepted",
        COURSE,
        &[("Main.java", JAVA), ("Checks.java", junit)],
        &["unit tests"],
    );
}

#[test]
#[ignore = "it makes many builds, so left to FULL=1"]
fn entry_takes_printed_paths_and_patterns() {
    let files = [("main.c", C), ("Official/src/main.c", CRASHES), ("old [1]/a.c", SILENT)];
    let [top, official, old] =
        ["main.c accepted", "Official/src/main.c crash", "old [1]/a.c wrong answer"];
    let folder = folder_of(&files);
    for (entries, expected) in [
        (&["main.c"][..], &[top][..]),
        (&["MAIN.c"], &[top, official]),
        (&["official/*"], &[official]),
        (&["old [1]/a.c", "./main.c"], &[top, old]),
        (&["nobody["], &[top, official, old]),
    ] {
        let mut test = command("test mines --runs 0 --format json .");
        test.args(entries.iter().map(|entry| format!("--entry={entry}"))).current_dir(&folder);
        let ran = run(&mut test, &b""[..]);
        assert_eq!(rows(&ran).iter().map(program_and_verdict).collect::<Vec<_>>(), expected);
        assert_eq!(ran.out.contains("--entry matches none"), expected.len() == 3);
    }
}

pub fn program_and_verdict(row: &Value) -> String {
    let verdict = row["verdict"].as_str().unwrap_or("not tested");
    format!("{} {verdict}", row["program"].as_str().unwrap_or_default())
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Program,
    Unread,
    /// A generator, unit tests, or a source in which no program starts.
    NoRow,
}

/// What may lie in a folder, with its extension.
fn pieces() -> Vec<(&'static str, String, Kind)> {
    use Kind::*;
    vec![
        ("c", C.into(), Program),
        ("c", wrong(), Program),
        ("c", CRASHES.into(), Program),
        ("c", SILENT.into(), Program),
        ("c", ECHO.into(), Program),
        ("c", edited(C, &[("return 0;", "return")]), Program),
        ("py", PYTHON.into(), Program),
        ("py", format!("import unittest\n{}", wrong_python()), Program),
        ("py", String::new(), Program),
        ("js", JAVASCRIPT.into(), Program),
        ("js", "require('fs').readFileSync('absent');".into(), Program),
        ("c", GENERATOR.into(), NoRow),
        ("py", RANDOM_GENERATOR.into(), NoRow),
        ("py", UNIT_TESTS.into(), NoRow),
        ("c", "#include <gtest/gtest.h>\nint main() { return RUN_ALL_TESTS(); }".into(), NoRow),
        ("c", "int draft(void) { oops }".into(), NoRow),
        ("c", "int count(void);\nint grid, twice(void) { return 2 * count(); }".into(), NoRow),
        ("h", "oops".into(), NoRow),
        ("7z", "7z".into(), Unread),
        ("cs", "class Program {}".into(), Unread),
    ]
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_programs_row_is_the_one_that_it_gets_alone() {
    let mut random = fastrand::Rng::with_seed(39);
    let pieces = pieces();
    let programs = pieces.iter().filter(|piece| piece.2 == Kind::Program).count();
    let mut files: Vec<(String, Vec<u8>)> = Vec::new();
    for (number, (extension, text, _)) in pieces.iter().enumerate().take(programs) {
        files.push((format!("alone/{number:02}.{extension}"), text.clone().into()));
    }
    let mut given: Vec<String> = files.iter().map(|(path, _)| path.clone()).collect();
    // For each student, the pieces by their files' names. The even ones are in a download.
    let mut students: Vec<BTreeMap<String, usize>> = Vec::new();
    let mut download: Vec<(String, Vec<u8>)> = Vec::new();
    for student in 0..programs {
        let mut chosen = vec![student];
        chosen.extend((0..random.usize(2..5)).map(|_| random.usize(..pieces.len())));
        let mut by_name = BTreeMap::new();
        for (number, piece) in chosen.into_iter().enumerate() {
            let (extension, text, _) = &pieces[piece];
            let stem = random.choice(["main", "test", "gen"]).unwrap();
            let name = format!("{stem}-{}.{extension}", number + 1);
            let place = random.choice(["", "", "src/", "old/", "tests/"]).unwrap();
            let (path, bytes) = match random.u8(..4) {
                0 => (format!("{number}.zip"), zip_of(&[(format!("{place}{name}"), text)])),
                _ if student % 2 == 0 => (name.clone(), text.clone().into()),
                _ => (format!("{place}{name}"), text.clone().into()),
            };
            match student % 2 {
                0 => download
                    .push((format!("s{student}_7{student}_{student}0{number}_{path}"), bytes)),
                _ => files.push((format!("s{student}/{path}"), bytes)),
            }
            by_name.insert(name, piece);
        }
        given.extend((student % 2 == 1).then(|| format!("s{student}")));
        students.push(by_name);
    }
    files.push(("all.zip".into(), zip_of(&download)));
    given.push("all.zip".into());

    let class = folder_of(&files.iter().map(|(path, bytes)| (&**path, bytes)).collect::<Vec<_>>());
    let mut test = command("test course --runs 0 --format json");
    let rows = rows(&run(test.args(given).current_dir(&class), &b""[..]));
    let marks = |row: &Value| {
        format!("{} {} {}", summary(&row.to_string()), row["passed"], row["right_values"])
    };
    for (student, by_name) in students.iter().enumerate() {
        let name = format!("s{student}");
        let mut found = BTreeMap::new();
        let mut unread = 0;
        for row in rows.iter().filter(|row| row["file"] == name || row["student"] == name) {
            let file = row["program"].as_str().unwrap().rsplit('/').next().unwrap();
            if pieces[by_name[file]].2 == Kind::Unread {
                assert!(row["verdict"].is_null(), "{row}");
                unread += 1;
            } else {
                assert!(found.insert(file, marks(row)).is_none(), "{row}");
            }
        }
        let with_rows = by_name.iter().filter(|(_, piece)| **piece < programs);
        let expected = with_rows.map(|(file, &piece)| (file.as_str(), marks(&rows[piece])));
        assert_eq!(found, expected.collect(), "{by_name:?}");
        let has_unread = by_name.values().any(|&piece| pieces[piece].2 == Kind::Unread);
        assert_eq!(unread, usize::from(has_unread), "{by_name:?}");
    }
}
