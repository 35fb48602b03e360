//! A download from Canvas or Moodle gives rows and a report for each student. `src/handin/tests.rs` has
//! the forms of their names.

use crate::harness::*;
use serde_json::json;
use std::fs;

const BROKEN: &str = "int main(void) { oops }";

fn mark(zip: Vec<u8>, options: &str) -> (Ran, tempfile::TempDir) {
    let folder = folder_of(&[("all.zip", zip)]);
    let arguments = format!("atcoder --cases - {options} all.zip");
    (test_in(&folder, quick_compiler(), &Vec::from_iter(arguments.split_whitespace())), folder)
}

fn right() -> String {
    one_field(&[("'*'", "'#'")])
}

#[test]
fn each_student_gets_their_rows_and_one_report() {
    let inner = zip_of(&[("inner.zip", zip_of(&[("a/a.c", BROKEN)]))]);
    let download: [(&str, Vec<u8>); 6] = [
        ("ann_11_501_main.c", "#include \"board.h\"\nint main(void) { return solve(); }".into()),
        ("ann_11_499_board-1.h", "oops".into()),
        ("ann_11_502_board-2.h", edited(&right(), &[("int main(", "int solve(")]).into()),
        ("ann_11_503_work.zip", inner),
        ("LATE_anon_x7Yq2_508_a.c", BROKEN.into()),
        ("山田太郎_15_text.html", "<p>".into()),
    ];
    let (ran, folder) = mark(zip_of(&download), "--entry absent --format json --reports out");
    let rows = ran.rows_are(&["compile error", "accepted", "compile error", "not tested"]);
    let ann = ("ann", "11", false, "ann_11_499_report.txt");
    let students = [
        ("", "x7Yq2", true, "anon_x7Yq2_508_report.txt"),
        ann,
        ann,
        ("山田太郎", "15", false, "山田太郎_15_report.txt"),
    ];
    for (row, (name, id, is_late, file)) in rows.iter().zip(students) {
        assert_eq!(json!([row["student"], row["id"], row["late"]]), json!([name, id, is_late]));
        assert_eq!(row["passed"].is_null(), row.verdict() == "not tested", "{row:?}");
        let report = fs::read_to_string(folder.path().join("out").join(file)).unwrap();
        assert!(
            report == row.text("report") && report.starts_with(format!("{name} {id}").trim()),
            "{report}"
        );
        assert!(!report.contains("ask for") && !report.contains("--entry"), "{report}");
    }
}

#[test]
fn the_tables_keep_names_whole_and_as_text() {
    let download = zip_of(&[
        ("Jose\u{301}_1_assignsubmission_file/a.7z", ""),
        ("=1+\u{1b}\u{202e}_2_assignsubmission_file/a.pdf", ""),
        ("山田\u{3000}太郎_3_assignsubmission_file/a.7z", ""),
    ]);
    let csv = mark(download.clone(), "--format csv").0.out;
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap);
    let cells = Vec::from_iter(rows.map(|row| [1, 2, 9, 10, 11].map(|at| &row[at]).join(",")));
    let names = ["'=1+\\u{1b}\\u{202e},2", "Jose\u{301},1", "山田\u{3000}太郎,3"];
    assert_eq!(cells, names.map(|name| format!("not tested,,{name},")));
    let lined_up =
        ["\nJose\u{301} 1               not tested ", "\n山田\u{3000}太郎 3         not tested "];
    has(&mark(download, "").0.out, &lined_up);
}

#[test]
#[ignore = "not in C"]
fn a_script_that_was_uploaded_again_is_neither_replaced_nor_lost() {
    let module = format!("def run():\n    {}", PYTHON.replace('\n', "\n    "));
    let download = [
        ("ann_1_11_assignment-1.py", PYTHON),
        ("ann_1_12_assignment.py", ""),
        ("bob_2_13_main-3.py", "import board\nboard.run()"),
        ("bob_2_14_board-1.py", &module),
    ];
    let expected = ["assignment-1.py accepted", "assignment.py wrong answer", "main-3.py accepted"];
    folder_has(&expected, "mines", &download);
}

#[test]
fn a_name_that_no_disk_takes_costs_no_other_row() {
    let long = "x".repeat(300);
    let mut zip = zip_of(&[
        ("A_1_assignsubmission_file/a.c".into(), BROKEN),
        (format!("A_1_assignsubmission_file/{long}.h"), ""),
        ("A_1_assignsubmission_file/a.c/b.h".into(), ""),
        (format!("C{long}_{}_assignsubmission_file/a.7z", "3".repeat(300)), ""),
        ("Jos?_4_assignsubmission_file/a.7z".into(), ""),
    ]);
    // As Windows writes the name, in code page 437.
    for at in memchr::memmem::find_iter(&zip.clone(), b"Jos?") {
        zip[at + 3] = 0x82;
    }
    let (ran, folder) = mark(zip, "--format json --reports out");
    let rows = ran.rows_are(&["compile error", "not tested", "not tested", "not tested"]);
    rows[1].has("note", &["`xxx", "`a.c/b.h`"]);
    assert_eq!(rows[3]["student"], "José");
    assert_eq!(folder.path().join("out").read_dir().unwrap().count(), 3);
}

#[test]
fn a_link_in_a_download_does_not_lead_to_a_classmates_work() {
    let folder = folder_of(&[
        ("A_1_assignsubmission_file/a.c", right()),
        ("B_2_assignsubmission_file/b.txt", "".into()),
    ]);
    let link = "ln -s ../A_1_assignsubmission_file/a.c B_2_assignsubmission_file";
    let ran = test_in(&folder, link, &["atcoder", "--cases", "-", "--format", "json", "."]);
    ran.rows_are(&["accepted", "not tested"])[1].has("note", &["`a.c` is a link"]);
}
