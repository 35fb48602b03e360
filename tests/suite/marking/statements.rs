//! The statement that printed the first wrong byte.

use crate::harness::*;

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
    ("#%d:\\n", "#%d:", "Field"),
    // On the shrunk input this prints the very row that is due.
    ("            for (column = 1;", "printf(\"%d\\n\", row - 1);\nfor (column = 1;", "row - 1"),
    ("printf(\"Field #%d:\\n\", field);", "", ""),
];
const IN_CPP: &[Mutant] = &[("'0' + count);", "'0' + count) << ' ';", "<< ' '")];
const IN_PYTHON: &[Mutant] = &[
    ("#%d:", "#%d：", "Field"),
    ("map(int, input()", "map(int, input(\"size: \")", "size: "),
    ("print(end=\"\\n\")", "print(\"\\n\")", "print(\"\\n\")"),
];
const IN_JAVA: &[Mutant] = &[
    ("if (field > 1) out", "out", "out.println();"),
    ("if (rows == 0)", "System.out.printf(\"读入 %d 行%n\", rows); if (rows == 0)", "读入"),
    (
        "java.io.PrintStream out = System.out;\nif (field > 1) out.println();",
        "java.io.PrintWriter out = new java.io.PrintWriter(System.out);\nout.println();\nout.flush();",
        "",
    ),
];
const WHERE_GATHERED: &[Mutant] = &[("Field #", "Case #", "")];

#[test]
fn a_mutant_gets_its_line_unless_the_output_is_gathered() {
    let java = java_by_cell();
    let by_lines = edited(
        PYTHON,
        &[(
            "print(\"\\n\\n\".join(blocks))",
            "for line in \"\\n\\n\".join(blocks).split(\"\\n\"): print(line)",
        )],
    );
    let programs = tried(&[
        ("a.c", (C, IN_C)),
        ("a.cpp", (CPP_BY_CELL, IN_CPP)),
        ("a.py", (PYTHON_BY_CELL, IN_PYTHON)),
        ("a.java", (&java, IN_JAVA)),
        ("at-once.py", (PYTHON, WHERE_GATHERED)),
        ("by-lines.py", (&by_lines, WHERE_GATHERED)),
        ("by-fields.java", (JAVA, WHERE_GATHERED)),
    ]);
    for (file, (right, mutants)) in programs {
        let sources =
            Vec::from_iter(mutants.iter().map(|&(from, to, _)| edited(right, &[(from, to)])));
        let names = Vec::from_iter((0..mutants.len()).map(|number| format!("{number}-{file}")));
        let files = Vec::from_iter(names.iter().map(String::as_str).zip(&sources));
        let arguments = format!("mines --cases - --format json {}", names.join(" "));
        let rows = test_in(folder_of(&files), "true", &Vec::from_iter(arguments.split(' '))).rows();
        assert_eq!(rows.len(), mutants.len());
        for (number, row) in rows.iter().enumerate() {
            assert_names(row, &sources[number], mutants[number].2);
        }
    }
}

#[track_caller]
fn assert_names(row: &Row, source: &str, named: &str) {
    assert_ne!(row.verdict(), "accepted");
    let line = source.lines().position(|text| text.contains(named)).filter(|_| !named.is_empty());
    let place = line.map(|index| format!("{}:{}", row.text("file"), index + 1));
    let found = row["statement"].as_str().and_then(|words| words.rsplit(' ').next());
    assert_eq!(found, place.as_deref(), "{}", row.text("report"));
}

#[test]
#[ignore = "not in C"]
fn a_chain_over_several_lines_is_quoted_from_its_start() {
    let source = edited(CPP_BY_CELL, &[(" << field << ", "\n<< field - 1\n<< ")]);
    let quoted = ["13 | cout << \"Field #\"\n    14 | << field - 1\n"];
    shows("wrong answer: layout", "mines", ("a.cpp", &source), "report", &quoted);
}
