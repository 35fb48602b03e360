//! A cause is found beside a crash, extra text or a second mistake, and claims only what was run.

use crate::compilers::{can_build, has_sanitizers};
use crate::harness::{HINTSTREAM, command, has, run};
use crate::languages::LEETCODE_C;
use crate::solutions::{
    C, Edits, JAVA, PAIRS, PYTHON, READS_ROWS, SCATTER, edited, gets, one_field, starting_with,
    test,
};

const NO_DIAGONALS: (&str, &str) = ("counts[a][b]++", "counts[a][b] += a == i || b == j");

/// Asserts that the report on `source` has all of `words`, and none of `false_words`.
#[track_caller]
fn is_told(judge: &str, file: &str, source: &str, words: &[&str], false_words: &[&str]) {
    if can_build(file) {
        let ran = test(&format!("--judge {judge} --runs 0"), file, source);
        assert_eq!(ran.code, Some(1), "{ran:?}");
        has(&ran.out, words);
        assert!(!false_words.iter().any(|word| ran.out.contains(word)), "{}", ran.out);
    }
}

#[track_caller]
fn scatter_is_told(edits: Edits, words: &[&str], false_words: &[&str]) {
    is_told("uva", "a.c", &edited(SCATTER, edits), words, false_words);
}

#[test]
fn line_ends_are_found_though_it_then_prints_without_end() {
    let by_lines = (READS_ROWS, "for (i = 0; i < n; i++) fgets(grid[i], 101, stdin);");
    let edits = [by_lines, ("== 2)", "|| 1)"), ("n == 0", "n + m == 0"), NO_DIAGONALS];
    let words = ["endless output", "cause (line-ends)"];
    is_told("dotcpp", "a.c", &edited(SCATTER, &edits), &words, &["still running, at"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn line_ends_and_the_terminator_are_found_though_it_crashes() {
    let edits = [("in.next()", "in.nextLine()"), ("Math.max(row - 1, 0)", "row")];
    is_told("dotcpp", "a.java", &edited(JAVA, &edits), &["crash", "cause (line-ends)"], &[]);
    let python = "while True:
    rows, columns = input().split()
    if rows == 0: break
    for row in [input() for _ in range(int(rows))]: print(row.replace('.', '0'))\n";
    is_told(
        "dotcpp",
        "a.py",
        python,
        &["crash", "cause (terminator): it crashes", "what follows the `0 0`"],
        &[],
    );
}

#[test]
fn a_crash_after_the_answer_hides_no_wrong_value() {
    let dies = ("    return 0;", "fflush(stdout); return *(volatile int *)0;");
    scatter_is_told(&[dies], &["the output was right", "a.c:26"], &["(terminator)"]);
    let source = one_field(&[dies, ("right <= 1", "right < 1")]);
    is_told("luogu", "a.c", &source, &["crash", "cause (neighbours)"], &[]);
}

#[test]
fn nor_does_an_exit_code() {
    let edits = [("bulls, cows)", "cows, cows)"), ("return 0;", "return 1;")];
    gets("crash: bulls", "bulls", "a.c", edited(PAIRS, &edits));
}

#[test]
fn a_crash_that_comes_most_times_is_unsteady() {
    let script = "cat >in; echo >>runs; [ $(($(wc -l <runs) % 5)) = 0 ] && exec \"$0\" in; exit 3";
    let folder = tempfile::tempdir().unwrap();
    let mut test = command("test mines -- sh -c");
    let ran = run(test.args([script, HINTSTREAM]).current_dir(&folder), &b""[..]);
    has(&ran.out, &["cause (unsteady)"]);
}

#[test]
fn a_failure_before_any_reading_has_no_cause_in_the_input() {
    gets("endless output", "mines", "a.c", starting_with("for (;;) puts(\"0\");"));
}

#[test]
fn one_that_reads_a_row_too_many_is_shown_to_read_on() {
    let too_many = (READS_ROWS, "for (i = 0; i <= n; i++) scanf(\"%s\", grid[i]);");
    let edits = [too_many, ("== 2)", "|| 1)"), ("n == 0", "n + m == 0")];
    let words = ["cause (terminator)", "what follows the `0 0`", "no loop reads too far"];
    scatter_is_told(&edits, &words, &["it prints an answer"]);
}

#[test]
#[ignore = "it waits for the limit, so left to FULL=1"]
fn one_that_hangs_whatever_follows_gets_its_line_and_no_cause() {
    let source = edited(C, &[("/* start */", "while (getchar() != '#') {}")]);
    is_told("dotcpp", "a.c", &source, &["timeout", "a.c:8"], &["cause ("]);
}

#[test]
fn counting_while_reading_misses_the_mines_that_are_not_read_yet() {
    let edits = [
        ("for (row = 1; row <= rows; row++) scanf(\"%s\", grid[row] + 1);", ""),
        ("row <= rows; row++) {", "row <= rows; row++) { scanf(\"%s\", grid[row] + 1);"),
    ];
    is_told(
        "uva",
        "a.c",
        &edited(C, &edits),
        &["cause (neighbours)", "read the whole field before you count"],
        &["(shape)"],
    );
}

#[test]
fn a_size_is_named_only_where_it_is_a_limit() {
    let narrow = edited(LEETCODE_C, &[("0, held[10]", "0; signed char held[10]")]);
    let words = ["cause (size)", "right with 127 digits, and fails with 128"];
    is_told("leetcode", "a.c", &narrow, &words, &[]);
    let no_nine = ("shared += held", "shared += guess[at] != '9' && held");
    let no_first = ("bulls += secret", "bulls += at < 500 && secret");
    let source = edited(LEETCODE_C, &[no_nine, no_first]);
    is_told("leetcode", "a.c", &source, &["cause (digit)", "without the digit 9"], &["(size)"]);
}

#[test]
fn of_two_findings_the_one_that_only_the_failing_input_has_comes_first() {
    if !has_sanitizers() {
        return;
    }
    let harmless = ("/* start */", "{ volatile int before = -1; field = grid[1][before] == '?'; }");
    let harmful =
        ("int count = 0;", "char seen[9]; int count = 0; seen[column] = 0; count = column > 8;");
    let source = edited(C, &[harmless, harmful]);
    let report = test("--judge uva", "a.c", source).out;
    let (cause, warning) = report.split_once("warning (memory)").unwrap();
    has(cause, &["cause (memory)", "a.c:16\n"]);
    has(warning, &["a.c:8\n"]);
    assert!(!cause.contains("of about that size"), "{cause}");
}

#[test]
fn a_second_fault_has_a_line_and_luogu_gets_no_advice_on_a_terminator() {
    let edits = [
        (
            "for (row = 1; row <= rows; row++) scanf",
            "if (rows == 1 && columns > 1) return *(volatile int *)0; for (row = 1; row <= rows; row++) scanf",
        ),
        ("'0' + count", "'0' + count + (rows * columns == 1)"),
    ];
    let words = ["cause (sides)", "also, on another input: wrong values"];
    is_told("luogu", "a.c", &one_field(&edits), &words, &["ends the input", "0 0"]);
}

#[test]
fn right_values_among_extra_text_are_a_fault_of_layout() {
    let (right, more) =
        ("cause (layout): the values are right, but", "cause (layout): it prints more values");
    for (edit, words) in [
        (("Field #%d:", "%d"), more),
        (("if (field++)", "printf(\"%d %d\\n\", n, m); if (field++)"), right),
        (("if (n == 0) break;", "if (n == 0) break; printf(\"Enter %d rows:\\n\", n);"), right),
    ] {
        scatter_is_told(&[edit], &[words], &["where your loops"]);
    }
}

#[test]
fn extra_text_hides_no_wrong_value() {
    let prompt = ("if (n == 0) break;", "if (n == 0) break; puts(\"Enter the rows:\");");
    scatter_is_told(&[prompt, NO_DIAGONALS], &["cause (neighbours)", "cause (layout)"], &[]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn so_are_a_prompt_in_java_and_a_list_in_python() {
    let prompt = ("int rows =", "System.out.println(\"Size?\"); int rows =");
    is_told("dotcpp", "a.java", &edited(JAVA, &[prompt]), &["cause (layout)"], &["(shape)"]);
    let list = ("\"\".join(\"*\" if", "\"%s\" % list(\"*\" if");
    let words = ["cause (layout)", "print a list's items"];
    is_told("uva", "a.py", &edited(PYTHON, &[list]), &words, &["(shape)"]);
}
