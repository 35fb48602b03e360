//! A folder stands for the programs in it, and each gets its own row.

use crate::harness::*;
use std::collections::BTreeMap;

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

fn wrong_python() -> String {
    edited(PYTHON, &[("max(c - 1, 0)", "c - 1")])
}

#[test]
fn a_members_right_program_hides_no_other_and_the_best_is_first() {
    let files = [
        ("a.c", "#include <absent.h>\nint main(void) {}"),
        ("b.c", ECHO),
        ("c.c", CRASHES),
        ("member.c", C),
    ];
    let expected = ["member.c accepted", "b.c wrong answer", "c.c crash", "a.c not tested"];
    folder_has(&expected, "course", &files);
}

#[test]
#[ignore = "not in C"]
fn nor_one_that_imports_a_test_library_or_is_named_by_another() {
    let with_tests = |source: &str| format!("import unittest\ndef test(): pass\n{source}");
    let by_files =
        [("sys.stdin", "open('in.txt')"), ("join(blocks))", "join(blocks), file=open('o', 'w'))")];
    let files = [
        ("ann.py", &*format!("# unlike a.py\nfrom os import getcwd as b\n{PYTHON}")),
        ("a.py", &with_tests(&wrong_python())),
        ("b.py", &with_tests(&edited(&wrong_python(), &by_files))),
        ("c.py", &with_tests("int(input())")),
        ("d.py", &with_tests("def main(:")),
        ("e.py", "import unittest\nsolv()  # to test"),
        ("f.py", "def main(): pass"),
        ("g.py", "if __name__ == '__main__':\n    print 1"),
        ("h.py", "import unittest, absent"),
        ("checks.py", &format!("import g\n{UNIT_TESTS}")),
    ];
    let expected = [
        "ann.py accepted",
        "a.py wrong answer",
        "b.py wrong answer",
        "c.py crash",
        "d.py compile error",
        "e.py crash",
        "f.py wrong answer",
        "g.py compile error",
        "h.py not tested",
    ];
    folder_has(&expected, "course", &files);
}

#[test]
fn two_wrong_programs_keep_their_own_counts_and_share_a_report() {
    let files = [
        ("a.c", edited(C, &[NO_DIAGONALS])),
        ("b.c", edited(C, &[("count += ", "count += (rows != 100 || columns != 1) && ")])),
    ];
    let rows = test_among("mines --runs 0 --format json .", &files).rows();
    assert!(rows.iter().map(Row::program_and_verdict).eq(["b.c wrong answer", "a.c wrong answer"]));
    assert!(rows[0]["passed"].as_u64() > rows[1]["passed"].as_u64(), "{rows:?}");
    assert_eq!(rows[0]["report"], rows[1]["report"]);
    rows[0].has("report", &["== b.c\nwrong answer", "\n\n== a.c\nwrong answer"]);
}

#[test]
#[ignore = "it shrinks a large input"]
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
fn a_generator_is_known_by_what_it_writes_and_not_by_its_name() {
    let to_a_file = edited(GENERATOR, &[("puts(", "freopen(\"../in/1\", \"w\", stdout); puts(")]);
    let asks = edited(GENERATOR, &[("puts(", "getchar(); puts(")]);
    let both = starting_with("fputs(\"1 1\\n*\\n0 0\\n\", fopen(\"made.txt\", \"w\"));");
    let files = [
        ("tests/gen_test.c", &*both),
        ("minesweeper.c", &to_a_file),
        ("solve.c", &asks),
        ("z.c", C),
    ];
    let rows = folder_has(&["tests/gen_test.c accepted", "z.c accepted"], "mines", &files);
    rows[0].has("note", &["`minesweeper.c`", "`solve.c`"]);
    folder_has(&["gen.c wrong answer"], "mines", &[("gen.c", GENERATOR), ("data.c", "int zero;")]);
    // Its wrong hints are valid pairs too.
    let numbers = edited(ECHO, &[("putchar(c)", "if (c == '\\n') puts(\"0 0\")")]);
    folder_has(
        &["a.c accepted", "b.c wrong answer"],
        "bulls",
        &[("a.c", PAIRS), ("b.c", &numbers)],
    );
}

#[test]
#[ignore = "not in C"]
fn a_generator_of_random_fields_never_gets_a_row() {
    let names = Vec::from_iter((0..10).map(|number| format!("gen{number}.py")));
    let generators = names.iter().map(|name| (name.as_str(), RANDOM_GENERATOR));
    folder_has(&["a.c accepted"], "course", &Vec::from_iter(generators.chain([("a.c", C)])));
}

#[test]
fn what_is_not_read_gets_one_row() {
    let files = [("starter/example.c", C), ("final.tar.gz", ""), ("sharp/A.cs", "")];
    let rows =
        folder_has(&["starter/example.c accepted", "final.tar.gz not tested"], "mines", &files);
    rows[1].has("note", &["`final.tar.gz`", "`sharp/A.cs`"]);
}

#[test]
#[ignore = "not in C"]
fn the_standard_library_comes_before_the_folders_above() {
    let main = format!("import string\nassert string.digits\n{PYTHON}");
    let files = [("src/main.py", main.as_str()), ("string.py", "letters = 'abc'")];
    folder_has(&["src/main.py accepted"], "course", &files);
}

#[test]
#[ignore = "not in C"]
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
    let rows = folder_has(&["main.py accepted", "old/board.py wrong answer"], "course", &files);
    assert!(rows.first().is_none_or(|row| row.text("note").starts_with("`checks.py`")), "{rows:?}");
    folder_has(
        &["checks.py wrong answer"],
        "course",
        &[("checks.py", "import unittest\ndef test(): pass")],
    );

    let junit = "import org.junit.*;\nclass Checks { @Test void a() {} public static void main(String[] x) {} }";
    folder_has(&["Main.java accepted"], "course", &[("Main.java", JAVA), ("Checks.java", junit)]);
}

#[test]
fn entry_takes_printed_paths_and_patterns() {
    let names @ [top, official, old] = ["main.js", "Official/src/main.js", "old [1]/a.js"];
    let folder = folder_of(&[(top, ""), (official, ""), (old, ""), ("final.7z", "")]);
    for (entries, expected) in [
        (&[top][..], &[top][..]),
        (&["MAIN.js"], &[official, top]),
        (&["official/*"], &[official]),
        (&[old, "./main.js"], &[top, old]),
        (&["nobody["], &[official, top, old, "final.7z"]),
    ] {
        let mut arguments = vec!["mines", "--format", "json", "."];
        arguments.extend(entries.iter().flat_map(|entry| ["--entry", entry]));
        // With no Node, each program gets its row and none is run.
        let ran = test_in(&folder, "export NODE=absent", &arguments);
        assert_eq!(Vec::from_iter(ran.rows().iter().map(|row| row.text("program"))), expected);
        assert_eq!(ran.out.contains("--entry matches none"), expected.len() > names.len());
    }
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
        ("c", edited(C, &[NO_DIAGONALS]), Program),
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
#[ignore = "not in C"]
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
    let options = ["course", "--cases", "-", "--format", "json"].into_iter();
    let rows =
        test_in(&class, "true", &Vec::from_iter(options.chain(given.iter().map(String::as_str))))
            .rows();
    let marks = |row: &Row| (row.summary(), row.counts());
    for (student, by_name) in students.iter().enumerate() {
        let name = format!("s{student}");
        let mut found = BTreeMap::new();
        let mut unread = 0;
        for row in rows.iter().filter(|row| row["file"] == name || row["student"] == name) {
            let file = row["program"].as_str().unwrap().rsplit('/').next().unwrap();
            if pieces[by_name[file]].2 == Kind::Unread {
                assert!(row["verdict"].is_null(), "{row:?}");
                unread += 1;
            } else {
                assert!(found.insert(file, marks(row)).is_none(), "{row:?}");
            }
        }
        let with_rows = by_name.iter().filter(|(_, piece)| **piece < programs);
        let expected = with_rows.map(|(file, &piece)| (file.as_str(), marks(&rows[piece])));
        assert_eq!(found, expected.collect(), "{by_name:?}");
        let has_unread = by_name.values().any(|&piece| pieces[piece].2 == Kind::Unread);
        assert_eq!(unread, usize::from(has_unread), "{by_name:?}");
    }
}
