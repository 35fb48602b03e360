//! A download from Canvas or Moodle gives rows and a report for each student.

use crate::harness::{Ran, command, has, run};
use crate::programs::program_and_verdict;
use crate::solutions::{C, PYTHON, edited, folder_of, rows, summary};
use crate::zips::zip_of;
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

const MAIN: &str = "#include \"board.h\"\nint main(void) { return solve(); }";
const HEADER: &str = "int solve(void);";

type Download = Vec<(&'static str, Vec<u8>)>;

fn board() -> Vec<u8> {
    edited(C, &[("int main(", "int solve(")]).into()
}

fn wrong() -> Vec<u8> {
    edited(C, &[("right <= 1", "right < 1")]).into()
}

fn canvas() -> Download {
    vec![
        ("leeann_11_501_main.c", MAIN.into()),
        ("leeann_11_499_board-1.h", "oops".into()),
        ("leeann_11_502_board-2.h", HEADER.into()),
        ("leeann_11_503_board-2.c", board()),
        ("leeann_12_504_main.c", wrong()),
        ("jose\u{301}_LATE_13_505_my_work.zip", zip_of(&[("inner.zip", zip_of(&[("a/a.c", C)]))])),
        ("सुनील_14_506_a.c", wrong()),
        ("सुनील_14_507_a-1.c", C.into()),
        ("山田太郎_15_text.html", "<p>".into()),
        ("LATE_anon_x7Yq2_508_a.c", C.into()),
        ("team_1_16_509_essay.pdf", "%PDF".into()),
        ("team_1_16_510_main.c", edited(MAIN, &[("board.h", "part-1.h")]).into()),
        ("team_1_16_511_part-1.h", board()),
        ("team_2_17_512_a.c", C.into()),
        ("__MACOSX/._leeann_11_501_main.c", "\0".into()),
    ]
}

/// A student's name, id, lateness, summary and report.
type Expected = (&'static str, &'static str, Value, &'static str, &'static str);

fn from_canvas() -> Vec<Expected> {
    vec![
        ("", "x7Yq2", json!(true), "accepted", "anon_x7Yq2_508_report.txt"),
        ("jose\u{301}", "13", json!(true), "accepted", "jose\u{301}_LATE_13_505_report.txt"),
        ("leeann", "11", json!(false), "accepted", "leeann_11_499_report.txt"),
        ("leeann", "12", json!(false), "wrong answer: neighbours", "leeann_12_504_report.txt"),
        ("team_1", "16", json!(false), "accepted", "team_1_16_510_report.txt"),
        // With one file, nothing shows where a group's name ends.
        ("team", "2", json!(false), "accepted", "team_2_17_512_report.txt"),
        ("सुनील", "14", json!(false), "accepted", "सुनील_14_506_report.txt"),
        ("सुनील", "14", json!(false), "wrong answer: neighbours", "सुनील_14_506_report.txt"),
        ("山田太郎", "15", json!(false), "not tested", "山田太郎_15_report.txt"),
    ]
}

fn moodle() -> Download {
    vec![
        ("Ann Lee_21_assignsubmission_file/main.c", MAIN.into()),
        ("Ann Lee_21_assignsubmission_file/lib/board.c", board()),
        ("Ann Lee_21_assignsubmission_file/lib/board.h", HEADER.into()),
        ("Ann Lee_21_assignsubmission_onlinetext/onlinetext.html", "<p>".into()),
        ("Jose\u{301}_22_assignsubmission_file_/work.zip", zip_of(&[("a-1.c", wrong())])),
        ("सुनील_23_assignsubmission_onlinetext_onlinetext.html", "<p>".into()),
        ("山田\u{3000}太郎_24_assignsubmission_file_board.c", board()),
        ("山田\u{3000}太郎_24_assignsubmission_file_board.h", HEADER.into()),
        ("山田\u{3000}太郎_24_assignsubmission_file_main_2.c", MAIN.into()),
        ("__MACOSX/Ann Lee_21_assignsubmission_file/._main.c", "\0".into()),
    ]
}

fn from_moodle() -> Vec<Expected> {
    let row = |name, id, summary, report| (name, id, Value::Null, summary, report);
    vec![
        row("Ann Lee", "21", "accepted", "Ann Lee_21_assignsubmission_file_report.txt"),
        row(
            "Jose\u{301}",
            "22",
            "wrong answer: neighbours",
            "Jose\u{301}_22_assignsubmission_file_report.txt",
        ),
        row("सुनील", "23", "not tested", "सुनील_23_assignsubmission_file_report.txt"),
        row(
            "山田\u{3000}太郎",
            "24",
            "accepted",
            "山田\u{3000}太郎_24_assignsubmission_file_report.txt",
        ),
    ]
}

fn test_in(folder: &TempDir, options: &str, paths: &[&str]) -> Ran {
    let mut test = command(&format!("test --judge course --runs 0 {options}"));
    run(test.args(paths).current_dir(folder), &b""[..])
}

#[track_caller]
fn marks(folder: &TempDir, paths: &[&str], expected: &[Expected]) {
    let reports = tempfile::tempdir().unwrap();
    let options = format!("--entry absent --format json --reports {}", reports.path().display());
    let ran = test_in(folder, &options, paths);
    let rows = rows(&ran);
    assert_eq!((ran.code, rows.len()), (Some(1), expected.len()), "{ran:?}");
    for (row, (name, id, late, result, report)) in rows.iter().zip(expected) {
        assert_eq!([&row["student"], &row["id"], &row["late"]], [&json!(name), &json!(id), late]);
        assert_eq!(summary(&row.to_string()), *result, "{row}");
        assert_eq!(row["passed"].is_null(), *result == "not tested", "{row}");
        assert_eq!(row["report"], *fs::read_to_string(reports.path().join(report)).unwrap());
        let report = row["report"].as_str().unwrap();
        assert!(report.starts_with(format!("{name} {id}").trim()), "{report}");
        assert!(!report.contains("ask for") && !report.contains("--entry"), "{report}");
    }
}

#[test]
fn a_zip_gives_each_student_their_rows_and_one_report() {
    for (download, expected) in [(canvas(), from_canvas()), (moodle(), from_moodle())] {
        marks(&folder_of(&[("all.zip", zip_of(&download))]), &["all.zip"], &expected);
    }
}

#[test]
#[ignore = "the same marks three times more, so left to FULL=1"]
fn so_does_a_folder_a_list_of_paths_or_a_zip_of_the_folder() {
    for (download, expected) in [(canvas(), from_canvas()), (moodle(), from_moodle())] {
        let folder = folder_of(&download);
        let mut paths: Vec<&str> =
            download.iter().map(|(path, _)| path.split('/').next().unwrap()).collect();
        paths.retain(|path| *path != "__MACOSX");
        paths.sort();
        paths.dedup();
        marks(&folder, &paths, &expected);
        fs::write(folder.path().join("marks.csv"), "").unwrap();
        marks(&folder, &["."], &expected);
        let in_a_folder: Vec<_> =
            download.iter().map(|(path, bytes)| (format!("week 1/{path}"), bytes)).collect();
        marks(&folder_of(&[("all.zip", zip_of(&in_a_folder))]), &["all.zip"], &expected);
    }
}

#[test]
fn the_tables_keep_names_whole_and_leave_unknown_marks_empty() {
    let download = [
        ("Jose\u{301}_1_assignsubmission_file/a.c", C),
        ("=1+\u{1b}\u{202e}_2_assignsubmission_file/a.pdf", ""),
        ("山田\u{3000}太郎_3_assignsubmission_file/a.7z", ""),
        ("emailed.c", "int main(void) { oops }"),
    ];
    let folder = folder_of(&[("all.zip", zip_of(&download))]);
    let csv = test_in(&folder, "--format csv", &["all.zip"]).out;
    has(
        &csv,
        &[
            ",not tested,,9,,,,,,'=1+\\u{1b}\\u{202e},2,,",
            ",accepted,9,9,,,9,0.",
            ",Jose\u{301},1,,a.c,\n",
            "\nall.zip/emailed.c,compile error,0,9,,,0,,,,,,emailed.c,",
            ",not tested,,9,,,,,,山田\u{3000}太郎,3,,",
        ],
    );
    let text = test_in(&folder, "", &["all.zip"]).out;
    has(
        &text,
        &["\nJose\u{301} 1               accepted ", "\n山田\u{3000}太郎 3         not tested "],
    );
    assert!(text.ends_with("\nin all: 1 accepted, 1 compile error, 2 not tested\n"), "{text}");
    assert!(!text.contains("was marked"), "{text}");
}

#[test]
fn a_solution_with_numbers_in_its_names_is_no_download() {
    let files = [
        ("a.c", C),
        ("100_100_50_input.txt", ""),
        ("case_1_2_input.txt", ""),
        ("try_1_2_old.h", ""),
    ];
    has(&test_in(&folder_of(&files), "", &["."]).ok(), &["accepted: ", "`a.c` was marked"]);
}

#[test]
fn names_that_repeat_a_number_are_no_download() {
    let names = ["hw_1_2024_ann.c", "hw_1_2024_bob.c", "hw_1_2024_cid.c"];
    let folder = folder_of(&[(names[0], C.into()), (names[1], wrong()), (names[2], C.into())]);
    for paths in [&names[..], &["."]] {
        let rows = rows(&test_in(&folder, "--format json", paths));
        assert!(rows.iter().all(|row| row["student"].is_null()), "{rows:?}");
        let accepted = rows.iter().filter(|row| row["verdict"] == "accepted").count();
        assert_eq!((rows.len(), accepted), (3, 2));
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_script_that_was_uploaded_again_is_neither_replaced_nor_lost() {
    let module = format!("def run():\n    {}", PYTHON.replace('\n', "\n    "));
    let download = [
        ("ann_1_11_assignment-1.py", PYTHON),
        ("ann_1_12_assignment.py", ""),
        ("bob_2_13_main-3.py", "import board\nboard.run()"),
        ("bob_2_14_board-1.py", &module),
    ];
    let rows = rows(&test_in(&folder_of(&download), "--format json", &["."]));
    let expected = ["assignment-1.py accepted", "assignment.py wrong answer", "main-3.py accepted"];
    assert_eq!(rows.iter().map(program_and_verdict).collect::<Vec<_>>(), expected);
}

#[test]
fn a_name_that_no_disk_takes_costs_no_other_row() {
    let long = "x".repeat(300);
    let mut zip = zip_of(&[
        ("A_1_assignsubmission_file/a.c".into(), C),
        (format!("A_1_assignsubmission_file/{long}.h"), ""),
        ("B_2_assignsubmission_file/a.c".into(), C),
        ("B_2_assignsubmission_file/a.c/b.h".into(), ""),
        (format!("C{long}_{}_assignsubmission_file/a.c", "3".repeat(300)), C),
        ("Jos?_4_assignsubmission_file/a.c".into(), C),
    ]);
    // As Windows writes the name, in code page 437.
    for at in memchr::memmem::find_iter(&zip.clone(), b"Jos?") {
        zip[at + 3] = 0x82;
    }
    let folder = folder_of(&[("all.zip", zip)]);
    let ran = test_in(&folder, "--format json --reports out", &["all.zip"]);
    let rows = rows(&ran);
    let is_accepted = rows.iter().map(|row| row["verdict"] == "accepted");
    assert!(is_accepted.eq([true, false, true, false, true, true]), "{ran:?}");
    has(rows[1]["note"].as_str().unwrap(), &["`xxx", "too long a name"]);
    has(rows[3]["note"].as_str().unwrap(), &["`a.c/b.h`", "both a file and a folder"]);
    assert_eq!((&rows[5]["student"], ran.code), (&json!("José"), Some(1)));
    assert_eq!(folder.path().join("out").read_dir().unwrap().count(), 4);
}

#[test]
fn a_link_in_a_download_does_not_lead_to_a_classmates_work() {
    let folder =
        folder_of(&[("A_1_assignsubmission_file/a.c", C), ("B_2_assignsubmission_file/b.txt", "")]);
    let link = folder.path().join("B_2_assignsubmission_file/a.c");
    std::os::unix::fs::symlink("../A_1_assignsubmission_file/a.c", link).unwrap();
    has(
        &test_in(&folder, "", &["."]).out,
        &["`a.c` is a link", "in all: 1 accepted, 1 not tested"],
    );
}
