//! The statement that printed the first wrong byte.

use crate::harness::{command, has, run};
use crate::languages::LEETCODE_C;
use crate::parts::{Part, in_two_parts};
use crate::solutions::{C, JAVA, PYTHON, edited, folder_of, gets, one_field, reports, rows};
use serde_json::Value;

const CPP_BY_CELL: &str = r#"#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int rows, columns;
    for (int field = 1; cin >> rows >> columns && rows; field++) {
        vector<string> grid(rows + 2, string(columns + 2, '.'));
        for (int row = 1; row <= rows; row++) cin >> grid[row], grid[row] = "." + grid[row] + ".";
        if (field > 1) cout << endl;
        cout << "Field #" << field << ":" << endl;
        for (int row = 1; row <= rows; row++) {
            for (int column = 1; column <= columns; column++) {
                int count = 0;
                for (int near = 0; near < 9; near++) count += grid[row + near / 3 - 1][column + near % 3 - 1] == '*';
                cout << char(grid[row][column] == '*' ? '*' : '0' + count);
            }
            cout << '\n';
        }
    }
}
"#;

const PYTHON_BY_CELL: &str = r#"import sys
def say(text):
    sys.stdout.write(text)
field = 0
while True:
    rows, columns = map(int, input().split())
    if rows == 0:
        break
    grid = [input().strip() for _ in range(rows)]
    field += 1
    if field > 1: print()
    say("Field #%d:\n" % field)
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            count = sum(near[max(c - 1, 0) : c + 2].count("*") for near in grid[max(r - 1, 0) : r + 2])
            say("*" if cell == "*" else str(count))
        print(end="\n")
"#;

fn java_by_cell() -> String {
    let gathering = "StringBuilder out = new StringBuilder((field > 1 ? \"\\n\" : \"\") + ";
    let printing =
        "java.io.PrintStream out = System.out;\nif (field > 1) out.println();\nout.print(";
    edited(JAVA, &[(gathering, printing), ("System.out.print(out);", "")])
}

/// An edit, and part of the line that must be named after it. Empty if none must be.
type Mutant = (&'static str, &'static str, &'static str);

const IN_C: &[Mutant] = &[
    ("Field #", "Case #", "Case #"),
    ("#%d:", "#%d", "Field"),
    ("#%d:\\n", "#%d:", "Field"),
    ("/* start */", "puts(\"rows and columns?\");", "columns?"),
    ("if (field++) puts", "field++; puts", "field++"),
    ("if (field++) puts(\"\");", "field++;", "Field"),
    ("            puts(\"\");", "puts(\" \");", "puts(\" \")"),
    // On the shrunk input this prints the very row that is due.
    ("            for (column = 1;", "printf(\"%d\\n\", row - 1);\nfor (column = 1;", "row - 1"),
    ("printf(\"Field #%d:\\n\", field);", "", ""),
    ("int count = 0;", "int count = 1;", ""),
];
const IN_CPP: &[Mutant] = &[
    ("<< field <<", "<< field - 1 <<", "Field"),
    ("'0' + count);", "'0' + count) << ' ';", "<< ' '"),
    ("cout << '\\n';", "cout << \"\\n\\n\";", "\\n\\n"),
];
const IN_PYTHON: &[Mutant] = &[
    ("#%d:", "#%d：", "Field"),
    ("map(int, input()", "map(int, input(\"size: \")", "size: "),
    ("print(end=\"\\n\")", "print(\"\\n\")", "print(\"\\n\")"),
];
const IN_JAVA: &[Mutant] = &[
    ("+ field +", "+ field + 1 +", "Field"),
    ("if (rows == 0)", "System.out.printf(\"读入 %d 行%n\", rows); if (rows == 0)", "读入"),
    ("if (field > 1) out", "out", "out.println();"),
    (
        "java.io.PrintStream out = System.out;\nif (field > 1) out.println();",
        "java.io.PrintWriter out = new java.io.PrintWriter(System.out);\nout.println();\nout.flush();",
        "",
    ),
];
const WHERE_GATHERED: &[Mutant] = &[("Field #", "Case #", "")];

in_two_parts!(a_mutant_gets_its_line_unless_the_output_is_gathered);
fn a_mutant_gets_its_line_unless_the_output_is_gathered(part: Part) {
    let java = java_by_cell();
    let by_lines = edited(
        PYTHON,
        &[(
            "print(\"\\n\\n\".join(blocks))",
            "for line in \"\\n\\n\".join(blocks).split(\"\\n\"): print(line)",
        )],
    );
    let programs = part.of(&[
        ("a.c", (C, IN_C)),
        ("a.cpp", (CPP_BY_CELL, IN_CPP)),
        ("a.py", (PYTHON_BY_CELL, IN_PYTHON)),
        ("a.java", (&java, IN_JAVA)),
        ("at-once.py", (PYTHON, WHERE_GATHERED)),
        ("by-lines.py", (&by_lines, WHERE_GATHERED)),
        ("by-fields.java", (JAVA, WHERE_GATHERED)),
    ]);
    for (file, (right, mutants)) in programs {
        let name = |number: usize| format!("{number}-{file}");
        let sources: Vec<String> =
            mutants.iter().map(|&(from, to, _)| edited(right, &[(from, to)])).collect();
        let names: Vec<String> = (0..mutants.len()).map(name).collect();
        let folder = folder_of(&Vec::from_iter(names.iter().map(String::as_str).zip(&sources)));
        let mut test = command("test mines --runs 0 --format json");
        let marked = rows(&run(test.args(&names).current_dir(&folder), &b""[..]));
        assert_eq!(marked.len(), mutants.len());
        for (number, row) in marked.iter().enumerate() {
            assert_names(row, &sources[number], mutants[number].2);
        }
    }
}

#[track_caller]
fn assert_names(row: &Value, source: &str, named: &str) {
    let [file, report] = ["file", "report"].map(|key| row[key].as_str().unwrap());
    assert_ne!(row["verdict"], "accepted", "{file}");
    if named.is_empty() {
        assert_eq!(row["statement"], Value::Null, "{file}: {report}");
        return;
    }
    let (text, line) = source.lines().zip(1..).find(|(text, _)| text.contains(named)).unwrap();
    let statement = row["statement"].as_str().unwrap_or_default();
    assert!(statement.ends_with(&format!(", at {file}:{line}")), "{file}: {report}");
    has(report, &[&format!("{statement}\n{line:6} | {}", text.trim())]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_chain_over_several_lines_is_quoted_from_its_start() {
    let source = edited(CPP_BY_CELL, &[(" << field << ", "\n<< field - 1\n<< ")]);
    reports(
        "wrong answer",
        "mines",
        "a.cpp",
        &source,
        &["13 | cout << \"Field #\"\n    14 | << field - 1\n"],
    );
}

#[test]
fn what_the_judge_ignores_is_neither_blamed_nor_mentioned() {
    let source = edited(
        C,
        &[
            ("            puts(\"\");", "puts(\" \");"),
            ("if (field++) puts(\"\");", "if (field++) puts(\"\\n\");"),
        ],
    );
    let report = reports(
        "presentation error",
        "dotcpp",
        "a.c",
        &source,
        &["an extra blank line", "wrong text, at a.c:12"],
    );
    assert!(!report.unwrap().contains("ignores"));
    let folder = folder_of(&[("in", "1 1\n*\n0 0\n")]);
    let ran = run(command("check dotcpp in -").current_dir(&folder), &b"Field #1: \n0\n"[..]);
    assert!(ran.out.starts_with("wrong answer") && !ran.out.contains("ignores"), "{}", ran.out);
}

#[test]
fn a_wrong_space_has_its_line_in_the_output_and_in_the_source() {
    let source = one_field(&[("putchar(", "printf(\" %c\", ")]);
    reports(
        "presentation error",
        "luogu",
        "a.c",
        &source,
        &["leading blanks at the start of a line (output line 1)\n", "wrong text, at a.c:19\n"],
    );
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    let folder = folder_of(&[("fields", "1 2\n..\n0 0\n"), ("pair", "1807 7810\n")]);
    for (arguments, output, words) in [
        ("uva fields", "Field #1：\n00\n".as_bytes(), "`：` is a full-width colon; type `:`"),
        ("uva fields", b"Field #1\xa3\xba\n00\n", "`\\xa3\\xba` is a full-width colon"),
        ("uva fields", "Field\u{a0}#1:\n00\n".as_bytes(), "a no-break space"),
        ("uva fields", "Field #1:\n0０\n".as_bytes(), "column 2: `０` is a full-width character"),
        ("uva fields", b"Field #1:\nOO\n", "`O` is a letter; type `0`"),
        ("bulls pair", "1А3B\n".as_bytes(), "a Cyrillic letter; type `A`"),
        ("uva fields", "Field #1；\n00\n".as_bytes(), "found `Field #1；` (output line 1)"),
        ("uva fields", b"0\nField #1:\n00\n", "other text before the answer"),
    ] {
        has(
            &run(command(&format!("check {arguments} -")).current_dir(&folder), output).out,
            &[words],
        );
    }
}

#[test]
fn what_a_function_prints_is_shown_for_the_failing_pair() {
    let body = LEETCODE_C.find('{').unwrap() + 1;
    let printing = |statement: &str| [&LEETCODE_C[..body], statement, &LEETCODE_C[body..]].concat();
    let source = printing("printf(\"got %s\\033\\n\", secret); if (secret[1]) return \"9A9B\";");
    let report = reports("wrong answer", "leetcode", "a.c", &source, &[]).unwrap();
    let secret = report.lines().nth(2).unwrap().split(' ').next().unwrap();
    has(&report, &[&format!("the function printed:\n  got {secret}\\u{{1b}}\nit was right")]);
    let flood = printing("for (int i = 0; i < 999; i++) puts(\"x\"); return \"9A9B\";");
    reports("wrong answer", "leetcode", "a.c", &flood, &["  x\n  ...\n"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn advice_fits_the_language() {
    let opens_file = edited(PYTHON, &[("sys.stdin", "open('in.txt')")]);
    let report = reports("crash", "mines", "a.py", &opens_file, &["cause (file-io)", "`input()`"]);
    assert!(report.is_none_or(|report| !report.contains("#ifndef")));
    let by_lines = edited(JAVA, &[("in.next()", "in.nextLine()")]);
    let report = gets("crash: line-ends", "mines", "a.java", by_lines);
    assert!(report.is_none_or(|report| report.contains("`next()`")));
}
