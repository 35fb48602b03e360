//! Whole reports, word for word. Each is a file in `tests/snapshots`: the exit code, and then what was
//! printed. There `…` stands for what differs between runs or compilers. Other tests of `test` read its JSON.

use crate::harness::*;

const NEED_NO_SANITIZER: [&str; 8] = [
    "cases",
    "compile-error",
    "csv",
    "folder",
    "function",
    "likely-mistake",
    "other-problem",
    "refused",
];

/// Compares what `test` prints among `files` with the snapshot of this name.
#[track_caller]
fn assert_report(name: &str, arguments: &str, files: &[(&str, &str)]) {
    // Without them, a report has fewer lines, and a note.
    if !has_sanitizers() {
        return;
    }
    let setup = if NEED_NO_SANITIZER.contains(&name) { quick_compiler() } else { "true" };
    let Ran { code, out, err } =
        test_in(folder_of(files), setup, &Vec::from_iter(arguments.split(' ')));
    let actual = format!("exit code {}\n{out}{err}", code.unwrap());
    let path = format!("tests/snapshots/{name}.txt");
    let expected = std::fs::read_to_string(&path).unwrap_or_default();
    assert!(fits(&Vec::from_iter(expected.lines()), &actual), "{path} differs from:\n{actual}");
}

#[track_caller]
fn assert_report_on(name: &str, judge: &str, right: &str, edits: Edits) {
    assert_report(name, &format!("{judge} --runs 0 a.c"), &[("a.c", &edited(right, edits))]);
}

#[test]
fn a_large_input_is_cut_short() {
    assert_report_on("large-input", "mines", C, &[("\", field);", "\", (signed char)field);")]);
}

#[test]
#[ignore = "it makes three builds"]
fn wrong_values_outrank_a_wrong_label() {
    assert_report_on("two-faults", "mines", C, &[NO_DIAGONALS, ("Field", "Case")]);
}

#[test]
fn what_the_judge_ignores_is_neither_blamed_nor_mentioned() {
    let two_empty_lines = ("if (field++) puts(\"\");", "if (field++) puts(\"\\n\");");
    assert_report_on("empty-line", "dotcpp", C, &[TRAILING_BLANK, two_empty_lines]);
}

#[test]
#[ignore = "it writes megabytes on many runs"]
fn debug_output_that_floods_a_large_field() {
    let debug = "if (column == 1) printf(\"debug%*d\\n\", rows * columns * 2, row);\nputchar(";
    assert_report_on("debug-output", "mines", C, &[("putchar(", debug)]);
}

#[test]
fn endless_output_has_its_line() {
    let endless = ("            puts(\"\");", "while (rows) puts(\"0\");");
    assert_report("endless-output", "mines --cases - a.c", &[("a.c", &edited(C, &[endless]))]);
}

#[test]
fn a_crash_has_its_line_and_no_advice_on_indices() {
    assert_report_on("division", "mines", C, &[("'0' + count", "'0' + count + rows / count")]);
}

#[test]
fn of_two_findings_the_one_that_only_the_failing_input_has_is_the_cause() {
    let harmless = ("/* start */", "{ volatile int before = -1; field = grid[1][before] == '?'; }");
    let harmful =
        ("int count = 0;", "char seen[9]; int count = 0; seen[column] = 0; count = column > 8;");
    assert_report_on("memory", "uva", C, &[harmless, harmful]);
}

#[test]
fn a_pass_has_its_warnings_and_names_no_judge() {
    let tight = (
        "scanf(\"%s\", grid[row] + 1);",
        "{ char line[100]; scanf(\"%s\", line); memcpy(grid[row] + 1, line, columns); }",
    );
    let edits = [("/* start */", "// \x1b[2J"), tight, ("#%d:", "#%ld:"), ("\n", "\r\n")];
    assert_report_on("warnings", "mines", C, &edits);
}

#[test]
fn the_compilers_warning_stands_above_the_cause() {
    let assigns = ("if (grid[i][j] == '*')", "if (grid[i][j] = '*')");
    assert_report_on("likely-mistake", "mines", SCATTER, &[assigns]);
}

#[test]
fn what_the_judge_refuses_is_still_run() {
    assert_report_on("refused", "uva", C, &[C99_COMMENT, NO_DIAGONALS]);
}

#[test]
fn a_compile_error_names_a_lookalike_and_no_warning() {
    let unused = ("char grid", "void unused(void) { int a, b; }\nchar grid");
    assert_report_on("compile-error", "mines", C, &[unused, ("sizeof grid);", "sizeof grid)；")]);
}

#[test]
fn a_solution_of_the_other_problem_is_given_its_command() {
    assert_report_on("other-problem", "mines", PAIRS, &[]);
}

#[test]
fn what_a_function_prints_is_shown_for_the_failing_pair() {
    let prints = "printf(\"got %s\\033\\n\", secret); for (int i = 0; i < 99; i++) puts(\"x\");
        if (secret[1]) return \"9A9B\"; int bulls";
    assert_report_on("function", "leetcode", LEETCODE_C, &[("int bulls", prints)]);
}

#[test]
fn each_of_the_users_files_that_fails_is_named() {
    let crashes = ("if (field++)", "if (rows == 2) return 3; if (field++)");
    let files = [
        ("a.c", &edited(C, &[("right <= 1", "right < 1"), crashes])[..]),
        ("set/1.in", "1 1\n*\n0 0\n"),
        ("set/1.out", "Field #1:\n0\n"),
        ("set/2.in", "1 3\n..*\n0 0\n"),
        ("set/3.in", "2 1\n.\n.\n"),
    ];
    assert_report("cases", "mines --cases set --save small a.c", &files);
}

#[test]
fn a_folder_of_several_programs_gets_a_table() {
    let files = [
        ("class/in/ann/main.c", C),
        ("class/in/bob/main.c", &edited(C, &[DOES_NOT_COMPILE])),
        ("class/in/gen.c", GENERATOR),
        ("class/final.tar.gz", ""),
    ];
    assert_report("folder", "mines --cases - class", &files);
}

#[test]
fn a_csv_says_in_a_line_what_is_wrong() {
    let [bob, cid, dee] =
        [("printf(\"Field #%d:\\n\", field);", ""), NO_DIAGONALS, DOES_NOT_COMPILE]
            .map(|edit| edited(C, &[edit]));
    let files = [("bob/main.c", &*bob), ("=cid.c", &cid), ("dee/main.c", &dee), ("eve.docx", "")];
    assert_report("csv", "mines --cases - --format csv bob =cid.c dee eve.docx gone.c", &files);
}
