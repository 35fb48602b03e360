//! Every `testdata/**/NAME.in` against its `NAME.out`. docs/testing.md describes the layout.

use crate::harness::{JUDGES, first_difference, hintstream, mode_of};
use std::fs;
use std::path::{Path, PathBuf};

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
    let is_judge = |name: &&str| JUDGES.iter().any(|row| row.0 == *name);
    let default = if answer.ends_with("B\n") { "leetcode" } else { "uva" };
    path.iter().filter_map(|name| name.to_str()).find(is_judge).unwrap_or(default).into()
}

pub fn all() -> Vec<Fixture> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata");
    let (mut paths, mut fixtures) = (vec![root.clone()], Vec::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "in") {
            let output = fs::read_to_string(path.with_extension("out"));
            let output = output.unwrap_or_else(|error| panic!("the answer to {path:?}: {error}"));
            fixtures.push(Fixture {
                judge: judge_of(path.strip_prefix(&root).unwrap(), &output),
                input: fs::read(&path).unwrap(),
                output,
                error: fs::read_to_string(path.with_extension("err")).ok(),
                note: fs::read_to_string(path.with_extension("note")).ok(),
                path,
            });
        }
    }
    fixtures
}

fn failure(fixture: &Fixture) -> Option<String> {
    let ran = hintstream(&fixture.options(), &fixture.input);
    let is_as_expected = match fixture.error.as_deref().and_then(|error| error.split_once('\n')) {
        Some((place, words)) => {
            ran.code == Some(1)
                && ran.err.starts_with(&format!("hintstream: <stdin>:{place}: found "))
                && ran.err.lines().count() == 1
                && words.lines().chain(["; expected "]).all(|word| ran.err.contains(word))
        }
        None => {
            ran.code == Some(0)
                && match &fixture.note {
                    Some(words) => {
                        ran.err.lines().count() == 1
                            && words.lines().all(|word| ran.err.contains(word))
                    }
                    None => ran.err.is_empty(),
                }
        }
    };
    let ending = (!is_as_expected).then(|| format!("exit code {:?}, {}", ran.code, ran.err));
    ending.or_else(|| first_difference(&fixture.output, &ran.out))
}

#[test]
fn every_fixture_gives_its_answer() {
    let fixtures = all();
    let failures: Vec<String> = fixtures
        .iter()
        .filter_map(|fixture| Some(format!("{}: {}", fixture.path.display(), failure(fixture)?)))
        .collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
    for &(judge, _) in JUDGES.iter() {
        assert!(fixtures.iter().any(|fixture| fixture.judge == judge), "{judge} has no fixture");
    }
}

#[test]
fn no_advice_is_given_that_does_not_fit() {
    for (mode, input) in [
        ("bulls", "1807"),
        ("bulls", "1807 7810\n5\n1 1"),
        ("bulls", "1 1\nx1807 7810"),
        ("bulls", "é1 1\u{e9}\n-1"),
        ("bulls", "1807 7810 1123"),
        ("bulls", "1807,0;7810,0"),
        ("bulls", "3.14 2.71"),
        ("bulls", "1 1\n---"),
        ("mines", "1 1\n*\n4\n"),
        ("mines", "1 1\n*\n×"),
    ] {
        let ran = hintstream(mode, input);
        assert!(ran.code == Some(1) && !ran.err.contains('('), "{ran:?}");
    }
}

#[test]
fn a_failure_shows_the_first_differing_line() {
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
}
