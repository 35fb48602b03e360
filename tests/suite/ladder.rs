//! A mistake gets the rung that it belongs on, and the report tells of one fault.

use crate::compilers::has_sanitizers;
use crate::harness::{HINTSTREAM, command, run};
use crate::solutions::{
    C, Edits, JAVA, PAIRS, PYTHON, READS_ROWS, SCATTER, edited, gets, reports, summary,
};

const INSIDE: &str = "if (a >= 0 && a < n && b >= 0 && b < m)";

#[track_caller]
fn field_mistake(edits: Edits, start: &str, words: &[&str]) -> String {
    reports(start, "mines", "a.c", &edited(SCATTER, edits), words).unwrap()
}

#[test]
fn the_solutions_that_are_edited_are_right() {
    gets("accepted", "mines", "a.c", SCATTER);
    gets("accepted", "bulls", "a.c", PAIRS);
}

#[test]
fn it_reads_one_row_too_many() {
    let too_many = "for (i = 0; i <= n; i++) scanf(\"%s\", grid[i]);";
    let words = ["cause (shape)", "one extra row"];
    field_mistake(&[(READS_ROWS, too_many)], "wrong answer", &words);
    field_mistake(&[(READS_ROWS, too_many), ("== 2)", "|| 1)")], "wrong answer", &words);
    let dies_of_it = format!("{too_many} if (grid[n][0] == '0') return 1;");
    field_mistake(
        &[(READS_ROWS, &dies_of_it)],
        "crash",
        &["cause (terminator)", "no loop reads too far"],
    );
}

#[test]
#[ignore = "it waits for the limits, so left to FULL=1"]
fn it_does_not_stop_at_the_terminator() {
    let answers_it = ("if (n == 0) break;", "");
    field_mistake(
        &[answers_it],
        "wrong answer",
        &["cause (terminator)", "runs on after the last field, with `Field #2:`"],
    );
    field_mistake(&[answers_it, ("== 2)", "|| 1)")], "endless output", &["cause (terminator)"]);
    let for_aoj = edited(PAIRS, &[("%dA%dB", "%d %d")]);
    gets("wrong answer: terminator", "--judge aoj", "a.c", &for_aoj);
    gets(
        "endless output: terminator",
        "--judge aoj",
        "a.c",
        edited(&for_aoj, &[("== 2)", "|| 1)")]),
    );
}

#[test]
fn it_takes_a_line_end_for_a_row_or_a_cell() {
    let cells = "for (j = 0; j < m; j++) scanf(\"%c\", &grid[i][j]);";
    for reads in [
        "for (i = 0; i < n; i++) fgets(grid[i], 101, stdin);".into(),
        format!("for (i = 0; i < n; i++) {cells}"),
        format!("getchar(); for (i = 0; i < n; i++) {cells}"),
        format!("for (i = 0; i < n; i++) {{ {cells} getchar(); }}"),
    ] {
        let report = field_mistake(&[(READS_ROWS, &reads)], "wrong answer", &["cause (line-ends)"]);
        assert!(!report.contains("is a mine"), "{report}");
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn either_mistake_may_end_in_a_crash() {
    let crashes = edited(PYTHON, &[("if rows == \"0\":", "if 1 // int(rows) < 0:")]);
    reports(
        "crash",
        "mines",
        "a.py",
        &crashes,
        &["cause (terminator)", "it ends well without the `0 0`"],
    );
    gets("crash: line-ends", "mines", "a.java", edited(JAVA, &[("in.next()", "in.nextLine()")]));
}

#[test]
fn a_row_that_is_shifted_in_printing_is_not_put_down_to_line_ends() {
    gets("wrong answer: shape", "mines", "a.c", edited(SCATTER, &[("#%d:\\n", "#%d:n")]));
}

#[test]
fn it_prints_the_grid_before_its_answer() {
    let echo = ("scanf(\"%s\", grid[i]);", "scanf(\"%s\", grid[i]), puts(grid[i]);");
    let whole = "its output:\n  .\n  Field #1:\n  0\n";
    let report = field_mistake(
        &[echo],
        "wrong answer",
        &["cause (layout)", "on 12, if only the values count", whole],
    );
    assert!(!report.contains("expected `0`"), "{report}");
}

#[test]
fn a_field_with_no_mines_is_not_all_zeros() {
    for (edit, words) in [
        (("count = 0", "count = 1"), "row 1, column 1: expected `0`, found `1`"),
        (("'0' + count", "'O' + count"), "`O` is a letter"),
        (
            ("'0' + count", "row == rows ? '.' : '0' + count"),
            "row 3, column 1: expected `0`, found `.`",
        ),
    ] {
        reports("wrong answer", "mines", "a.c", &edited(C, &[edit]), &["cause (no-mines)", words]);
    }
}

#[test]
fn blanks_for_zeros_leave_no_cells() {
    let blanks = ("'0' + counts[i][j]", "counts[i][j] ? '0' + counts[i][j] : ' '");
    field_mistake(&[blanks], "wrong answer", &["cause (shape)", "one character for each cell"]);
}

#[test]
#[ignore = "it makes many builds, so left to FULL=1"]
fn every_count_is_tried_where_a_judge_takes_one_field() {
    for count in 2..=8 {
        let misprints = format!("'0' + counts[i][j] - (counts[i][j] == {count})");
        let edits = [("printf(\"Field #%d:\\n\", field);", ""), ("'0' + counts[i][j]", &misprints)];
        let source = edited(SCATTER, &edits);
        reports("wrong answer", "--judge luogu", "a.c", &source, &["cause (overlap)"]);
    }
}

#[test]
fn what_is_wrong_around_one_mine_has_its_cell() {
    for (edit, cell) in [
        (("a <= i + 1", "a <= i + 2"), "row 5, column 2: expected `0`, found `1`"),
        (("a <= i + 1", "a <= i"), "row 4, column 2: expected `1`, found `0`"),
        (("if (grid[i][j] == '*')", "if (grid[i][i] == '*')"), "row 2, column 1: expected `0`"),
        // Right while the mine is on the diagonal.
        (("counts[a][b]++", "counts[b][a]++"), "\n6 6\n"),
    ] {
        field_mistake(&[edit], "wrong answer", &["cause (neighbours)", cell]);
    }
}

#[test]
fn mines_that_are_close_together() {
    let set = ("counts[a][b]++", "counts[a][b] = 1");
    field_mistake(&[set], "wrong answer", &["cause (overlap)", "expected `2`, found `1`"]);
    if !has_sanitizers() {
        return;
    }
    let stores_minus_one = [
        ("counts[100][100]", "counts[102][102]"),
        (
            "memset(counts, 0, sizeof counts);",
            "memset(counts, 0, sizeof counts); for (i = 0; i < n * m; i++) counts[i / m][i % m] = -(grid[i / m][i % m] == '*');",
        ),
        (INSIDE, "if (a >= 0 && (a != i || b != j))"),
        ("grid[i][j] == '*' ? '*'", "counts[i][j] == -1 ? '*'"),
    ];
    gets("wrong answer: overlap; memory", "mines", "a.c", edited(SCATTER, &stores_minus_one));
}

/// A solution that looks at each neighbour that passes `test`, in a grid that it never clears.
fn testing_bounds(test: &str) -> String {
    let look = format!(
        "{{ int x = row + down, y = column + right; count += x >= 1 && y >= 1 && {test} && grid[x][y] == '*'; }}"
    );
    edited(
        C,
        &[
            ("memset(grid, 0, sizeof grid);", ""),
            ("count += grid[row + down][column + right] == '*';", &look),
        ],
    )
}

#[test]
fn a_field_that_is_wrong_alone_is_no_carry_over() {
    let one_diagonal =
        testing_bounds("x <= rows && y <= (down == 1 && right == 1 ? rows : columns)");
    for judge in ["uva", "dotcpp"] {
        gets("wrong answer: sides", &format!("--judge {judge}"), "a.c", &one_diagonal);
    }
}

#[test]
fn the_advice_on_a_carry_over_names_both_usual_mistakes() {
    let one_too_far = testing_bounds("x <= rows + 1 && y <= columns");
    let words = ["cause (carry-over)", "look at no cell outside"];
    reports("wrong answer", "mines", "a.c", &one_too_far, &words);
    let kept = ("memset(counts, 0, sizeof counts);", "");
    field_mistake(&[kept], "wrong answer", &["cause (carry-over)", "clear your arrays"]);
}

#[test]
fn a_mistake_that_every_rung_misses_gets_only_a_cause_that_runs_show() {
    let only_there = ("'0' + counts[i][j]", "'0' + counts[i][j] + (n == 9 && m > 7 && i == 8)");
    let report = field_mistake(&[only_there], "wrong answer on this input:\n\n9 8\n", &[]);
    assert!(!report.contains("cause ("), "{report}");
    let after_nine = [
        (
            "if (n == 0) break;",
            "static int last; int was_nine = last == 9; last = n; if (n == 0) break;",
        ),
        ("'0' + counts[i][j]", "'0' + counts[i][j] + was_nine"),
    ];
    field_mistake(&after_nine, "wrong answer", &["cause (carry-over)", "each field alone"]);
}

#[test]
#[ignore = "it makes many builds, so left to FULL=1"]
fn pairs_of_distinct_digits() {
    for (edit, cause, words) in [
        (("digit <= 9", "digit < 9"), "digit", "without the digit 9"),
        (("digit = 0", "digit = 1"), "digit", "without the digit 0"),
        (("at = 0", "at = 1"), "bulls", "expected `1A0B`, found `0A0B`"),
        (("bulls, cows)", "cows, bulls)"), "bulls", "give the bulls first"),
        (("else in_secret", "in_secret"), "cows", "a bull is not also a cow"),
        (("cows +=", "cows ="), "cows", "expected `0A1B`, found `0A0B`"),
        (("printf(", "if (bulls == 4) puts(\"You win\"); else printf("), "shape", "You win"),
        (("bulls, cows)", "bulls, cows + (bulls == 4))"), "cows", "found `4A1B`"),
        (("bulls, cows)", "bulls, cows - (bulls == 1 && cows == 3))"), "cows", "found `1A2B`"),
        (
            ("%dA%dB\\n\", bulls,", "9223372036854775807A%dB\\n\", 5 +"),
            "bulls",
            "when it counts bulls",
        ),
        (("secret[at];", "at < 4 && secret[at];"), "size", "right with 4 digits, and fails with 5"),
        (("int bulls = 0, cows = 0,", "static int cows; int bulls = 0,"), "carry-over", "alone"),
        (
            ("%dA%dB\\n\", bulls, cows", "%d\\n\", bulls + 'A' + cows + 'B'"),
            "shape",
            "how many numbers",
        ),
    ] {
        let source = edited(PAIRS, &[edit]);
        reports("wrong answer", "bulls", "a.c", &source, &[&format!("cause ({cause})"), words]);
    }
}

#[test]
fn a_wrong_label_outranks_an_empty_line() {
    let edits = [("\", field);", "\", 1);"), ("    return 0;", "puts(\"\"); return 0;")];
    field_mistake(
        &edits,
        "wrong answer",
        &["a wrong field number", "a blank line after", "cause (layout)"],
    );
}

#[test]
fn the_verdict_is_that_of_the_cause_and_a_second_fault_gets_a_line() {
    let crashes_when_wide = ("if (field++)", "if (m > n) return 3; if (field++)");
    let only_eights = ("'0' + counts[i][j]", "'0' + counts[i][j] % 8");
    let off_the_diagonal = ("counts[a][b]++", "counts[a][b] += i == j || n != 6");
    for (edit, cause) in
        [(only_eights, "cause (overlap)"), (off_the_diagonal, "cause (neighbours)")]
    {
        field_mistake(
            &[crashes_when_wide, edit],
            "wrong answer",
            &[cause, "also, on another input: crash"],
        );
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_hang_on_some_inputs_gets_their_rung() {
    let hangs = edited(
        PYTHON,
        &[("        lines.append", "        while 8 in counts: pass\n        lines.append")],
    );
    let words = ["cause (overlap)", "does not finish", "a.py:13\n"];
    reports("timeout (still running after 3 s", "--judge dotcpp", "a.py", &hangs, &words);
}

#[test]
#[ignore = "it sleeps, so left to FULL=1"]
fn spinning_on_other_judges_input_costs_no_cause() {
    // Without `0 0` it would wait for ever.
    let script = "cat >in; tail -n 1 in | grep -q '^0 0$' || sleep 600; \"$0\" in | tr 2 1";
    let folder = tempfile::tempdir().unwrap();
    let mut test = command("test mines --format json -- sh -c");
    let ran = run(test.args([script, HINTSTREAM]).current_dir(&folder), &b""[..]);
    assert_eq!(summary(&ran.out), "wrong answer: overlap");
}
