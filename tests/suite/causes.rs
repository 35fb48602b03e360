//! The cause that each known mistake must get. For some, that is none.

use crate::compilers::has_sanitizers;
use crate::harness::{command, has, run};
use crate::solutions::{
    C, JAVA, PYTHON, edited, gets, one_field, starting_with, summary, test, with_mistakes,
};

/// A mistake of tests/solutions, its summary, and words of its evidence.
const MINES: &[(&str, &str, &str)] = &[
    ("blank-after-last", "presentation error: layout", ""),
    ("no-blank-between", "presentation error: layout", ""),
    ("trailing-blank", "presentation error: layout", ""),
    ("misspelt-label", "wrong answer: layout", ""),
    ("number-not-stepped", "wrong answer: layout", ""),
    ("one-digit-number", "wrong answer: size", "right with 9 fields, and fails with 10"),
    ("char-counter", "wrong answer: size", "right with 127 fields, and fails with 128"),
    ("only-the-first", "wrong answer: size", "right with 1 field, and fails with 2"),
    ("not-cleared", "wrong answer: carry-over", "a small field follows a larger one"),
    ("wraps-around", "wrong answer: edge", "on the border, at the left, and at the right"),
    ("top-row-skipped", "wrong answer: edge", "on the border, at the top\""),
    ("last-column-lost", "wrong answer: shape", "number of rows or cells"),
    ("row-against-columns", "wrong answer: sides", "more rows than columns"),
    ("sides-swapped", "wrong answer: sides", "more columns than rows"),
    ("sample-bounds", "wrong answer: size", "right with 4 rows and columns, and fails with 5"),
    ("array-of-100", "wrong answer: size", "right with 99 columns, and fails with 100"),
    ("row-counted-twice", "wrong answer: neighbours", "expected `1`, found `2`"),
    ("no-diagonals", "wrong answer: neighbours", "expected `1`, found `0`"),
    ("crashes-on-one-column", "crash: sides", "of one column"),
    ("mine-overwritten", "wrong answer: neighbours", "expected `*`, found `0`"),
];
const RUNAWAYS: &[(&str, &str, &str)] =
    &[("hangs-on-an-eight", "timeout", ""), ("row-not-stepped", "endless output", "")];
const BULLS: &[(&str, &str, &str)] = &[
    ("digit-reused", "wrong answer: repeats", ""),
    ("distinct-digits", "wrong answer: repeats", ""),
    ("bull-is-a-cow", "wrong answer: repeats", ""),
    ("greedy", "wrong answer: repeats", ""),
    ("read-as-numbers", "wrong answer: leading-zero", ""),
    ("one-digit-count", "wrong answer: size", "right with 9 digits"),
    ("byte-counter", "wrong answer: size", "right with 255 digits"),
];

fn names_causes(mode: &str, mistakes: &[(&str, &str, &str)]) {
    let solution = with_mistakes(mode);
    for &(mistake, expected, words) in mistakes {
        let limit = if expected == "timeout" { "--timeout 0.5" } else { "" };
        let ran = run(
            command(&format!("test {mode} {limit} --format json --")).arg(solution).arg(mistake),
            &b""[..],
        );
        assert_eq!(
            (ran.code, summary(&ran.out).as_str()),
            (Some(1), expected),
            "{mistake}: {}",
            ran.out
        );
        has(&ran.out, &[words]);
    }
}

#[test]
fn minesweeper_mistakes() {
    names_causes("mines", MINES);
}

#[test]
#[ignore = "it waits for the limits, so left to FULL=1"]
fn minesweeper_mistakes_that_never_end() {
    names_causes("mines", RUNAWAYS);
}

#[test]
fn bulls_and_cows_mistakes() {
    names_causes("bulls", BULLS);
}

#[test]
fn the_report_is_the_input_the_cell_and_the_cause() {
    let ran = test("mines", "a.c", edited(C, &[("memset(grid, 0, sizeof grid);", "")]));
    assert!(ran.out.starts_with("wrong answer on this input:\n\n2 1\n"), "{}", ran.out);
    has(
        &ran.out,
        &["field 2, row 1, column 1: expected `0`, found `1`", "^", "\ncause (carry-over): "],
    );
    assert!(
        ran.out.lines().count() <= 24 && ran.out.matches("wrong answer").count() == 1,
        "{}",
        ran.out
    );
}

#[test]
fn a_grid_that_is_only_half_cleared() {
    gets(
        "wrong answer: carry-over",
        "mines",
        "a.c",
        edited(C, &[("sizeof grid", "sizeof grid / 2")]),
    );
}

#[test]
fn wrong_values_outrank_a_slip_and_both_are_named() {
    let no_diagonals = ("count += ", "count += !(down && right) && ");
    for (slip, words) in [
        (("    return 0;", "puts(\"\"); return 0;"), "a blank line after"),
        (("Field #", "Case #"), "a misspelt label"),
    ] {
        let ran = test("mines", "a.c", edited(C, &[no_diagonals, slip]));
        assert!(ran.out.starts_with("wrong answer"), "{}", ran.out);
        has(&ran.out, &["expected `1`, found `0`", "cause (neighbours)", words]);
    }
}

#[test]
fn a_big_input_is_cut_short_with_the_command_that_writes_it() {
    let ran = test("mines", "a.c", edited(C, &[("\", field);", "\", (signed char)field);")]));
    has(&ran.out, &["(cut short from 257 lines", "hintstream test mines a.c --save failing)"]);
    assert!(ran.out.lines().count() <= 24, "{}", ran.out);
}

#[test]
fn files_in_place_of_the_standard_streams() {
    let both = "freopen(\"in.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout);";
    gets(
        "accepted",
        "mines",
        "a.c",
        starting_with(&format!("\n#ifndef ONLINE_JUDGE\n{both}\n#endif\n")),
    );
    has(
        &gets("wrong answer: file-io", "mines", "a.c", starting_with(both)).unwrap(),
        &["`in.txt`"],
    );
    let writes = starting_with(both.split_once("; ").unwrap().1);
    has(&gets("wrong answer: file-io", "mines", "a.c", writes).unwrap(), &["`out.txt`"]);
    let names_a_file = starting_with("if (\"in.txt\"[0]) return 0;");
    has(&gets("wrong answer", "mines", "a.c", names_a_file).unwrap(), &["without reading"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_file_that_is_not_there_is_a_crash() {
    gets(
        "crash: file-io",
        "mines",
        "a.py",
        edited(PYTHON, &[("sys.stdin", "open('data/input.txt')")]),
    );
    gets(
        "crash: file-io",
        "mines",
        "A.java",
        edited(JAVA, &[("System.in", "new java.io.File(args[0])")]),
    );
}

#[test]
fn a_solution_for_another_judge() {
    has(
        &gets("wrong answer: other-judge", "mines", "a.c", one_field(&[])).unwrap(),
        &["--judge luogu"],
    );
    has(&gets("wrong answer: other-judge", "--judge atcoder", "a.c", C).unwrap(), &["--judge uva"]);
}

#[test]
fn a_slip_that_luogu_ignores_hides_nothing() {
    let empty_line = ("    return 0;", "puts(\"\"); return 0;");
    has(
        &gets("accepted", "--judge luogu", "a.c", one_field(&[empty_line])).unwrap(),
        &["stricter judge"],
    );
    gets(
        "accepted",
        "--judge luogu",
        "a.c",
        one_field(&[("            puts(\"\");", "if (row < rows) puts(\"\");")]),
    );
    gets(
        "wrong answer: neighbours",
        "--judge luogu",
        "a.c",
        one_field(&[empty_line, ("right <= 1", "right < 1")]),
    );
}

#[test]
fn one_getchar_for_each_line_end_fails_on_crlf() {
    let by_hand = "{ getchar(); for (column = 1; column <= columns; column++) grid[row][column] = getchar(); }";
    gets(
        "accepted; crlf",
        "--judge luogu",
        "a.c",
        one_field(&[("scanf(\"%s\", grid[row] + 1);", by_hand)]),
    );
}

#[test]
fn a_result_that_does_not_repeat() {
    let chance = "{ FILE *dice = fopen(\"/dev/urandom\", \"r\"); int roll; for (roll = 0; roll < 20; roll++) putchar('0' + getc(dice) % 9); }";
    gets("wrong answer: unsteady", "mines", "a.c", starting_with(chance));
}

#[test]
fn faults_of_memory() {
    if !has_sanitizers() {
        return;
    }
    let tight = (
        "scanf(\"%s\", grid[row] + 1);",
        "{ char line[100];\nscanf(\"%s\", line); memcpy(grid[row] + 1, line, columns); }",
    );
    let ran = test("mines", "tight.c", edited(C, &[tight]));
    has(
        &ran.ok(),
        &["accepted: ", "warning (memory): AddressSanitizer: stack-buffer-overflow, at tight.c:12"],
    );
    let above = ("int count = 0;", "int count = (grid[row - 2][column] == 1) * (rows > 100);");
    gets("accepted; memory", "mines", "a.c", edited(C, &[above]));
    gets(
        "wrong answer: neighbours; memory",
        "mines",
        "a.c",
        edited(C, &[above, ("right <= 1", "right < 1")]),
    );

    let array = "#include <stdio.h>
        int main(void) {
            char items[1000][2][5];
            int count = 0;
            while (scanf(\"%4s %4s\", items[count][0], items[count][1]) == 2 && items[count][0][1]) count++;
            for (int pair = 0; pair < count; pair++) {
                int hits = 0, blows = 0;
                for (int both = 0; both < 16; both++)
                    if (items[pair][0][both / 4] == items[pair][1][both % 4]) both % 5 ? blows++ : hits++;
                printf(\"%d %d\\n\", hits, blows);
            }
        }";
    let ran = test("--judge aoj", "array.c", array);
    assert!(ran.code == Some(1), "{ran:?}");
    has(&ran.out, &["cause (memory): ", "array.c:5"]);
}
