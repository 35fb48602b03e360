//! What a teacher hands back: reports, and the notes in a table.

use crate::harness::{Ran, command, has, run};
use crate::solutions::{C, edited, folder_of, rows};
use serde_json::Value;
use std::fs;
use tempfile::TempDir;

fn class() -> TempDir {
    folder_of(&[
        ("in/ann/main.c", C.into()),
        ("in/bob/main.c", edited(C, &[("if (field++) puts(\"\");", "field++;")])),
        ("in/cid/main.c", edited(C, &[("right <= 1", "right < 1")])),
        ("in/dee/main.c", edited(C, &[("return 0;", "return zero;")])),
        ("in/eve.zip", String::new()),
    ])
}

fn test_in(folder: &TempDir, arguments: &str) -> Ran {
    run(command(&format!("test mines --runs 0 {arguments}")).current_dir(folder), &b""[..])
}

#[test]
fn each_report_is_written_whole_and_stands_in_the_json_too() {
    let class = class();
    let arguments =
        "--reports out --format json in/ann in/bob/main.c in/cid/ in/eve.zip in/eve.zip";
    let rows = rows(&test_in(&class, arguments));
    let names = ["ann.txt", "bob_main.c.txt", "cid.txt", "eve.zip.txt", "eve.zip-2.txt"];
    let starts = [
        "accepted",
        "presentation error",
        "wrong answer",
        "not tested: it cannot be unpacked",
        "not",
    ];
    assert_eq!(rows.len(), names.len());
    for ((row, name), start) in rows.iter().zip(names).zip(starts) {
        let report = fs::read_to_string(class.path().join("out").join(name)).unwrap();
        assert!(report.starts_with(start) && row["report"] == *report, "{name}: {report}");
    }
    assert_eq!(rows[2]["report"], *test_in(&class, "in/cid/").out);

    let counts =
        |row: &Value| ["passed", "right_values", "cases"].map(|key| row[key].as_u64().unwrap());
    let [passed, right_values, cases] = counts(&rows[1]);
    assert!(passed < cases && right_values == cases, "{}", rows[1]);
    let [passed, right_values, _] = counts(&rows[2]);
    assert!(right_values == passed && passed < cases, "{}", rows[2]);

    test_in(&class, "--reports out in/ann").fails(2, &["--reports needs an empty or new folder"]);
    has(
        rows[1]["report"].as_str().unwrap(),
        &["right on 5 of 9 inputs; on 9, if only the values count\n"],
    );
    let alone = test_in(&class, "--reports one in/cid");
    assert_eq!(fs::read_to_string(class.path().join("one/cid.txt")).unwrap(), alone.out);
}

#[test]
fn the_note_in_a_csv_says_in_a_line_what_is_wrong() {
    let ran = test_in(&class(), "--format csv in/bob in/cid in/dee");
    let mut table = csv::Reader::from_reader(ran.out.as_bytes());
    let columns = "\u{feff}file,verdict,passed,cases,causes,warnings,right_values,seconds,memory_mib,student,id,late,program,note\n";
    assert!(ran.out.starts_with(columns), "{ran:?}");
    let faults = ["no blank line between fields", "mine", "at in/dee/main.c:24"];
    assert_eq!(ran.out.lines().count(), 1 + faults.len());
    for (row, fault) in table.records().zip(faults) {
        let row = row.unwrap();
        assert_eq!(&row[12], "main.c");
        has(&row[13], &[fault]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf8_stay_distinct() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    let names = [b"a\xfe.zip", b"a\xff.zip"].map(|name| std::ffi::OsStr::from_bytes(name));
    names.iter().for_each(|name| fs::write(folder.path().join(name), "").unwrap());
    let mut test = command("test mines --format json --reports out");
    let rows = rows(&run(test.args(names).current_dir(&folder), &b""[..]));
    assert_eq!([&rows[0]["file"], &rows[1]["file"]], ["a\\xfe.zip", "a\\xff.zip"]);
    assert_eq!(folder.path().join("out").read_dir().unwrap().count(), 2);
}

#[test]
fn a_given_input_that_breaks_the_statement_is_named() {
    let folder =
        folder_of(&[("key/open.in", "1 1\n.\n"), ("a.c", C), ("b.c", "int main() { return 1; }")]);
    let test = |files: &str| {
        let mut test = command(&format!("test mines --cases key --format json {files}"));
        run(test.current_dir(&folder), &b""[..])
    };
    let note = "key/open.in breaks the statement at line 3";
    has(&test("a.c").ok(), &[note]);
    let class = test("a.c b.c");
    class.fails(1, &[note]);
    assert!(class.out.lines().map(|row| row.contains(note)).eq([false, true]));
}
