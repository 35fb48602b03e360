//! The verdict, the cause and the counts that each known mistake must get. For some the cause is none.

use crate::harness::*;

type Edit = (&'static str, &'static str);

const LOOKS: &str = "grid[row + down][column + right] == '*'";
const LABEL: &str = "printf(\"Field #%d:\\n\", field);";
const HINT: &str = "'0' + counts[i][j]";
const NOT_CLEARED: Edit = ("memset(grid, 0, sizeof grid);", "");
const IGNORES_THE_END: Edit = ("== 2)", "|| 1)");
const ANSWERS_THE_END: Edit = ("if (n == 0) break;", "");
const READS_ON: Edit = ("n == 0", "n + m == 0");
const ONLY_SIDES: Edit = ("counts[a][b]++", "counts[a][b] += a == i || b == j");
const ROW_TOO_MANY: Edit = (READS_ROWS, "for (i = 0; i <= n; i++) scanf(\"%s\", grid[i]);");
const BY_LINES: Edit = (READS_ROWS, "for (i = 0; i < n; i++) fgets(grid[i], 101, stdin);");

/// A solution that looks at each cell's neighbours.
fn gathering(edits: Edits, summary: &'static str) -> Mistake {
    Mistake::of("mines", C, edits, summary)
}

/// A solution that adds 1 around each mine.
fn scattering(edits: Edits, summary: &'static str) -> Mistake {
    Mistake::of("mines", SCATTER, edits, summary)
}

fn for_luogu(edits: Edits, summary: &'static str) -> Mistake {
    Mistake::of("luogu", &one_field(&[]), edits, summary)
}

fn scoring(edits: Edits, summary: &'static str) -> Mistake {
    Mistake::of("bulls", PAIRS, edits, summary)
}

fn for_aoj(edits: Edits, summary: &'static str) -> Mistake {
    let right = edited(PAIRS, &[("== 2)", "== 2 && secret[1])"), ("%dA%dB", "%d %d")]);
    Mistake::of("aoj", &right, edits, summary)
}

fn right_solutions() -> Vec<Mistake> {
    let no_last_line_end = ("            puts(\"\");", "if (row < rows) puts(\"\");");
    let one_getchar = "{ getchar(); for (column = 1; column <= columns; column++) grid[row][column] = getchar(); }";
    vec![
        scattering(&[], "accepted").on_random_inputs().counts(12, Some(12)),
        scoring(&[], "accepted"),
        for_aoj(&[], "accepted"),
        for_luogu(&[EMPTY_LAST_LINE], "accepted").with("report", "stricter judge"),
        for_luogu(&[no_last_line_end], "accepted"),
        for_luogu(&[("scanf(\"%s\", grid[row] + 1);", one_getchar)], "accepted; crlf"),
        Mistake::of("dotcpp", C, &[("Field #", "Field\\t#")], "accepted"),
    ]
}

fn in_reading() -> Vec<Mistake> {
    let cells = "for (j = 0; j < m; j++) scanf(\"%c\", &grid[i][j]);";
    let reading = |rows: String| scattering(&[(READS_ROWS, &rows)], "wrong answer: line-ends");
    let dies_of_it = format!("{} if (grid[n][0] == '0') return 1;", ROW_TOO_MANY.1);
    let skips_two = "for (i = 0; i < n; i++) { getchar(); getchar(); for (j = 0; j < m; j++) grid[i][j] = getchar(); }";
    let counts_while_reading = [
        ("for (row = 1; row <= rows; row++) scanf(\"%s\", grid[row] + 1);", ""),
        ("row <= rows; row++) {", "row <= rows; row++) { scanf(\"%s\", grid[row] + 1);"),
    ];
    vec![
        scattering(&[ROW_TOO_MANY], "wrong answer: shape").with("evidence", "one extra row"),
        scattering(&[(READS_ROWS, &dies_of_it)], "crash: terminator"),
        scattering(&[ANSWERS_THE_END], "wrong answer: terminator"),
        for_aoj(&[(" && secret[1]", "")], "wrong answer: terminator"),
        scattering(&[BY_LINES], "wrong answer: line-ends").without("report", "is a mine"),
        reading(format!("for (i = 0; i < n; i++) {cells}")),
        reading(format!("getchar(); for (i = 0; i < n; i++) {cells}")),
        reading(format!("for (i = 0; i < n; i++) {{ {cells} getchar(); }}")),
        reading(skips_two.into()).with("evidence", "CRLF"),
        scattering(&[BY_LINES, IGNORES_THE_END, READS_ON, ONLY_SIDES], "endless output: line-ends"),
        gathering(&counts_while_reading, "wrong answer: neighbours"),
        gathering(&[("/* start */", "return 0;")], "wrong answer").with("note", "without reading"),
    ]
}

fn in_counting() -> Vec<Mistake> {
    let around_one =
        |edit, cell| scattering(&[edit], "wrong answer: neighbours").with("report", cell);
    let looking = |test: &str, summary| gathering(&[(LOOKS, test)], summary);
    let only_if = |test: &str, summary| looking(&format!("{test} && {LOOKS}"), summary);
    let wraps = "grid[row + down][(column + right - 1 + columns) % columns + 1] == '*'";
    let mut mistakes = vec![
        gathering(&[("column <= columns", "column < columns")], "wrong answer: shape"),
        scattering(&[("#%d:\\n", "#%d:n")], "wrong answer: shape"),
        scattering(&[(HINT, "counts[i][j] ? '0' + counts[i][j] : ' '")], "wrong answer: shape"),
        gathering(&[("count = 0", "count = 1")], "wrong answer: no-mines"),
        gathering(&[("'0' + count", "row == rows ? '.' : '0' + count")], "wrong answer: no-mines")
            .with("report", "row 3, column 1"),
        for_luogu(&[("== '*' ? '*'", "!= '.' ? grid[row][column]")], "wrong answer: no-mines")
            .with("report", "take `?`"),
        gathering(&[NO_DIAGONALS], "wrong answer: neighbours").counts(5, Some(5)).shrinks_to(1, 4),
        looking(&format!("(2 - !!down) * ({LOOKS})"), "wrong answer: neighbours").shrinks_to(1, 2),
        gathering(&[("? '*'", "? '0'")], "wrong answer: neighbours").shrinks_to(1, 1),
        around_one(("a <= i + 1", "a <= i + 2"), "row 5, column 2"),
        around_one(("if (grid[i][j] == '*')", "if (grid[i][i] == '*')"), "row 2, column 1"),
        // Right while the mine is on the diagonal.
        around_one(("counts[a][b]++", "counts[b][a]++"), "\n6 6\n"),
        for_luogu(&[EMPTY_LAST_LINE, NO_DIAGONALS], "wrong answer: neighbours"),
        scattering(&[("counts[a][b]++", "counts[a][b] = 1")], "wrong answer: overlap"),
        looking(wraps, "wrong answer: edge")
            .with("evidence", "at the left, and at the right")
            .shrinks_to(1, 3),
        only_if("row + down != 1", "wrong answer: edge")
            .with("evidence", "at the top")
            .without("evidence", ", and at"),
        only_if("row + down <= columns", "wrong answer: sides")
            .with("evidence", "more rows than columns")
            .shrinks_to(1, 2),
        only_if("column + right <= rows", "wrong answer: sides")
            .with("evidence", "more columns than rows")
            .shrinks_to(1, 2),
        gathering(
            &[("if (field++)", "if (columns == 1 && rows > 1) abort(); if (field++)")],
            "crash: sides",
        )
        .with("evidence", "one column")
        .shrinks_to(1, 2),
    ];
    // Where a judge takes one field, few inputs are run, and still every count must be among them.
    for count in if is_full() { 2..=8 } else { 8..=8 } {
        let misprints = format!("'0' + count - (count == {count})");
        mistakes.push(
            for_luogu(&[("'0' + count", &misprints)], "wrong answer: overlap").on_random_inputs(),
        );
    }
    mistakes
}

fn of_size_and_carry_over() -> Vec<Mistake> {
    let too_large =
        |edits: Edits, sizes| gathering(edits, "wrong answer: size").with("evidence", sizes);
    let uncleared = |test: &str, summary| {
        gathering(&[NOT_CLEARED, (LOOKS, &format!("{test} && {LOOKS}"))], summary)
    };
    // Where column 100 of an array of 100 by 100 really lies.
    let spills = "(column + right || !(row + down) ? grid[row + down][column + right] : grid[row + down - 1][100]) == '*'";
    // A mine in the last cell of the largest field spoils that field, and the next too.
    let last_cell = [
        ("if (field++)", "static int spill; spill |= grid[100][100] == '*'; if (field++)"),
        ("count = 0", "count = spill"),
    ];
    let after_nine = [
        ("if (n == 0)", "static int last; int was_nine = last == 9; last = n; if (n == 0)"),
        (HINT, "'0' + counts[i][j] + was_nine"),
    ];
    vec![
        too_large(&[("#%d:\\n\", field", "#%c:\\n\", '0' + field")], "9 fields, and fails with 10")
            .shrinks_to(10, 10),
        too_large(&[("while (scanf", "if (scanf")], "1 field, and fails with 2"),
        too_large(
            &[("count += ", "count += row + down < 5 && column + right < 5 && ")],
            "4 rows and columns, and fails with 5",
        )
        .shrinks_to(1, 5),
        too_large(&[(LOOKS, spills)], "99 columns, and fails with 100").shrinks_to(1, 100),
        gathering(&last_cell, "wrong answer: size"),
        gathering(&[NOT_CLEARED], "wrong answer: carry-over").shrinks_to(2, 3),
        gathering(&[("sizeof grid", "sizeof grid / 2")], "wrong answer: carry-over"),
        scattering(&[("memset(counts, 0, sizeof counts);", "")], "wrong answer: carry-over"),
        uncleared("column + right <= columns", "wrong answer: carry-over"),
        // It is wrong on a field by itself too.
        uncleared(
            "row + down <= rows && column + right <= (down + right == 2 && rows < columns ? rows : columns)",
            "wrong answer: sides",
        ),
        // Every rung misses these two.
        scattering(&after_nine, "wrong answer: carry-over").on_random_inputs(),
        scattering(&[(HINT, "'0' + counts[i][j] + (n == 9 && m > 7 && i == 8)")], "wrong answer")
            .on_random_inputs()
            .with("input", "9 8\n"),
    ]
}

fn in_printing() -> Vec<Mistake> {
    const SLIP: &str = "presentation error: layout";
    const TEXT: &str = "wrong answer: layout";
    let before_label = |text: &str| scattering(&[(LABEL, &format!("{text} {LABEL}"))], TEXT);
    let before_hint = |text: &str| for_aoj(&[("printf(", &format!("{text} printf("))], TEXT);
    // The labels wait in a buffer of their own, which cuts into the rows only once it is full.
    let two_buffers = [
        ("/* start */", "FILE *labels = fdopen(dup(1), \"w\");"),
        ("printf(\"Field", "fprintf(labels, \"Field"),
        ("    return 0;", "fflush(stdout); fflush(labels); return 0;"),
    ];
    vec![
        gathering(&[EMPTY_LAST_LINE], SLIP).counts(0, Some(9)).shrinks_to(1, 1),
        gathering(&[NO_EMPTY_LINES], SLIP).counts(5, Some(9)).shrinks_to(2, 2),
        gathering(&[TRAILING_BLANK], SLIP).shrinks_to(1, 1),
        gathering(&[("Field", "Feild")], TEXT).shrinks_to(1, 1),
        gathering(&[("\", field);", "\", 1);")], TEXT).shrinks_to(2, 2),
        gathering(&[("\", field);", "\", 1);"), EMPTY_LAST_LINE], TEXT)
            .with("report", "wrong field number"),
        gathering(&two_buffers, TEXT).with("input", "1 1\n.\n0 0\n"),
        // It would be right for Luogu, but its values are right here too.
        gathering(&[(LABEL, "")], TEXT),
        scattering(&[("Field #%d:", "%d")], TEXT).with("evidence", "more values"),
        scattering(&[("grid[i]);", "grid[i]), puts(grid[i]);")], TEXT)
            .counts(0, Some(9))
            .without("report", "expected `0`"),
        before_label("printf(\"size is %d by %d\\n\", n, m);").counts(0, Some(9)),
        before_label("printf(\"%d %d\\n\", n, m);").counts(0, None).with("note", "may be hints"),
        before_hint("printf(\"%s %s\\n\", secret, guess);").counts(0, Some(3)),
        before_hint("puts(\"from 0 to 3\");").counts(0, None),
        before_hint("puts(\"2 2\");").counts(0, Some(0)),
        gathering(&[("    return 0;", "return 3;")], "crash").counts(0, Some(9)),
        Mistake::of("mines", &one_field(&[]), &[], "wrong answer: other-judge")
            .with("evidence", "luogu"),
        Mistake::of("atcoder", C, &[], "wrong answer: other-judge").with("evidence", "uva"),
    ]
}

fn two_at_once() -> Vec<Mistake> {
    let narrow = ("count += ", "count += column < 60 && ");
    let crashes_when_wide = ("if (field++)", "if (m > n) return 3; if (field++)");
    let dies = ("    return 0;", "fflush(stdout); abort();");
    let prompt = ("if (n == 0) break;", "if (n == 0) break; puts(\"Enter the rows:\");");
    let two_shapes = [
        ("memset(", "if (rows == 1 && columns > 1) abort(); memset("),
        ("'0' + count", "'0' + count + (rows * columns == 1)"),
    ];
    vec![
        gathering(&[narrow, NO_EMPTY_LINES], "presentation error: layout")
            .with("report", "another input: wrong values"),
        scattering(&[crashes_when_wide, (HINT, "'0' + counts[i][j] % 8")], "wrong answer: overlap")
            .with("report", "another input: crash"),
        gathering(&[NO_DIAGONALS, EMPTY_LAST_LINE], "wrong answer: neighbours")
            .with("report", "blank line after"),
        scattering(&[dies], "crash").with("report", "the output was right"),
        for_luogu(&[dies, NO_DIAGONALS], "crash: neighbours"),
        for_luogu(&two_shapes, "crash: sides").without("report", "0 0"),
        scattering(&[prompt, ONLY_SIDES], "wrong answer: neighbours layout"),
        scoring(&[("bulls, cows)", "cows, cows)"), ("return 0;", "return 1;")], "crash: bulls"),
        scoring(
            &[("digit <= 9", "digit < 9"), ("bulls++", "bulls += at < 500")],
            "wrong answer: digit",
        ),
    ]
}

fn in_scoring() -> Vec<Mistake> {
    const COWS: &str = "in_secret[digit] < in_guess[digit] ? in_secret[digit] : in_guess[digit]";
    const REPEATS: &str = "wrong answer: repeats";
    let too_long = |edit, sizes| scoring(&[edit], "wrong answer: size").with("evidence", sizes);
    let as_numbers = "while (*secret == '0' && *guess == '0' && secret[1]) memmove(secret, secret + 1, 1000), memmove(guess, guess + 1, 1000);\nfor (at = 0;";
    vec![
        scoring(&[("digit = 0", "digit = 1")], "wrong answer: digit").with("evidence", "digit 0"),
        scoring(&[("at = 0", "at = 1")], "wrong answer: bulls"),
        scoring(
            &[("%dA%dB\\n\", bulls,", "9223372036854775807A%dB\\n\", 5 +")],
            "wrong answer: bulls",
        ),
        scoring(&[("else in_secret", "in_secret")], "wrong answer: cows"),
        scoring(
            &[("bulls, cows)", "bulls, cows - (bulls == 1 && cows == 3))")],
            "wrong answer: cows",
        )
        .with("report", "`1A2B`"),
        scoring(
            &[("printf(", "if (bulls == 4) puts(\"You win\"); else printf(")],
            "wrong answer: shape",
        ),
        scoring(
            &[("%dA%dB\\n\", bulls, cows", "%d\\n\", bulls + 'A' + cows")],
            "wrong answer: shape",
        ),
        scoring(&[(COWS, "in_secret[digit] ? in_guess[digit] : 0")], REPEATS).shrinks_to(1, 3),
        scoring(&[(COWS, "in_secret[digit] && in_guess[digit]")], REPEATS).shrinks_to(1, 4),
        scoring(&[("bulls++;", "bulls++, in_secret[secret[at] - '0']++;")], REPEATS)
            .shrinks_to(1, 2),
        scoring(
            &[("<stdio.h>", "<stdio.h>\n#include <string.h>"), ("for (at = 0;", as_numbers)],
            "wrong answer: leading-zero",
        )
        .shrinks_to(1, 2),
        too_long(("secret[at];", "at < 4 && secret[at];"), "4 digits, and fails with 5"),
        too_long(
            ("%dA%dB\\n\", bulls, cows", "%cA%cB\\n\", '0' + bulls, '0' + cows"),
            "right with 9 digits",
        )
        .shrinks_to(1, 10),
        too_long(("bulls, cows)", "bulls % 256, cows)"), "right with 255 digits")
            .shrinks_to(1, 256),
        scoring(
            &[("int bulls = 0, cows = 0,", "static int cows; int bulls = 0,")],
            "wrong answer: carry-over",
        ),
    ]
}

fn that_never_end() -> Vec<Mistake> {
    let swallows = "for (i = 0; i < (n + 3) * m; i++) scanf(\" %c\", grid[0]); continue;";
    // It finishes if lines end in CRLF, which shows nothing about line ends.
    let skips_short_headers = [
        (
            "while (scanf(\"%d %d\", &rows, &columns) == 2 && rows) {",
            "for (;;) { char line[200]; if (!fgets(line, 200, stdin) || strlen(line) < 5) continue;
            if (sscanf(line, \"%d %d\", &rows, &columns) < 2 || !rows) break;",
        ),
        ("scanf(\"%s\", grid[row] + 1)", "sscanf(fgets(line, 200, stdin), \"%s\", grid[row] + 1)"),
    ];
    vec![
        gathering(
            &[("putchar(", "while (count == 8 && grid[row][column] == '.') pause(); putchar(")],
            "timeout: overlap",
        )
        .shrinks_to(1, 9),
        scattering(&[ROW_TOO_MANY, IGNORES_THE_END, READS_ON], "endless output: terminator")
            .with("evidence", "what follows the `0 0`"),
        scattering(&[ANSWERS_THE_END, IGNORES_THE_END], "endless output: terminator"),
        gathering(&[("/* start */", "for (;;) puts(\"0\");")], "endless output"),
        scattering(&[IGNORES_THE_END, (READS_ROWS, swallows)], "timeout: terminator"),
        gathering(&[("/* start */", "while (getchar() != '#') {}")], "timeout"),
        gathering(&skips_short_headers, "timeout"),
    ]
}

/// Makes a test of each quick group, and lists them in `all`.
macro_rules! groups {
    ($($group:ident),*) => {
        pub fn all() -> Vec<Mistake> {
            [$($group(),)* that_never_end()].into_iter().flatten().collect()
        }

        mod get_their_rows {
            $(#[test]
            fn $group() {
                super::assert_rows(&super::$group());
            })*
        }
    };
}
groups!(
    right_solutions,
    in_reading,
    in_counting,
    of_size_and_carry_over,
    in_printing,
    two_at_once,
    in_scoring
);

#[test]
#[ignore = "it waits for the limits"]
fn those_that_never_end_get_theirs() {
    assert_rows(&that_never_end());
}

fn assert_rows(mistakes: &[Mistake]) {
    let wrong = Vec::from_iter(mistakes.iter().filter_map(wrong_row));
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// What the mistake gets, if that is not what it must.
fn wrong_row(mistake: &Mistake) -> Option<String> {
    let limit = if mistake.hangs() { "--timeout 0.5" } else { "" };
    let Mistake { judge, runs, .. } = mistake;
    let mut test = command(&format!("test {judge} --runs {runs} {limit} --format json --"));
    let ran = run(test.args(mistake.command()), &b""[..]);
    let row = ran.rows().remove(0);
    let is_right = row.summary() == mistake.summary
        && ran.code == Some(i32::from(row.verdict() != "accepted"))
        && mistake.counts.is_none_or(|counts| counts == row.counts())
        && mistake.words.iter().all(|&(key, words, has)| row.text(key).contains(words) == has);
    let (summary, counts, report) = (row.summary(), row.counts(), row.text("report"));
    (!is_right).then(|| format!("{mistake} gets `{summary}`, {counts:?}:\n{report}"))
}
