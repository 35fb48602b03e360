//! A program is built from the files of its folder, whatever else lies there.

use crate::compilers::can_build;
use crate::harness::{Ran, command, has, hintstream, run};
use crate::languages::LEETCODE_C;
use crate::parts::{Part, in_two_parts};
use crate::programs::program_and_verdict;
use crate::solutions::{C, JAVA, JAVASCRIPT, PYTHON, edited, folder_of, rows, snapshot, summary};
use serde_json::Value;

/// Tests `paths` among these files, which must all be left as they were.
pub fn test_among(options: &str, paths: &str, files: &[(&str, &str)]) -> Ran {
    let folder = folder_of(files);
    let before = snapshot(folder.path());
    let ran = run(command(&format!("test {options} {paths}")).current_dir(&folder), &b""[..]);
    assert!(snapshot(folder.path()) == before);
    ran
}

/// Asserts that the folder which holds `files` has one row, its summary, and words in it. The first file's
/// language must be installed.
#[track_caller]
pub fn folder_gets(expected: &str, options: &str, files: &[(&str, &str)], words: &[&str]) {
    if can_build(files[0].0) {
        let ran = test_among(&format!("{options} --runs 0 --format json"), ".", files);
        assert!(ran.out.starts_with('{') && ran.out.lines().count() == 1, "{ran:?}");
        assert_eq!(summary(&ran.out), expected, "{:.1500}", ran.out);
        has(&ran.out, words);
    }
}

/// Asserts each row's program and verdict, and the exit code.
#[track_caller]
pub fn folder_has(expected: &[&str], options: &str, files: &[(&str, &str)]) -> Vec<Value> {
    let ran = test_among(&format!("{options} --runs 0 --format json"), ".", files);
    let rows = rows(&ran);
    assert_eq!(rows.iter().map(program_and_verdict).collect::<Vec<_>>(), expected, "{ran:?}");
    assert_eq!(ran.code == Some(0), expected.iter().all(|row| row.ends_with(" accepted")));
    rows
}

const JAVA_MAIN: &str = "package edu.app;
import edu.model.*;
public class App { public static void main(String[] args) throws Exception { Board.run(args); } }";
const JAVA_GENERATOR: &str = "public class MineGenerator {
    public static void main(String[] args) throws Exception {
        java.nio.file.Files.write(java.nio.file.Paths.get(\"../input.txt\"), \"1 1\\n*\\n\".getBytes());
        System.out.println(\"1 1\\n*\\n0 0\");
    }
}";

fn java_board(edits: &[(&str, &str)]) -> String {
    let moved = [
        ("import", "package edu.model; import"),
        ("class Main", "public class Board"),
        ("main(", "run("),
    ];
    edited(&edited(JAVA, &moved), edits)
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn java_packages_beside_tests_a_generator_and_build_output() {
    let project = |expected: &str, board: &str, words: &[&str]| {
        let files = [
            ("src/main/java/edu/app/App.java", JAVA_MAIN),
            ("src/main/java/edu/model/Board.java", board),
            ("src/main/java/edu/model/Draft.java", "package edu.model; class Draft { oops }"),
            (
                "src/test/java/edu/model/BoardTest.java",
                "import org.junit.*; class BoardTest { Board b; }",
            ),
            ("old/Board.java", "package edu.model; public class Board {}"),
            ("MineGenerator.java", JAVA_GENERATOR),
            ("out/edu/app/App.class", "stale"),
            ("doc/script.js", "document.write();"),
            ("doc/element-list", ""),
            (".idea/Main.java", JAVA),
        ];
        folder_gets(expected, "--judge course", &files, words);
    };
    let note = "`src/main/java/edu/app/App.java` was marked";
    project("accepted", &java_board(&[]), &[note, "`MineGenerator.java` was passed over"]);
    let beyond = java_board(&[("grid.length - 1", "grid.length")]);
    project("crash", &beyond, &["at ./src/main/java/edu/model/Board.java:7"]);
    project("compile error", &java_board(&[("return total;", "return;")]), &[note]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_java_class_that_only_shares_a_name_is_left_out() {
    let files = [("Main.java", JAVA), ("old/Math.java", "class Math { oops }")];
    folder_gets("accepted", "--judge course", &files, &[]);
    let board = java_board(&[("class Board {", "class Board { static class Cell {}")]);
    let files = [
        ("App.java", JAVA_MAIN),
        ("Board (1).java", "package edu.model; public class Board {}"),
        ("Board.java", &board),
        ("Cell.java", "package edu.model; class Cell { oops }"),
    ];
    folder_gets("accepted", "--judge course", &files, &[]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn python_modules_are_found_however_they_are_imported() {
    let module = format!("def run():\n    {}", PYTHON.replace('\n', "\n    "));
    for import in ["from board import", "from app.board import", "from .board import"] {
        let main = format!("{import} run\nif __name__ == '__main__':\n    run()\n");
        let files = [
            ("app/main.py", main.as_str()),
            ("app/board.py", &module),
            ("test_board.py", "import unittest\nunittest.main()"),
            ("venv/pyvenv.cfg", ""),
            ("venv/bin/a.py", "print()"),
        ];
        folder_gets("accepted", "--judge dotcpp", &files, &["`app/main.py` was marked\\n"]);
    }
}

#[test]
fn c_files_are_linked_as_far_as_they_are_needed() {
    let board = edited(C, &[("int main(", "int solve(")]);
    let files = [
        (
            "src/main.c",
            "#include \"board.h\"\nint done(void);\nint main(void) { return solve() + done(); }",
        ),
        ("include/board.h", "int solve(void);"),
        ("src/board.c", &board),
        ("src/other.c", "#define TWICE(x) (2 * x)\nint done(void) { return TWICE(0); }"),
        ("src/draft.c", "int draft(void) { oops }"),
        ("old/board.c", "int solve(void) { return 1; }"),
        ("gen.c", "int done(void) { return 1; }\nint main(void) { return 0; }"),
    ];
    folder_has(&["src/main.c accepted", "gen.c wrong answer"], "mines", &files);
    folder_gets("accepted", "bulls", &[("299/answer.c", LEETCODE_C)], &["`299/answer.c`"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_source_that_is_included_is_not_linked_too() {
    let board = edited(C, &[("int main(", "int solve(")]);
    let includes_all = [
        ("main.cpp", "#include \"board.cpp\"\nint main() { solve(); }"),
        ("board.cpp", &format!("#include \"board.hpp\"\n{board}")),
        ("board.hpp", "int solve();"),
    ];
    folder_gets("accepted", "mines", &includes_all, &["`main.cpp`"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn javascript_modules_and_a_rust_crate() {
    let module =
        format!("export function run() {{ {} }}", edited(JAVASCRIPT, &[("require(\"fs\")", "fs")]));
    let files = [
        ("bin/index.js", "import { run } from '../lib/board.js';\nrun();"),
        ("lib/board.js", &format!("import fs from 'fs';\n{module}")),
        ("node_modules/x/index.js", JAVASCRIPT),
    ];
    folder_gets("accepted", "mines", &files, &["`bin/index.js`"]);
    let plain = hintstream("bundle uva --lang rust --plain", "").ok();
    let files = [
        ("src/main.rs", "fn main() { sweeper::board::run() }"),
        ("src/lib.rs", "pub mod board;"),
        ("src/board.rs", &edited(&plain, &[("fn main", "pub fn run")])),
    ];
    folder_gets("accepted", "mines", &files, &["`src/main.rs`"]);
}

#[test]
fn the_compiler_says_what_a_file_defines() {
    let uses_data = edited(C, &[("/* start */", "extern int zero; if (zero) return 1;")]);
    let has_a_brace_in_each_arm = edited(
        &uses_data,
        &[("int main(void) {", "#ifdef A\nint main() {\n#else\nint main(void) {\n#endif")],
    );
    let data = "int zero;\n#ifdef DEMO\nint main(void) { return 0; }\n#endif";
    let files = [("main.c", has_a_brace_in_each_arm.as_str()), ("data.c", data)];
    folder_gets("accepted", "mines", &files, &["`main.c` was marked\\n"]);

    // The C library has a function of this name too.
    let solver = edited(C, &[("int main(", "int sync(")]);
    let files =
        [("main.c", "int sync(void);\nint main(void) { return sync(); }"), ("io.c", &solver)];
    folder_gets("accepted", "mines", &files, &[]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_method_is_linked_from_a_file_of_any_name() {
    let files = [
        ("run.cpp", "#include \"game.h\"\nint most = 1'000; int main() { return Game().play(); }"),
        ("game.h", "struct Game { int play(); };"),
        (
            "solver.cpp",
            &format!("#include \"game.h\"\n{}", edited(C, &[("int main(", "int Game::play(")])),
        ),
    ];
    folder_gets("accepted", "--judge course", &files, &["`run.cpp` was marked"]);
}

const CALLS_SOLVE: &str = "int solve(void);\nint main(void) { return solve(); }";

#[test]
#[ignore = "it makes many builds, so left to FULL=1"]
fn an_old_copy_never_stands_in_for_a_file_in_silence() {
    let board = edited(C, &[("int main(", "int solve(")]);
    let broken = edited(&board, &[("return 0;", "return zero;")]);
    let with = |first: &str, second: (&str, &str), expected: &str, words: &[&str]| {
        folder_gets(
            expected,
            "mines",
            &[("main.c", CALLS_SOLVE), ("board.c", first), second],
            words,
        );
    };
    with(&broken, ("old/board.c", &board), "compile error", &["./board.c:24"]);
    with(
        &broken,
        ("board_old.c", &board),
        "accepted",
        &["`board.c` does not compile, and was left out"],
    );
    with(
        &board,
        ("board_old.c", &board),
        "not tested",
        &["`board.c` and `board_old.c` both define"],
    );
    let other_program = format!("{board}\nint main(void) {{ return 0; }}");
    let files = [("main.c", CALLS_SOLVE), ("board.c", "int unused;"), ("stub.c", &other_program)];
    let rows = folder_has(&["main.c compile error", "stub.c wrong answer"], "mines", &files);
    has(&rows[0].to_string(), &["solve"]);
}

#[test]
fn an_include_is_found_whatever_its_case_or_slashes() {
    let board = edited(C, &[("int main(", "int solve(")]);
    for name in
        ["BOARD.h", "Inc\\board.H", "..\\\\inc\\\\Board.h", "../INC/board.h", "lost/Board.h"]
    {
        let main = format!("#include \"{name}\"\nint main(void) {{ return solve(); }}");
        let files = [
            ("src/main.c", main.as_str()),
            ("\"new\"/inc/Board.h", &board),
            ("inc/String.h", "oops"),
        ];
        folder_gets("accepted", "mines", &files, &[]);
    }
    let as_on_windows = edited(C, &[("<string.h>", "<String.h>\n#include <sys\\types.h>")]);
    folder_gets("accepted", "--judge course", &[("a.c", &as_on_windows)], &[]);
    folder_gets("compile error", "--judge uva", &[("a.c", &as_on_windows)], &["String.h"]);
}

fn a_file_stays_alone_and_is_told_to_give_the_folder(part: Part) {
    let files = [
        ("main.py", "import board"),
        ("board.py", PYTHON),
        ("main.c", "#include \"board.h\""),
        ("board.h", C),
        ("App.java", "class App { Board board; }"),
        ("Board.java", "class Board {}"),
        ("typo.py", "import broad"),
    ];
    for (file, is_told) in
        [("main.py", true), ("main.c", true), ("App.java", true), ("typo.py", false)]
    {
        if part.has(file) {
            let ran = test_among("mines", file, &files);
            assert_eq!(
                (ran.code, ran.out.contains("give the folder")),
                (Some(1), is_told),
                "{ran:?}"
            );
        }
    }
}
in_two_parts!(a_file_stays_alone_and_is_told_to_give_the_folder);

#[test]
fn what_cannot_be_tested_says_what_to_do() {
    let files = [
        ("sharp/Program.cs", "class Program {}"),
        ("sharp/Board.cs", "class Board {}"),
        ("packed/all.zip", "PK"),
        ("only/board.c", "int solve(void) { return 0; }"),
        ("empty/notes.txt", ""),
        ("late.tar.gz", ""),
    ];
    let ran = test_among("mines", "sharp packed only empty late.tar.gz", &files);
    let advice = ["in C#, not", "ask for it again", "`board.c` has no `main`", "ask for", "unpack"];
    assert_eq!((ran.code, ran.out.lines().count()), (Some(1), 2 + advice.len()), "{ran:?}");
    for (row, words) in ran.out.lines().skip(1).zip(advice) {
        has(row, &["not tested", words]);
    }
    assert!(ran.out.ends_with("\nin all: 5 not tested\n"), "{ran:?}");
    test_among("mines", "sharp", &files).fails(2, &["sharp: ", "after `--`"]);
}

#[test]
fn a_folder_past_the_limit_is_refused() {
    let names: Vec<String> = (0..2001).map(|number| format!("{number}.c")).collect();
    let files: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    test_among("mines", ".", &files).fails(2, &["2000 sources"]);
}
