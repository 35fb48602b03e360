//! A teacher's work: a set of inputs, marks for many files, and reports to hand back.

use crate::harness::*;
use std::fs;

#[test]
fn each_report_is_written_whole_under_a_name_of_its_own() {
    let class = folder_of(&[("in/ann/main.c", C), ("in/bob/notes.txt", ""), ("in/eve.zip", "")]);
    let test = |arguments: &str| {
        test_in(
            &class,
            quick_compiler(),
            &Vec::from_iter(format!("mines --cases - {arguments}").split(' ')),
        )
    };
    let ran = test("--reports out --format json in/ann/ in/bob/notes.txt in/eve.zip in/eve.zip");
    let rows = ran.rows_are(&["accepted", "not tested", "not tested", "not tested"]);
    for (row, name) in
        rows.iter().zip(["ann.txt", "bob_notes.txt.txt", "eve.zip.txt", "eve.zip-2.txt"])
    {
        let report = fs::read_to_string(class.path().join("out").join(name)).unwrap();
        assert!(report.starts_with(row.verdict()) && row["report"] == *report, "{name}: {report}");
    }
    test("--reports out in/ann").fails(2, &["--reports needs an empty or new folder"]);
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf8_stay_distinct() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    let names = [b"a\xfe.zip", b"a\xff.zip"].map(|name| std::ffi::OsStr::from_bytes(name));
    names.iter().for_each(|name| fs::write(folder.path().join(name), "").unwrap());
    let mut test = command("test mines --format json --reports out");
    let rows = run(test.args(names).current_dir(&folder), &b""[..]).rows();
    assert_eq!([&rows[0]["file"], &rows[1]["file"]], ["a\\xfe.zip", "a\\xff.zip"]);
    assert_eq!(folder.path().join("out").read_dir().unwrap().count(), 2);
}

#[test]
#[ignore = "not in C"]
fn rows_keep_their_order_and_each_has_its_own_marks() {
    let class = [
        ("01.java", edited(JAVA, &[("Math.max(row - 1, 0)", "row")]), "wrong answer: neighbours"),
        ("02.c", starting_with("if (!fork()) { setsid(); for (;;) pause(); }"), "accepted"),
        ("03.c", starting_with("for (;;) puts(\"0\");"), "endless output"),
        ("04.c", edited(C, &[DOES_NOT_COMPILE]), "compile error"),
        ("05.cpp", edited(C, &[("column <= columns", "column <= rows")]), "wrong answer: sides"),
        (
            "06.py",
            edited(PYTHON, &[("import sys", "import sys\nprint(1, file=sys.stderr)")]),
            "accepted",
        ),
        (
            "07.js",
            edited(JAVASCRIPT, &[("blocks.length + 1", "blocks.length")]),
            "wrong answer: layout",
        ),
        ("08.docx", "PK".into(), "not tested"),
    ];
    let class = Vec::from_iter(class.iter().filter(|row| can_build(row.0)));
    let names = Vec::from_iter(class.iter().map(|row| row.0)).join(" ");
    let files = Vec::from_iter(class.iter().map(|row| (row.0, &row.1)));
    let ran = test_among(&format!("mines --format json {names}"), &files);
    let rows = ran.rows_are(&Vec::from_iter(class.iter().map(|row| row.2)));
    for (row, (file, _, summary)) in rows.iter().zip(class) {
        assert_eq!(row["file"], *file);
        assert_eq!(row["passed"] == row["cases"], *summary == "accepted", "{row:?}");
        let has_no_input = ["accepted", "compile error", "not tested"].contains(summary);
        assert_eq!(row["input"].is_null(), has_no_input, "{row:?}");
    }
}

#[test]
fn a_written_test_set_is_valid_and_right() {
    for (judge, _) in judges() {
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
            command(&format!("test --judge {judge} --format json --")).args([
                HINTSTREAM.as_str(),
                "--judge",
                judge,
            ]),
            &b""[..],
        );
        let row = passed.row_is("accepted");
        assert!(row["cases"] == count && row["passed"] == count, "{row:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_no_process_and_no_scratch_folder() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::ExitStatusExt;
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
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(running() >= 2);
    kill_process(Pid::from_child(&test), Signal::INT).unwrap();
    assert_eq!(test.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_eq!((running(), scratch.path().read_dir().unwrap().count()), (0, 0));
}
