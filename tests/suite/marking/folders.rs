//! A program is built from the files of its folder, whatever else lies there.

use crate::harness::*;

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
#[ignore = "not in C"]
fn java_packages_beside_tests_a_generator_and_build_output() {
    let project = |verdict: &str, board: &str| {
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
        ];
        folder_has(&[&format!("src/main/java/edu/app/App.java {verdict}")], "course", &files)
    };
    project("accepted", &java_board(&[]));
    project("compile error", &java_board(&[("return total;", "return;")]));
}

#[test]
#[ignore = "not in C"]
fn a_java_class_that_only_shares_a_name_is_left_out() {
    let files = [("Main.java", JAVA), ("old/Math.java", "class Math { oops }")];
    folder_has(&["Main.java accepted"], "course", &files);
    let board = java_board(&[("class Board {", "class Board { static class Cell {}")]);
    let files = [
        ("App.java", JAVA_MAIN),
        ("Board (1).java", "package edu.model; public class Board {}"),
        ("Board.java", &board),
        ("Cell.java", "package edu.model; class Cell { oops }"),
    ];
    folder_has(&["App.java accepted"], "course", &files);
}

#[test]
#[ignore = "not in C"]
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
        folder_has(&["app/main.py accepted"], "dotcpp", &files);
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
    folder_has(&["299/answer.c accepted"], "bulls", &[("299/answer.c", LEETCODE_C)]);
}

#[test]
#[ignore = "not in C"]
fn a_source_that_is_included_is_not_linked_too() {
    let board = edited(C, &[("int main(", "int solve(")]);
    let includes_all = [
        ("main.cpp", "#include \"board.cpp\"\nint main() { solve(); }"),
        ("board.cpp", &format!("#include \"board.hpp\"\n{board}")),
        ("board.hpp", "int solve();"),
    ];
    folder_has(&["main.cpp accepted"], "mines", &includes_all);
}

#[test]
#[ignore = "not in C"]
fn javascript_modules_and_a_rust_crate() {
    let module =
        format!("export function run() {{ {} }}", edited(JAVASCRIPT, &[("require(\"fs\")", "fs")]));
    let files = [
        ("bin/index.js", "import { run } from '../lib/board.js';\nrun();"),
        ("lib/board.js", &format!("import fs from 'fs';\n{module}")),
        ("node_modules/x/index.js", JAVASCRIPT),
    ];
    folder_has(&["bin/index.js accepted"], "mines", &files);
    let plain = hintstream("bundle uva --lang rust --plain", "").ok();
    let files = [
        ("src/main.rs", "fn main() { sweeper::board::run() }"),
        ("src/lib.rs", "pub mod board;"),
        ("src/board.rs", &edited(&plain, &[("fn main", "pub fn run")])),
    ];
    folder_has(&["src/main.rs accepted"], "mines", &files);
}

#[test]
fn the_compiler_says_what_a_file_defines() {
    let main = "int sync(void);\nextern int zero;
        #ifdef A\nint main() {\n#else\nint main(void) {\n#endif\nreturn sync() + zero; }";
    // The C library has a function of this name too.
    let solver = edited(C, &[("int main(", "int zero;\nint sync(")]);
    let demo = format!("{solver}#ifdef DEMO\nint main(void) {{ return 0; }}\n#endif");
    folder_has(&["main.c accepted"], "mines", &[("main.c", main), ("io.c", &demo)]);
}

#[test]
#[ignore = "not in C"]
fn a_method_is_linked_from_a_file_of_any_name() {
    let files = [
        ("run.cpp", "#include \"game.h\"\nint most = 1'000; int main() { return Game().play(); }"),
        ("game.h", "struct Game { int play(); };"),
        (
            "solver.cpp",
            &format!("#include \"game.h\"\n{}", edited(C, &[("int main(", "int Game::play(")])),
        ),
    ];
    folder_has(&["run.cpp accepted"], "course", &files);
}

const CALLS_SOLVE: &str = "int solve(void);\nint main(void) { return solve(); }";

#[test]
#[ignore = "it makes many builds"]
fn an_old_copy_never_stands_in_for_a_file_in_silence() {
    let board = edited(C, &[("int main(", "int solve(")]);
    let broken = edited(&board, &[DOES_NOT_COMPILE]);
    let other_program = format!("{board}\nint main(void) {{ return 0; }}");
    for (first, second, verdict, words) in [
        (&broken, "old/board.c", "compile error", "./board.c:24"),
        (&broken, "board_old.c", "accepted", "`board.c` does not compile"),
        (&board, "board_old.c", "not tested", "`board.c` and `board_old.c`"),
    ] {
        let files = [("main.c", CALLS_SOLVE), ("board.c", first), (second, &board)];
        folder_has(&[&format!("main.c {verdict}")], "mines", &files)[0].has("report", &[words]);
    }
    let files = [("main.c", CALLS_SOLVE), ("stub.c", &other_program)];
    folder_has(&["main.c compile error", "stub.c wrong answer"], "mines", &files);
}

#[test]
fn an_include_is_found_whatever_its_case_or_slashes() {
    let names = [
        "BOARD.h",
        "Inc\\board.H",
        "..\\\\inc\\\\Board.h",
        "../INC/board.h",
        "lost/Board.h",
        "B\\Util.h",
    ];
    let main = names.map(|name| format!("#include \"{name}\"\n")).concat() + CALLS_SOLVE;
    let board = edited(C, &[("int main(", "int solve(")]);
    let files = [
        ("src/main.c", main.as_str()),
        ("\"new\"/inc/Board.h", &format!("#ifndef ONCE\n#define ONCE\n{board}#endif")),
        ("inc/String.h", "oops"),
        ("a/util.h", "oops"),
        ("b/util.h", ""),
    ];
    folder_has(&["src/main.c accepted"], "mines", &files);
}

#[test]
fn a_file_stays_alone_and_is_told_to_give_the_folder() {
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
        if is_tried(file) {
            let ran = test_among(&format!("atcoder --cases - {file}"), &files);
            assert!(
                ran.code == Some(1) && ran.out.contains("give the folder") == is_told,
                "{ran:?}"
            );
        }
    }
}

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
    let ran = test_among("mines --format json sharp packed only empty late.tar.gz", &files);
    let advice = ["in C#, not", "ask for it again", "`board.c` has no `main`", "ask for", "unpack"];
    for (row, words) in ran.rows_are(&["not tested"; 5]).iter().zip(advice) {
        row.has("note", &[words]);
    }
    test_among("mines notes.txt", &[("notes.txt", "")]).fails(2, &["not a source file"]);
    test_among("mines sharp", &files).fails(2, &["sharp: ", "after `--`"]);
}

#[test]
fn a_folder_past_the_limit_is_refused() {
    let names: Vec<String> = (0..2001).map(|number| format!("{number}.c")).collect();
    let files: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    test_among("mines .", &files).fails(2, &["2000 sources"]);
}
