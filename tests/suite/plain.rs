//! The plain submissions, each put through `test`.

use crate::harness::{JUDGES, command, has, hintstream, run};
use crate::solutions::{can_build, summary};
use crate::support::compiler::compile;

fn plain(judge: &str, language: &str) -> String {
    hintstream(&format!("bundle {judge} --lang {language} --plain"), "").ok()
}

#[test]
fn each_is_short_and_is_accepted_with_no_warning() {
    let list = hintstream("bundle", "").ok();
    for &(judge, _) in JUDGES.iter() {
        let (folder, mut files) = (tempfile::tempdir().unwrap(), Vec::new());
        let languages = list
            .lines()
            .find(|row| row.starts_with(judge))
            .unwrap()
            .rsplit("  ")
            .next()
            .unwrap()
            .trim();
        assert_eq!(languages.split(", ").count(), 5, "{languages}");
        for language in languages.split(", ") {
            let (source, file) = (
                plain(judge, language),
                format!("a.{}", language.replace("rust", "rs").replace("python", "py")),
            );
            assert!(
                source.lines().count() <= 60 && source.is_ascii() && !source.contains(": both"),
                "{source}"
            );
            if !["rust", "c"].contains(&language) {
                assert_eq!(
                    hintstream(&format!("bundle {judge} --lang {language}"), "").ok(),
                    source
                );
            }
            std::fs::write(folder.path().join(&file), source).unwrap();
            files.extend(can_build(&file).then_some(file));
        }
        let rows = run(
            command(&format!("test --judge {judge} --format json"))
                .args(&files)
                .current_dir(&folder),
            &b""[..],
        );
        assert!(
            rows.out.lines().map(summary).eq(files.iter().map(|_| "accepted")),
            "{judge}: {rows:?}"
        );
    }
    has(
        &hintstream("bundle leetcode --lang c", "").ok(),
        &["char* getHint(char* secret, char* guess)"],
    );
}

#[test]
fn the_compilers_find_nothing_to_warn_of() {
    let folder = tempfile::tempdir().unwrap();
    for &(judge, mode) in JUDGES.iter() {
        let oldest = if mode == "mines" { "c++98" } else { "c++11" };
        let cpp = format!("c++ -std={oldest} -Wall -Wextra -pedantic -Werror -fsyntax-only {{}}");
        compile(
            folder.path(),
            "a.c",
            &plain(judge, "c"),
            "cc -ansi -Wall -Wextra -pedantic -Werror -fsyntax-only {}",
        )
        .unwrap();
        if can_build("a.cpp") {
            compile(folder.path(), "a.cpp", &plain(judge, "cpp"), &cpp).unwrap();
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
            if can_build(file) {
                std::fs::write(folder.path().join(file), plain(judge, language)).unwrap();
                let mut shell = std::process::Command::new("sh");
                shell.args(["-c", build_and_run]).current_dir(&folder);
                assert_eq!(run(&mut shell, input.as_bytes()).ok(), answer, "{judge}, {language}");
            }
        }
    }
}
