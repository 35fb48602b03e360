//! A report says only what its runs showed, and its advice rules no usual mistake out.

use crate::harness::{HINTSTREAM, Ran, command, has, run};
use crate::languages::LEETCODE_C;
use crate::solutions::{
    C, JAVA, JAVASCRIPT, PYTHON, READS_ROWS, SCATTER, edited, folder_of, gets, one_field, reports,
    rows, summary,
};
use tempfile::TempDir;

const ONE_CELL: &str = "on this input:\n\n1 1\n.\n0 0\n";

#[test]
fn a_size_is_no_cause_if_small_inputs_fail_too() {
    // The labels wait in a buffer of their own, which cuts into the rows only once it is full.
    let two_buffers = [
        ("/* start */", "FILE *labels = fdopen(dup(1), \"w\");"),
        ("<string.h>", "<string.h>\n#include <unistd.h>"),
        ("printf(\"Field", "fprintf(labels, \"Field"),
        ("    return 0;", "fflush(stdout); fflush(labels); return 0;"),
    ];
    let words = [ONE_CELL, "its output:\n  0\n  Field #1:\n", "cause (layout)"];
    reports("wrong answer", "course", "a.c", &edited(C, &two_buffers), &words);

    let narrow = ("count += grid", "count += column < 60 && grid");
    gets("wrong answer: size", "mines", "a.c", edited(C, &[narrow]));
    for slip in
        [("if (field++) puts(\"\");", "field++;"), ("            puts(\"\");", "puts(\" \");")]
    {
        let row = gets("presentation error: layout", "mines", "a.c", edited(C, &[narrow, slip]));
        has(&row.unwrap(), &["also, on another input: wrong values"]);
    }
}

#[test]
fn debug_output_that_floods_a_large_field_is_a_fault_of_layout() {
    let debug = (
        "int count = 0;",
        "int count = 0; if (column == 1) printf(\"debug%*d\\n\", rows * columns * 2, row);",
    );
    let words = [
        ONE_CELL,
        "wrong text, at a.c:16",
        "also, on another input: endless output",
        "cause (layout)",
    ];
    reports("wrong answer", "mines", "a.c", &edited(C, &[debug]), &words);
}

#[test]
fn an_array_that_is_one_short_is_no_carry_over() {
    // A mine in the last cell of the largest field spoils that field, and the next too.
    let spills =
        ("        if (field++)", "static int spill; spill |= grid[100][100] == '*'; if (field++)");
    let last_cell = ("int count = 0;", "int count = spill;");
    gets("wrong answer: size", "mines", "a.c", edited(C, &[spills, last_cell]));
}

#[test]
fn right_values_with_no_label_are_not_sent_to_another_judge() {
    let no_label = edited(C, &[("printf(\"Field #%d:\\n\", field);", "")]);
    gets("accepted", "luogu", "a.c", &no_label);
    gets("wrong answer: layout", "uva", "a.c", no_label);
}

#[test]
#[ignore = "it waits for the limits, so left to FULL=1"]
fn a_program_that_finishes_only_on_crlf_is_told_nothing_of_line_ends() {
    let skips_short_headers = [
        ("/* start */", "char line[200];"),
        (
            "while (scanf(\"%d %d\", &rows, &columns) == 2 && rows) {",
            "for (;;) {\nif (!fgets(line, 200, stdin) || strlen(line) < 5) continue;
            if (sscanf(line, \"%d %d\", &rows, &columns) < 2 || !rows) break;",
        ),
        ("scanf(\"%s\", grid[row] + 1)", "sscanf(fgets(line, 200, stdin), \"%s\", grid[row] + 1)"),
    ];
    let words = ["it was still running, at a.c:10"];
    let report = reports("timeout", "dotcpp", "a.c", &edited(C, &skips_short_headers), &words);
    assert!(!report.unwrap().contains("cause ("));
}

#[test]
fn one_that_skips_two_characters_is_shown_to_need_crlf() {
    let two_each = "for (i = 0; i < n; i++) { getchar(); getchar(); for (j = 0; j < m; j++) grid[i][j] = getchar(); }";
    let words = ["cause (line-ends)", "if lines end in CRLF"];
    reports("wrong answer", "mines", "a.c", &edited(SCATTER, &[(READS_ROWS, two_each)]), &words);
}

#[test]
#[ignore = "it waits for the limits, so left to FULL=1"]
fn one_that_swallows_the_terminator_and_prints_nothing_is_shown_to_read_on() {
    let source = "#include <stdio.h>\nint main(void) { int n = 1, m = 1, i; char cell;
        while (scanf(\"%d %d\", &n, &m), n) for (i = 0; i < (n + 3) * m; i++) scanf(\" %c\", &cell);
        return 0; }";
    reports("timeout", "dotcpp", "a.c", source, &["cause (terminator)", "what follows the `0 0`"]);
}

#[test]
fn the_advice_names_the_judges_safe_cell() {
    let dots = one_field(&[("== '*' ? '*'", "!= '.' ? grid[row][column]")]);
    reports(
        "wrong answer",
        "luogu",
        "a.c",
        &dots,
        &["cause (no-mines)", "take `?` for a safe cell"],
    );
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn and_shared_rows_and_flushing() {
    let counting = "        lines.append(\"\".join(";
    let sharing = "        shared[r][:] = counts\n    for row, counts in zip(grid, shared):\n        lines.append(\"\".join(";
    let edits = [
        ("    for r, row in", "    shared = [[]] * len(grid)\n    for r, row in"),
        (counting, sharing),
    ];
    reports(
        "wrong answer",
        "mines",
        "a.py",
        &edited(PYTHON, &edits),
        &["cause (neighbours)", "each row its own array"],
    );
    let buffered = edited(
        JAVA,
        &[("System.out.print(out)", "new java.io.PrintWriter(System.out).print(out)")],
    );
    reports(
        "wrong answer",
        "mines",
        "a.java",
        &buffered,
        &["cause (shape)", "flush any buffered output"],
    );
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn an_error_with_a_code_has_its_line() {
    let source = edited(
        JAVASCRIPT,
        &[("const blocks = [];", "const blocks = []; require(\"path\").join(1);")],
    );
    reports(
        "crash",
        "course",
        "a.js",
        &source,
        &["TypeError [ERR_INVALID_ARG_TYPE]: ", ", at a.js:2\n"],
    );
}

fn test_in(folder: &TempDir, arguments: &str, input: &str) -> Ran {
    run(command(&format!("test {arguments}")).current_dir(folder), input.as_bytes())
}

#[test]
fn the_users_own_failure_is_shown_and_no_size_that_it_contradicts() {
    // Its own pairs overflow the counter only at a far greater length.
    let narrow = edited(
        LEETCODE_C,
        &[
            ("0, held[10]", "0; signed char held[10]"),
            ("held[secret[at] - '0']++", "held[secret[at] - '0'] += 1 + (secret[at] == '3')"),
        ],
    );
    let pair = format!("{} {}\n", "3".repeat(64), "4".repeat(63) + "3");
    let folder = folder_of(&[("a.c", &narrow), ("mine.in", &pair)]);
    for (cases, name) in [("mine.in", "mine.in"), ("-", "<stdin>")] {
        let ran = test_in(&folder, &format!("leetcode --format json --cases {cases} a.c"), &pair);
        let row = rows(&ran).remove(0);
        let report = row["report"].as_str().unwrap();
        assert!(report.starts_with(&format!("wrong answer on {name}:\n\n333")), "{report}");
        assert_eq!(row["input"], pair);
        assert!(!report.contains("it is right with"), "{report}");
    }
}

#[test]
fn each_file_that_fails_is_named_and_the_cause_follows_the_first() {
    let mistakes =
        [("right <= 1", "right < 1"), ("if (field++)", "if (rows == 2) return 3; if (field++)")];
    let files = [
        ("a.c", &edited(C, &mistakes)[..]),
        ("set/1.in", "1 1\n*\n0 0\n"),
        ("set/2.in", "1 3\n..*\n0 0\n"),
        ("set/3.in", "2 1\n.\n.\n0 0\n"),
    ];
    let folder = folder_of(&files);
    let ran = test_in(&folder, "mines --cases set --save small a.c", "");
    let start =
        "wrong answer on set/2.in:\n\n1 3\n..*\n0 0\n\nfield 1, row 1, column 2: expected `1`";
    assert!(ran.code == Some(1) && ran.out.starts_with(start), "{ran:?}");
    let named =
        "it was right on 1 of 3 inputs\nit fails on set/2.in (wrong answer), set/3.in (crash)\n";
    has(&ran.out, &[named, "also: wrong answer on this input:\n\n5 5\n", "cause (neighbours)"]);
    assert!(std::fs::read_to_string(folder.path().join("small.in")).unwrap().starts_with("5 5\n"));
}

#[test]
fn a_control_that_passes_once_by_chance_gives_no_cause() {
    // It crashes on every run but the first that has no `0 0`.
    let script = "cat >in; grep -qx '0 0' in || [ -e once ] || ! grep -qx '[.][*][.]' in || [ $(wc -l <in) != 4 ] ||
        { : >once; exec \"$0\" in; }; exit 3";
    let folder = tempfile::tempdir().unwrap();
    let mut test = command("test mines --format json -- sh -c");
    let ran = run(test.args([script, HINTSTREAM]).current_dir(&folder), &b""[..]);
    assert_eq!(summary(&ran.out), "crash", "{}", ran.out);
    assert!(folder.path().join("once").exists());
}
