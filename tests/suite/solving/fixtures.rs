//! Every `testdata/**/NAME.in` against its `NAME.out`. docs/testing.md describes the layout.

use crate::harness::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use walkdir::WalkDir;

pub struct Fixture {
    pub path: PathBuf,
    pub judge: String,
    pub input: Vec<u8>,
    pub output: String,
    /// `LINE:COLUMN`, then words of the message, one to a line.
    pub error: Option<String>,
    /// Words of what is mentioned on standard error, one to a line.
    pub note: Option<String>,
}

impl Fixture {
    /// Its mode and judge, as arguments.
    pub fn options(&self) -> String {
        format!("{} --judge {}", mode_of(&self.judge), self.judge)
    }
}

/// The first folder that is named after a judge decides. Without one, the answer shows the mode.
fn judge_of(path: &Path, answer: &str) -> String {
    let is_judge = |name: &&str| judges().iter().any(|row| row.0 == *name);
    let default = if answer.ends_with("B\n") { "leetcode" } else { "uva" };
    path.iter().filter_map(|name| name.to_str()).find(is_judge).unwrap_or(default).into()
}

pub fn all() -> &'static [Fixture] {
    static ALL: LazyLock<Vec<Fixture>> = LazyLock::new(|| {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata");
        let entries = WalkDir::new(&root).sort_by_file_name().into_iter();
        let paths = entries.map(|entry| entry.unwrap().into_path());
        let is_input = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "in");
        paths.filter(is_input).map(|path| read(&root, path)).collect()
    });
    &ALL
}

fn read(root: &Path, path: PathBuf) -> Fixture {
    let output = fs::read_to_string(path.with_extension("out"));
    let error = fs::read_to_string(path.with_extension("err")).ok();
    // A malformed input may have no output.
    let output = output.ok().or(error.as_ref().map(|_| String::new()));
    let output = output.unwrap_or_else(|| panic!("cannot read {:?}", path.with_extension("out")));
    Fixture {
        judge: judge_of(path.strip_prefix(root).unwrap(), &output),
        input: fs::read(&path).unwrap(),
        output,
        error,
        note: fs::read_to_string(path.with_extension("note")).ok(),
        path,
    }
}

/// Whether the exit code and standard error are those that the fixture asks for.
fn ends_as_expected(fixture: &Fixture, ran: &Ran) -> bool {
    let is_one_line_with = |words: &str| {
        ran.err.lines().count() == 1 && words.lines().all(|word| ran.err.contains(word))
    };
    if let Some(error) = &fixture.error {
        let (place, words) = error.split_once('\n').unwrap_or((error, ""));
        let is_placed = ran.err.starts_with(&format!("hintstream: <stdin>:{place}: found "));
        let is_worded = ran.err.contains("; expected ") && is_one_line_with(words);
        return ran.code == Some(1) && is_placed && is_worded;
    }
    match &fixture.note {
        Some(words) => ran.code == Some(0) && is_one_line_with(words),
        None => ran.code == Some(0) && ran.err.is_empty(),
    }
}

fn failure(fixture: &Fixture) -> Option<String> {
    let ran = hintstream(&fixture.options(), &fixture.input);
    if !ends_as_expected(fixture, &ran) {
        let expected = match (&fixture.error, &fixture.note) {
            (Some(error), _) => format!("exit code 1, and the error in its .err file: {error:?}"),
            (_, Some(note)) => format!("exit code 0, and the remark in its .note file: {note:?}"),
            _ => "exit code 0, and no message".into(),
        };
        let actual = format!("exit code {}, and {:?}", ran.code.unwrap_or(-1), ran.err);
        return Some(format!("its end\n  expected {expected}\n  actual   {actual}"));
    }
    first_difference(&fixture.output, &ran.out)
}

/// `make test` runs this one first.
#[test]
fn every_fixture_gives_its_answer() {
    let mut failures = Vec::new();
    for (judge, _) in judges() {
        let fixtures: Vec<&Fixture> = all().iter().filter(|one| one.judge == judge).collect();
        assert!(!fixtures.is_empty(), "{judge} has no fixture");
        let mut passed = 0;
        for fixture in &fixtures {
            match failure(fixture) {
                Some(why) => failures.push(format!("{}: {why}", fixture.path.display())),
                None => passed += 1,
            }
        }
        announce(&format!("{judge:9} {passed:3} of {:3} fixtures passed", fixtures.len()));
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn no_advice_is_given_that_does_not_fit() {
    for (mode, input) in [
        ("bulls", "1807"),
        ("bulls", "1807 7810\n5\n1 1"),
        ("bulls", "1 1\nx1807 7810"),
        ("bulls", "é1\n-1"),
        ("bulls", "1807 7810 1123"),
        ("bulls", "1807,0;7810,0"),
        ("bulls", "3.14 2.71"),
        ("bulls", "1 1\n---"),
        ("bulls", "secret,guess\n1807,####"),
        ("bulls", "secret,guess\nNULL,NULL"),
        ("mines", "1 1\n*\n4\n"),
        ("mines", "1 1\n*\n×"),
    ] {
        let ran = hintstream(mode, input);
        assert!(ran.code == Some(1) && !ran.err.contains('('), "{ran:?}");
    }
}

#[test]
fn a_failure_shows_what_differs() {
    let (input, output) = (b"2 1\n*\n.\n".to_vec(), "Field #1:\n*\n2\n".into());
    let wrong = Fixture {
        path: PathBuf::new(),
        judge: "uva".into(),
        input,
        output,
        error: None,
        note: None,
    };
    assert_eq!(failure(&wrong).unwrap(), "line 3\n  expected \"2\\n\"\n  actual   \"1\\n\"");
    let misplaced = Fixture { input: b"x".into(), error: Some("1:2".into()), ..wrong };
    has(&failure(&misplaced).unwrap(), &[".err file: \"1:2\"", "<stdin>:1:1: "]);
}
