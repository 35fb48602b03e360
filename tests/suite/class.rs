//! A teacher's work: a test set, and marks for many files.

use crate::compilers::can_build;
use crate::harness::{HINTSTREAM, command, has, hintstream, let_ctrl_c_reach_children, run};
use crate::judges::{JUDGES, naive_answer};
use crate::solutions::{C, JAVA, JAVASCRIPT, PYTHON, edited, starting_with, summary};
use rustix::process::{Pid, Signal, kill_process};
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

#[test]
fn a_written_test_set_is_valid_and_right() {
    for &(judge, _) in JUDGES.iter() {
        let folder = tempfile::tempdir().unwrap();
        let generate = || {
            run(
                command(&format!("gen --judge {judge} --into new/set")).current_dir(&folder),
                &b""[..],
            )
        };
        let (listing, set) = (generate().ok(), folder.path().join("new/set"));
        for (line, number) in listing.lines().zip(1..) {
            assert!(line.starts_with(&format!("{number}.in ")) && line.len() > 12, "{line}");
            let [input, answer] = ["in", "out"]
                .map(|ending| fs::read(set.join(format!("{number}.{ending}"))).unwrap());
            hintstream(&format!("validate --judge {judge}"), &input).ok();
            assert!(naive_answer(judge, &input) == answer);
        }
        let count = listing.lines().count();
        assert!(count >= 6 && set.read_dir().unwrap().count() == 2 * count);
        generate().fails(2, &["holds files"]);
        let passed = run(
            command(&format!("test --judge {judge} --format json --"))
                .args([HINTSTREAM, "--judge", judge]),
            &b""[..],
        );
        has(&passed.ok(), &[&format!("\"cases\":{count},"), &format!("\"passed\":{count},")]);
    }
}

#[test]
fn cases_are_run_as_they_are_and_a_wrong_key_is_named() {
    has(
        &hintstream("test mines --cases testdata/uva tests/solutions/right/fields.c", "").ok(),
        &["accepted: "],
    );
    let folder = tempfile::tempdir().unwrap();
    let test = || {
        run(
            command("test mines tests/solutions/right/fields.c --cases").arg(folder.path()),
            &b""[..],
        )
    };
    test().fails(2, &["no NAME.in"]);
    fs::write(folder.path().join("a.in"), "1 2\r\n*.\r\n").unwrap();
    fs::write(folder.path().join("a.out"), "Field #1:\n*2\n").unwrap();
    test().fails(0, &["a.out is itself wrong", "expected `1`, found `2`"]);
    fs::write(folder.path().join("b.in"), "1 2\n. *\n").unwrap();
    has(&test().out, &["wrong answer", "\n. *\n", "b.in"]);
    fs::write(folder.path().join("c.in"), "1 2\n*\n").unwrap();
    test().fails(2, &["c.in:2:2: "]);
}

/// Thirty files, with the summary that each must get.
fn class() -> Vec<(&'static str, String, &'static str)> {
    let (c, java) = (|from, to| edited(C, &[(from, to)]), |from, to| edited(JAVA, &[(from, to)]));
    let (python, js) =
        (|from, to| edited(PYTHON, &[(from, to)]), |from, to| edited(JAVASCRIPT, &[(from, to)]));
    let small = |statement: &str| {
        starting_with(&format!(
            "if (lseek(0, 0, SEEK_END) < 30) {{ {statement} }} lseek(0, 0, SEEK_SET);"
        ))
    };
    vec![
        ("01.c", C.into(), "accepted"),
        ("02.c", small("for (;;);"), "timeout"),
        ("03.c", starting_with("for (;;) puts(\"0\");"), "endless output"),
        ("04.c", c("memset(grid, 0, sizeof grid);", ""), "wrong answer: carry-over"),
        ("05.c", c("int main(void)", "int main(void"), "compile error"),
        ("06.c", starting_with("if (!fork()) { setsid(); for (;;) pause(); }"), "accepted"),
        ("07.c", c("right <= 1", "right < 1"), "wrong answer: neighbours"),
        ("08.c", c("if (field++) puts(\"\");", "field++;"), "presentation error: layout"),
        ("09.c", starting_with("freopen(\"in.txt\", \"r\", stdin);"), "wrong answer: file-io"),
        ("10.c", c("    return 0;", "return 1;"), "crash"),
        ("11.cpp", C.into(), "accepted"),
        ("12.cpp", c("/* start */", "auto same = [](auto x) { return x; };"), "accepted; standard"),
        ("13.cpp", c("column <= columns", "column <= rows"), "wrong answer: sides"),
        ("14.cpp", c("\", field);", "\", (signed char)field);"), "wrong answer: size"),
        ("15.java", JAVA.into(), "accepted"),
        ("16.java", java("class Main", "public class Mines"), "accepted; class-name"),
        ("17.java", java("Math.max(row - 1, 0)", "row"), "wrong answer: neighbours"),
        ("18.java", java("return total;", "return;"), "compile error"),
        ("19.java", java("\"Field #\"", "\"Field \""), "wrong answer: layout"),
        ("20.py", PYTHON.into(), "accepted"),
        ("21.py", python("max(c - 1, 0)", "c - 1"), "wrong answer: edge"),
        (
            "22.py",
            python("print(\"\\n\\n\".join(blocks))", "print(\"\\n\\n\".join(blocks) + \"\\n\")"),
            "presentation error: layout",
        ),
        ("23.py", python("import sys", "import sys\nprint('debug', file=sys.stderr)"), "accepted"),
        ("24.py", python("int(rows)", "rows"), "crash"),
        ("25.py", python("sys.stdin", "open('input.txt')"), "crash: file-io"),
        ("26.js", JAVASCRIPT.into(), "accepted"),
        ("27.js", js("blocks.length + 1", "blocks.length"), "wrong answer: layout"),
        ("28.js", js("Math.max(index - 1, 0)", "index"), "wrong answer: neighbours"),
        ("=29.c", C.into(), "accepted"),
        ("30.docx", "PK".into(), "not tested"),
    ]
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_class_is_marked_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    let mut class = class();
    class.iter().for_each(|(file, source, _)| fs::write(path.join(file), source).unwrap());
    class.retain(|(file, ..)| can_build(file));
    let mark = |options: &str, files: &[&str]| {
        run(command(&format!("test mines {options}")).args(files).current_dir(path), &b""[..])
    };
    let files: Vec<&str> = class.iter().map(|row| row.0).collect();
    let ran = mark("--format json", &files);
    assert_eq!((ran.code, ran.out.lines().count()), (Some(1), class.len()), "{ran:?}");
    for (line, (file, _, expected)) in ran.out.lines().zip(&class) {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(
            (row["file"].as_str().unwrap(), summary(line).as_str()),
            (*file, *expected),
            "{line:.900}"
        );
        assert_eq!(row["passed"] == row["cases"], expected.starts_with("accepted"), "{line}");
        assert_eq!(
            row["input"].is_null(),
            ["acc", "com", "not"].contains(&&expected[..3]),
            "{line}"
        );
    }

    let few = ["=29.c", "30.docx", "04.c", "gone.c"];
    let ran = mark("--format csv", &few);
    ran.fails(2, &["gone.c: cannot read"]);
    let mut table = csv::Reader::from_reader(ran.out.as_bytes());
    assert!(table.headers().unwrap().iter().take(4).eq(["file", "verdict", "passed", "cases"]));
    let rows: Vec<csv::StringRecord> = table.records().map(Result::unwrap).collect();
    assert_eq!(
        [&rows[0][0], &rows[0][1], &rows[1][1], &rows[2][4]],
        ["'=29.c", "accepted", "not tested", "carry-over"]
    );
    has(
        &mark("", &few[..3]).out,
        &["\n30.docx  not tested ", "not a source file", "\n04.c     wrong answer "],
    );
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_no_process_and_no_scratch_folder() {
    let_ctrl_c_reach_children();
    let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("a.c"), starting_with("if (!fork()) setsid(); for (;;) pause();"))
        .unwrap();
    let running = || {
        let programs = fs::read_dir("/proc")
            .unwrap()
            .filter_map(|entry| fs::read_link(entry.ok()?.path().join("exe")).ok());
        programs.filter(|program| program.starts_with(&scratch)).count()
    };
    let mut test = command("test mines --timeout 600 a.c a.c a.c");
    let mut test = test
        .current_dir(&folder)
        .env("TMPDIR", scratch.path())
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    for _ in (0..3000).take_while(|_| running() < 2) {
        std::thread::sleep(Duration::from_millis(20));
    }
    assert!(running() >= 2);
    kill_process(Pid::from_child(&test), Signal::INT).unwrap();
    assert_eq!(test.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_eq!((running(), scratch.path().read_dir().unwrap().count()), (0, 0));
}
