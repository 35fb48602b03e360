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
    field_mistake(&[(READS_ROWS, &dies_of_it)], "crash", &["cause (terminator)", "one extra row"]);
}

#[test]
#[ignore = "it waits for the limits, so left to FULL=1"]
fn it_does_not_stop_at_the_terminator() {
    let answers_it = ("if (n == 0) break;", "");
    field_mistake(&[answers_it], "wrong answer", &["cause (terminator)", "   Field #2:\n"]);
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
        &["cause (terminator)", "even if the input is only `0 0`"],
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
    let whole = "  Field #1:   .\n  0           Field #1:\n";
    let report = field_mistake(&[echo], "wrong answer", &["cause (layout)", "more lines", whole]);
    assert!(!report.contains("expected `0`"), "{report}");
}

#[test]
fn a_field_with_no_mines_is_not_all_zeros() {
    for (edit, words) in [
        (("count = 0", "count = 1"), "`1` for `0` in every cell"),
        (("'0' + count", "'O' + count"), "`O` for `0` in every cell"),
        (("'0' + count", "row == rows ? '.' : '0' + count"), "`.` for `0` in row 3"),
    ] {
        reports("wrong answer", "mines", "a.c", &edited(C, &[edit]), &["cause (no-mines)", words]);
    }
}

#[test]
fn blanks_for_zeros_are_not_taken_for_no_output() {
    let blanks = ("'0' + counts[i][j]", "counts[i][j] ? '0' + counts[i][j] : ' '");
    field_mistake(&[blanks], "wrong answer", &["spaces for `0`"]);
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
fn all_that_is_wrong_around_a_mine_is_drawn() {
    let two_away =
        "    111        111\n    1*1        1*1\n    111        111\n    000        111\n";
    field_mistake(
        &[("a <= i + 1", "a <= i + 2")],
        "wrong answer",
        &["cause (neighbours)", two_away],
    );
    field_mistake(
        &[("a <= i + 1", "a <= i")],
        "wrong answer",
        &["below left, below, below right\n"],
    );
    let on_the_diagonal = ("if (grid[i][j] == '*')", "if (grid[i][i] == '*')");
    field_mistake(&[on_the_diagonal], "wrong answer", &["cause (neighbours)", "far from the mine"]);
    // Right while the mine is on the diagonal.
    field_mistake(&[("counts[a][b]++", "counts[b][a]++")], "wrong answer", &["cause (neighbours)"]);
}

#[test]
fn mines_that_are_close_together() {
    let set = ("counts[a][b]++", "counts[a][b] = 1");
    field_mistake(&[set], "wrong answer", &["cause (overlap)", "counted as one"]);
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
fn reading_outside_the_field_is_told_from_not_resetting() {
    let one_too_far = testing_bounds("x <= rows + 1 && y <= columns");
    let outside = reports(
        "wrong answer",
        "mines",
        "a.c",
        &one_too_far,
        &["cause (carry-over)", "do not look outside the field"],
    );
    assert!(!outside.unwrap().contains("not reset"));
    let kept = ("memset(counts, 0, sizeof counts);", "");
    field_mistake(&[kept], "wrong answer", &["cause (carry-over)", "not reset"]);
}

#[test]
fn a_mistake_that_every_rung_misses_gets_the_rung_of_its_input() {
    let only_there = ("'0' + counts[i][j]", "'0' + counts[i][j] + (n == 9 && m > 7 && i == 8)");
    field_mistake(&[only_there], "wrong answer on this input:\n\n9 8\n", &["cause (size)"]);
}

#[test]
#[ignore = "it makes many builds, so left to FULL=1"]
fn pairs_of_distinct_digits() {
    for (edit, cause, words) in [
        (("digit <= 9", "digit < 9"), "digit", "without the digit 9"),
        (("digit = 0", "digit = 1"), "digit", "without the digit 0"),
        (("at = 0", "at = 1"), "bulls", "too few bulls: 0, not 1"),
        (("bulls, cows)", "cows, bulls)"), "bulls", "are swapped"),
        (("else in_secret", "in_secret"), "cows", "each bull as a cow too"),
        (("cows +=", "cows ="), "cows", "too few cows"),
        (("printf(", "if (bulls == 4) puts(\"You win\"); else printf("), "shape", "0 numbers"),
        (("bulls, cows)", "bulls, cows + (bulls == 4))"), "cows", "too many cows: 1, not 0"),
        (
            ("bulls, cows)", "bulls, cows - (bulls == 1 && cows == 3))"),
            "cows",
            "too few cows: 2, not 3",
        ),
        (
            ("%dA%dB\\n\", bulls,", "9223372036854775807A%dB\\n\", 5 +"),
            "bulls",
            "when it counts bulls",
        ),
        (("secret[at];", "at < 4 && secret[at];"), "size", "right with 4 digits, and fails with 5"),
        (("int bulls = 0, cows = 0,", "static int cows; int bulls = 0,"), "carry-over", "alone"),
        (("%dA%dB\\n\", bulls, cows", "%d\\n\", bulls + 'A' + cows + 'B'"), "shape", "1 number"),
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
