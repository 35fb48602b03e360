//! The line of a mistake: what the compiler says, where a program spins, and the quoted source.

use crate::compilers::{can_build, has_sanitizers, has_tool};
use crate::harness::{command, has, run};
use crate::parts::{Part, in_two_parts};
use crate::solutions::{C, JAVA, PYTHON, SCATTER, edited, folder_of, gets, reports, summary, test};

/// An edit, the line that it is on, and words of the advice.
const BEGINNERS_SLIPS: [((&str, &str), u32, &str); 4] = [
    (("if (grid[i][j] == '*')", "if (grid[i][j] = '*')"), 15, "to compare, write `==`"),
    (("if (grid[i][j] == '*')", "if (grid[i][j] == \"*\")"), 15, "single quotes"),
    (("&n, &m", "n, &m"), 9, "`scanf` needs `&`"),
    (("if (n == 0) break;", "if (n == 0); break;"), 10, "delete the `;`"),
];

#[test]
fn the_compilers_warning_stands_above_the_cause_with_its_line() {
    for (edit, line, advice) in BEGINNERS_SLIPS {
        let report = test("mines", "my.c", edited(SCATTER, &[edit])).out;
        let warning = report.split("\ncause (").next().unwrap();
        let warning =
            warning.split_once("warning (compiler): ").unwrap_or_else(|| panic!("{report}")).1;
        let lines: Vec<&str> = warning.lines().collect();
        assert!(lines[0].ends_with(&format!(", at my.c:{line}")), "{report}");
        assert!(lines[1].contains(&format!("{line} | ")) && lines[1].contains(edit.1), "{report}");
        assert!(lines[2].contains(advice), "{report}");
    }
}

#[test]
#[ignore = "a second compiler, so left to FULL=1"]
fn clang_names_the_same_slips() {
    if !has_tool("clang", "--version") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for (edit, line, advice) in BEGINNERS_SLIPS {
        std::fs::write(folder.path().join("my.c"), edited(SCATTER, &[edit])).unwrap();
        let ran = run(command("test mines my.c").env("CC", "clang").current_dir(&folder), &b""[..]);
        has(&ran.out, &[&format!(", at my.c:{line}\n"), advice]);
    }
}

#[test]
fn a_variable_that_is_never_set_is_named_whatever_the_verdict() {
    if !has_sanitizers() {
        return;
    }
    // With -O2, GCC says nothing of the second.
    for edit in [("(column = 1;", "(;"), ("(down = -1;", "(;"), ("field = 0", "field")] {
        let report = test("mines", "a.c", edited(C, &[edit])).out;
        has(&report, &["warning (compiler): ", "uninitialized", "does not start at 0"]);
    }
}

#[test]
fn a_pass_shows_undefined_behaviour_and_nothing_else() {
    let by_luck = edited(C, &[("#%d:", "#%ld:")]);
    reports("accepted", "mines", "a.c", &by_luck, &["warning (compiler): ", "    13 | printf("]);
    let harmless = [
        ("int rows,", "int unused, rows,"),
        ("if (field++) puts(\"\");", "if (down = field++) puts(\"\");"),
        ("/* start */", "char word[2]; sscanf(\"a\", \"%s\", &word);"),
        ("int main(void) {", "int helper(void) {}\nint main(void) {"),
    ];
    gets("accepted", "mines", "a.c", edited(C, &harmless));
}

fn a_variable_that_is_set_where_it_is_read_is_no_fault(part: Part) {
    let set_where_it_is_read = [
        (
            "int count = 0;",
            "int count; char cell = grid[row][column]; if (cell != '*') { count = 0;",
        ),
        (
            "putchar(grid[row][column] == '*' ? '*' : '0' + count);",
            "} if (cell == '*') putchar('*'); else putchar('0' + count);",
        ),
    ];
    for file in ["a.c", "a.cpp"].into_iter().filter(|file| part.has(file)) {
        gets("accepted", "mines", file, edited(C, &set_where_it_is_read));
    }
}
in_two_parts!(a_variable_that_is_set_where_it_is_read_is_no_fault);

#[test]
fn ansi_c_with_no_return_is_told_so() {
    let source = edited(
        C,
        &[(
            "    return 0;",
            "    printf(\"%s\", \"\"); strlen(\"\"); sscanf(\"1\", \"%d\", &row);",
        )],
    );
    let words =
        ["exit code must be 0", "warning (compiler): ", "a.c:25\n    25 | }", "`return 0;`"];
    reports("crash", "mines", "a.c", &source, &words);
}

#[test]
fn warnings_do_not_hide_a_compile_error() {
    let noisy = "int a, b, c, d, e, f, g, h; missing;";
    let source = edited(
        C,
        &[
            ("char grid", "void unused(void) { int a, b, c, d, e, f, g; }\nchar grid"),
            ("/* start */", noisy),
        ],
    );
    let report =
        reports("compile error", "mines", "a.c", &source, &["a.c:9\n", "missing"]).unwrap();
    assert!(!report.contains("warning"), "{report}");
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn an_endless_loop_is_reported_with_its_line() {
    if !has_sanitizers() {
        return;
    }
    let in_c =
        edited(C, &[("int count = 0;", "volatile int count = 0; while (count < 9) count *= 2;")]);
    let in_java =
        edited(JAVA, &[("int total = 0;", "int total = 0; while (total < 9) total *= 2;")]);
    let in_python =
        edited(PYTHON, &[("        near = ", "        while r < 9: r *= 2\n        near = ")]);
    for (file, source, words) in [
        ("my.cpp", &in_c, "my.cpp:16\n    16 | volatile int count"),
        (
            "my.java",
            &in_java,
            "my.java:5\n     5 | int total = 0; while (total < 9) total *= 2;\ncalled from here, at my.java:22\n",
        ),
        ("my.py", &in_python, "my.py:11\n    11 | while r < 9"),
    ] {
        let seconds = if file == "my.cpp" { 1 } else { 3 };
        let start = &format!("timeout (still running after {seconds} s of CPU time) on this");
        if let Some(report) = reports(start, "--judge dotcpp", file, source, &[words]) {
            assert!(!report.contains("cause (") && !report.contains("standard error"), "{report}");
        }
    }
}

fn endless_output_is_reported_with_its_line(part: Part) {
    let in_java =
        edited(JAVA, &[("System.out.print(out);", "while (rows > 0) System.out.print(out);")]);
    let in_python = edited(PYTHON, &[("print(", "while blocks: print(")]);
    let in_c = edited(C, &[("            puts(\"\");", "while (rows) puts(\"0\");")]);
    for (file, source, line) in
        [("my.c", in_c, 21), ("my.java", in_java, 23), ("my.py", in_python, 15)]
    {
        if part.has(file) && has_sanitizers() {
            let place = format!("{file}:{line}\n    {line} | while");
            reports("endless output", "mines", file, &source, &[&place]);
        }
    }
}
in_two_parts!(endless_output_is_reported_with_its_line);

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn an_uncaught_exception_has_a_line_and_is_no_fault_of_memory() {
    if has_sanitizers() && can_build("a.cpp") {
        let source = "#include <string>\nint main() {\nreturn std::string().at(1); }";
        let row = gets("crash", "mines", "my.cpp", source).unwrap();
        has(&row, &["an uncaught 'std::out_of_range', at my.cpp:3"]);
    }
}

#[test]
fn advice_on_indices_is_kept_for_faults_of_indices() {
    if has_sanitizers() {
        let divides = edited(C, &[("'0' + count", "'0' + count + rows / count")]);
        let report = reports("crash", "mines", "a.c", &divides, &["division by zero", "    19 | "]);
        assert!(!report.unwrap().contains("an array of size"));
    }
}

#[test]
fn a_place_in_a_warning_is_quoted_as_text() {
    let source = edited(C, &[("/* start */", "// \x1b[2J")]).replace('\n', "\r\n");
    reports(
        "accepted",
        "mines",
        "a.c",
        &source,
        &["warning (standard): ", "a.c:8\n     8 | // \\u{1b}[2J\n"],
    );
}

fn a_leetcode_function_that_prints_is_told_to_return(part: Part) {
    let python = "class Solution:\n    def getHint(self, secret, guess):\n        print('0A0B')\n";
    let java = "class Solution { void getHint(String secret, String guess) { System.out.println(\"0A0B\"); } }";
    let javascript = "var getHint = function(secret, guess) { console.log('0A0B'); };";
    for (file, source) in part.of(&[("a.py", python), ("a.java", java), ("a.js", javascript)]) {
        reports(
            "wrong answer",
            "bulls",
            file,
            source,
            &[
                "cause (shape)",
                "a function must return its answer",
                "the function printed:\n  0A0B",
            ],
        );
    }
    for (file, source) in part.of(&[
        ("a.c", "void getHint(char* secret, char* guess) { puts(\"0A0B\"); }"),
        ("a.cpp", "class Solution { public: void getHint(string, string) { cout << 0; } };"),
        ("a.rs", "impl Solution { pub fn get_hint(_: String, _: String) { println!(\"0A0B\"); } }"),
    ]) {
        reports("compile error", "bulls", file, source, &["must return its answer, not print it"]);
    }
    if has_sanitizers() && part.has("a.cpp") {
        let forgets = "class Solution { public: string getHint(string, string) { cout << 0; } };";
        let ran = test("bulls --format json", "a.cpp", forgets);
        assert_eq!(summary(&ran.out), "crash; compiler standard");
    }
}
in_two_parts!(a_leetcode_function_that_prints_is_told_to_return);

/// Programs that crash in line 2 of the file whose path is last, beside a file of a like name.
fn a_crash_is_placed_by_the_whole_path_of_its_file(part: Part) {
    let c = "int *nowhere;\nint main(void) { return *nowhere; }";
    let python = "import sys\nsys.stdin.nothing()";
    let java = |package: &str, body: &str| {
        format!("package {package}; public class Util {{\npublic static void go() {{ {body} }} }}")
    };
    let (quiet, loud) = (java("a", ""), java("b", "throw new Error();"));
    let starts_java =
        "class Main { public static void main(String[] x) { a.Util.go(); b.Util.go(); } }";
    let folders: [&[(&str, &str)]; 8] = [
        &[("(1).c", "int one;"), ("main (1).c", c)],
        &[("José: \"1\", 山田/a:3.c", c)],
        &[
            ("src/main.c", "#include \"../b/util.h\"\nint main(void) { return go(); }"),
            ("a/util.h", "\n"),
            ("b/util.h", "int *nowhere;\nint go(void) { return *nowhere; }"),
        ],
        &[
            ("main.py", "import a.util, b.util\nb.util.go()"),
            ("a/util.py", "\n"),
            ("b/util.py", "def go():\n    return 1 / 0"),
        ],
        &[("my work/main (1) é.py", python)],
        &[("my work/main (1) 山.mjs", "import fs from 'fs';\nfs.nothing();")],
        &[("my work/main (1).js", "const fs = require('fs');\nfs.nothing();")],
        &[("Main.java", starts_java), ("a/Util.java", &quiet), ("b/Util.java", &loud)],
    ];
    for files in folders.into_iter().filter(|files| part.has(files[0].0)) {
        let folder = folder_of(files);
        let ran = run(command("test mines --runs 0 .").current_dir(&folder), &b""[..]);
        let (path, text) = files[files.len() - 1];
        let line = text.lines().nth(1).unwrap().trim();
        has(&ran.out, &["crash", &format!("at ./{path}:2\n     2 | {line}\n")]);
    }
}
in_two_parts!(a_crash_is_placed_by_the_whole_path_of_its_file);
