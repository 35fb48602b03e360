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
