//! Who handed in what: the names in a download, and the files that are skipped.

use super::platforms::first_upload_of;
use super::{HandIn, Roster, SolutionFiles};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

fn folder_of(names: &[impl AsRef<Path>]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in names {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        File::create(path).unwrap();
    }
    folder
}

/// Each source's path, and `NAME=PATH` for a second name of one.
fn sources(hand_in: &HandIn) -> String {
    let read = SolutionFiles::read(hand_in).unwrap_or_default();
    let names = read.files.iter().map(|file| match file.is_alias {
        true => {
            format!("{}={}", file.path.file_name().unwrap().display(), file.inner_path.display())
        }
        false => file.inner_path.display().to_string(),
    });
    names.collect::<Vec<_>>().join(" ")
}

/// For each work: the student's name, id and lateness, the end of their report's name, and the sources.
fn works(paths: &[PathBuf]) -> Vec<String> {
    let works = Roster::of(paths).works.into_iter().map(|work| {
        let student = work.student.map_or("-".into(), |student| {
            let late = student.is_late.map_or(String::new(), |is_late| is_late.to_string());
            [student.name, student.id, late, student.report_ending].join("|")
        });
        format!("{student}|{}", sources(&work.hand_in.unwrap()))
    });
    works.collect()
}

/// As a folder, a list of paths, a zip, and a zip of the folder.
#[track_caller]
fn assert_download(names: &[&str], expected: &[&str]) {
    let folder = folder_of(names);
    assert_eq!(works(&[folder.path().into()]), expected);

    let tops = names.iter().map(|name| name.split('/').next().unwrap());
    let tops = std::collections::BTreeSet::from_iter(tops.filter(|top| *top != "__MACOSX"));
    assert_eq!(works(&Vec::from_iter(tops.iter().map(|top| folder.path().join(top)))), expected);

    for start in ["", "week 1/"] {
        let path = folder.path().join("all.zip");
        let mut zip = zip::ZipWriter::new(File::create(&path).unwrap());
        for name in names {
            zip.start_file(format!("{start}{name}"), SimpleFileOptions::default()).unwrap();
        }
        zip.finish().unwrap();
        assert_eq!(works(&[path]), expected);
    }
}

#[test]
fn canvas() {
    let names = [
        "leeann_11_501_main.c",
        "leeann_11_499_board-1.h",
        "leeann_11_502_board-2.h",
        "leeann_12_504_main.c",
        "jose\u{301}_LATE_13_505_my_work.c",
        "सुनील_14_506_a.c",
        "सुनील_14_507_a-1.c",
        "山田太郎_15_text.html",
        "LATE_anon_x7Yq2_508_a.c",
        "team_1_16_509_essay.pdf",
        "team_1_16_510_main.c",
        "team_2_17_512_a.c",
        "__MACOSX/._leeann_11_501_main.c",
    ];
    let expected = [
        "|x7Yq2|true|_x7Yq2_508_report|a.c",
        "jose\u{301}|13|true|_LATE_13_505_report|my_work.c",
        "leeann|11|false|_11_499_report|board-1.h board-2.h main.c board.h=board-2.h",
        "leeann|12|false|_12_504_report|main.c",
        "team_1|16|false|_16_510_report|main.c",
        // With one file, nothing shows where a group's name ends.
        "team|2|false|_2_17_512_report|512_a.c",
        "सुनील|14|false|_14_506_report|a-1.c a.c",
        "山田太郎|15|false|_15_report|",
    ];
    assert_download(&names, &expected);
}

#[test]
fn moodle() {
    let names = [
        "Ann Lee_21_assignsubmission_file/main.c",
        "Ann Lee_21_assignsubmission_file/lib/board.c",
        "Ann Lee_21_assignsubmission_onlinetext/onlinetext.html",
        "Jose\u{301}_22_assignsubmission_file_/a-1.c",
        "सुनील_23_assignsubmission_onlinetext_onlinetext.html",
        "山田\u{3000}太郎_24_assignsubmission_file_board.h",
        "山田\u{3000}太郎_24_assignsubmission_file_main_2.c",
        "__MACOSX/Ann Lee_21_assignsubmission_file/._main.c",
    ];
    let expected = [
        "Ann Lee|21||_21_assignsubmission_file_report|lib/board.c main.c",
        "Jose\u{301}|22||_22_assignsubmission_file_report|a-1.c",
        "सुनील|23||_23_assignsubmission_file_report|",
        "山田\u{3000}太郎|24||_24_assignsubmission_file_report|board.h main_2.c",
    ];
    assert_download(&names, &expected);
}

#[test]
fn a_program_that_the_teacher_adds_is_a_work_of_its_own_and_other_files_are_none() {
    let folder = folder_of(&["ann_1_11_a.c", "bob_2_12_a.c", "emailed.c", "marks.csv"]);
    let expected = ["ann|1|false|_1_11_report|a.c", "bob|2|false|_2_12_report|a.c", "-|emailed.c"];
    assert_eq!(works(&[folder.path().into()]), expected);
}

#[test]
fn numbers_in_a_solutions_names_make_no_download() {
    let folder = folder_of(&["a.c", "100_100_50_input.txt", "case_1_2_input.txt", "try_1_2_old.h"]);
    assert_eq!(works(&[folder.path().into()]), ["-|a.c try_1_2_old.h"]);

    let names = ["hw_1_2024_ann.c", "hw_1_2024_bob.c"];
    let folder = folder_of(&names);
    assert_eq!(works(&[folder.path().into()]), [format!("-|{}", names.join(" "))]);
    let listed = works(&names.map(|name| folder.path().join(name)));
    assert!(listed.len() == 2 && listed.iter().all(|work| work.starts_with("-|")), "{listed:?}");
}

#[test]
fn a_file_that_was_uploaded_again_has_a_number_or_a_uuid() {
    for name in ["main-1.c", "main-27.c", "main-0b1e5c1a-6f0e-4f43-9d6b-2f1d3c4b5a69.c"] {
        assert_eq!(first_upload_of(name.as_ref()), Some("main.c".into()), "{name}");
    }
    for name in ["main.c", "main-01.c", "main-299.c", "-1.c", "main-a.c"] {
        assert_eq!(first_upload_of(name.as_ref()), None, "{name}");
    }
}

#[test]
fn only_a_tools_own_files_are_skipped() {
    let folder = folder_of(&[
        "main.py",
        ".idea/Main.java",
        "element-list",
        "search.js",
        "node_modules/x/index.js",
        "target/CACHEDIR.TAG",
        "target/debug/out.rs",
        "venv/CACHEDIR.TAG",
        "venv/bin/activate_this.py",
        "venv/minesweeper.py",
        "venv/pyvenv.cfg",
    ]);
    assert_eq!(sources(&HandIn::Path(folder.path().into())), "main.py venv/minesweeper.py");
}
