//! Programs that use files: the judge `course` marks them, and for any other they are a cause.

use crate::harness::*;

const BOTH: &str = "freopen(\"in.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout);";

#[test]
fn a_judge_has_no_files() {
    let cases = [
        ("accepted", "a.c", starting_with(&format!("\n#ifndef ONLINE_JUDGE\n{BOTH}\n#endif\n"))),
        ("wrong answer: file-io", "a.c", starting_with(BOTH)),
        ("wrong answer: file-io", "a.c", starting_with(BOTH.split_once("; ").unwrap().1)),
        ("wrong answer", "a.c", starting_with("if (\"in.txt\"[0]) return 0;")),
    ];
    let rows = all_get("mines", &cases);
    rows[1].has("evidence", &["`in.txt`"]);
    rows[2].has("evidence", &["`out.txt`"]);
}

/// Each file's summary under `course`, and words of the note that says how it was run.
#[track_caller]
fn are_marked(cases: &[(&str, &str, String, &[&str])]) {
    let cases = Vec::from_iter(cases.iter().filter(|case| can_build(case.1)));
    let rows = all_get(
        "course",
        &Vec::from_iter(cases.iter().map(|case| (case.0, case.1, case.2.clone()))),
    );
    for (row, case) in rows.iter().zip(cases) {
        row.has("note", case.3);
        assert_eq!(row.text("note").is_empty(), case.3.is_empty(), "{row:?}");
    }
}

#[test]
fn a_course_finds_each_way_in_and_out() {
    let by_names =
        r#"puts("wait"); freopen("C:\\in.txt", "r", stdin); freopen("../out/o", "w", stdout);"#;
    let by_arguments = "if (count < 3 || !freopen(words[1], \"r\", stdin)) return 1; freopen(words[2], \"w\", stdout);";
    let by_arguments =
        edited(&starting_with(by_arguments), &[("main(void)", "main(int count, char **words)")]);
    let asks =
        "char in[99], out[99]; printf(\"Input file: \"); fflush(stdout); scanf(\"%98s\", in);";
    let (asks_again, opens) = (
        "printf(\"Output: \"); scanf(\"%98s\", out);",
        "if (!freopen(in, \"r\", stdin)) return 1;",
    );
    let reads = edited(&starting_with(&format!("{asks} {opens}")), &[NO_DIAGONALS]);
    let writes =
        starting_with(&format!("{asks} {asks_again} {opens} freopen(out, \"w\", stdout);"));
    are_marked(&[
        ("accepted", "a.c", starting_with(by_names), &["in.txt`", "`../out/o`"]),
        ("accepted", "a.c", by_arguments, &["first argument", "second argument"]),
        ("wrong answer: neighbours", "a.c", reads, &["asks for", "standard output"]),
        ("accepted", "a.c", writes, &["asks for", "from the file"]),
        // A prompt for the input itself is part of the answer.
        ("wrong answer: layout", "a.c", starting_with("puts(\"Enter:\");"), &[]),
    ]);
}

#[test]
#[ignore = "not in C"]
fn and_does_so_in_every_kind_of_language() {
    let python = |input: &str, output: &str| {
        let prints = format!("join(blocks), file={output})");
        edited(PYTHON, &[("sys.stdin", input), ("join(blocks))", &prints)])
    };
    let by_files = python("open('mines.txt')", "open('hints.txt', 'x')");
    let java = [
        ("System.in", "new java.io.File(\"src\", \"in.txt\")"),
        ("import", "package a.b; import"),
        ("class Main", "public class Mines"),
    ];
    are_marked(&[
        (
            "accepted",
            "a.py",
            python("open(sys.argv[1])", "open('answer', 'w')"),
            &["first argument", "`answer`"],
        ),
        (
            "accepted",
            "a.py",
            python("open(sys.path[0] + '/da' + 'ta/in')", "sys.stdout"),
            &["`data/in`"],
        ),
        ("accepted", "a.py", python("open(input('File: '))", "sys.stdout"), &["asks for"]),
        (
            "accepted",
            "a.py",
            python("open('/Users/me/in.txt')", "sys.stdout"),
            &["/Users/me/in.txt`"],
        ),
        (
            "wrong answer: edge",
            "a.py",
            edited(&by_files, &[("max(c - 1, 0)", "c - 1")]),
            &["`mines.txt`", "`hints.txt`"],
        ),
        ("crash", "a.py", edited(&by_files, &[("int(rows)", "rows")]), &["`mines.txt`"]),
        ("accepted", "a.java", edited(JAVA, &java), &["`src/in.txt`"]),
        (
            "accepted",
            "a.js",
            edited(JAVASCRIPT, &[("\"/dev/stdin\"", "process.argv[2]")]),
            &["first argument"],
        ),
    ]);
    gets("crash: file-io", "course", "a.py", python("open('/no/such')", "None"));
}
