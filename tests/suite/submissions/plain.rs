//! The plain submissions, each put through `test`.

use crate::harness::*;

fn plain(judge: &str, language: &str) -> String {
    hintstream(&format!("bundle {judge} --lang {language} --plain"), "").ok()
}

/// Each language of `--lang`, and a name for its file.
const FILES: [(&str, &str); 5] =
    [("c", "a.c"), ("cpp", "a.cpp"), ("java", "a.java"), ("python", "a.py"), ("rust", "a.rs")];

#[test]
fn every_judge_has_a_short_one_in_each_language() {
    let list = hintstream("bundle", "").ok();
    for (judge, _) in judges() {
        let row = list.lines().find(|row| row.starts_with(judge)).unwrap();
        let mut listed: Vec<&str> = row.rsplit("  ").next().unwrap().trim().split(", ").collect();
        listed.sort();
        assert_eq!(listed, FILES.map(|(language, _)| language));
        for language in listed {
            let source = plain(judge, language);
            assert!(source.lines().count() <= 60 && source.is_ascii(), "{source}");
            assert!(!source.contains(": both"), "a section's mark is left in {source}");
            if !["rust", "c"].contains(&language) {
                let usual = hintstream(&format!("bundle {judge} --lang {language}"), "").ok();
                assert_eq!(usual, source);
            }
        }
    }
    let for_leetcode = hintstream("bundle leetcode --lang c", "").ok();
    has(&for_leetcode, &["char* getHint(char* secret, char* guess)"]);
}

#[test]
fn each_is_accepted_with_no_warning() {
    // `course` has the files of `uva`.
    for (judge, _) in tried_judges().filter(|row| row.0 != "course") {
        let files = tried(&FILES.map(|(language, file)| (file, plain(judge, language))));
        let names = Vec::from_iter(files.iter().map(|(file, _)| *file)).join(" ");
        let ran = test_among(&format!("{judge} --format json {names}"), &files);
        ran.rows_are(&vec!["accepted"; files.len()]);
    }
}

#[test]
fn those_of_course_are_uvas() {
    for options in ["", "--lang java", "--lang rust --plain"] {
        let bundle = |judge: &str| hintstream(&format!("bundle {judge} {options}"), "").ok();
        assert_eq!(bundle("course"), bundle("uva"));
    }
}

#[test]
fn the_compilers_find_nothing_to_warn_of() {
    const STRICTLY: &str = "-Wall -Wextra -pedantic -Werror -fsyntax-only {}";
    for (judge, mode) in judges() {
        build("a.c", &plain(judge, "c"), &format!("cc -ansi {STRICTLY}"));
        if is_tried("a.cpp") {
            let oldest = if mode == "mines" { "c++98" } else { "c++11" };
            build("a.cpp", &plain(judge, "cpp"), &format!("c++ -std={oldest} {STRICTLY}"));
        }
    }
}

#[test]
fn each_reads_tokens_however_they_are_spaced() {
    for (judge, input, answer) in [
        ("uva", "1  2\n*.\n\n 1 1 \n.\n\n0 0 \n", "Field #1:\n*1\n\nField #2:\n0\n"),
        ("atcoder", "\n1  2 \n\n#. \n", "#1\n"),
        ("aoj", "1234  1354 \n\n 0123 1234\n0 0 \n", "2 1\n0 3\n"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        for (language, file, build_and_run) in [
            ("c", "a.c", "cc a.c && ./a.out"),
            ("cpp", "a.cpp", "c++ a.cpp && ./a.out"),
            ("java", "Main.java", "javac Main.java && java Main"),
            ("python", "a.py", "python3 a.py"),
            ("rust", "a.rs", "rustc a.rs && ./a"),
        ] {
            // The quick run tries each language once.
            let is_quick = judge == "uva" || language == "c";
            if (is_quick || is_full()) && can_build(file) {
                std::fs::write(folder.path().join(file), plain(judge, language)).unwrap();
                let mut shell = std::process::Command::new("sh");
                shell.args(["-c", build_and_run]).current_dir(&folder);
                assert_eq!(run(&mut shell, input.as_bytes()).ok(), answer, "{judge}, {language}");
            }
        }
    }
}
