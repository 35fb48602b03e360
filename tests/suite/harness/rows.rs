//! Putting solutions through `test`, and reading the rows of JSON that it prints.
//!
//! Most helpers run only the judge's sample, which is enough to show how a file is built and judged, and
//! use the `quick_compiler`. `test_in` and `test_after` use the real one.

use super::{
    HINTSTREAM, Ran, can_build, folder_of, has, judges, quick_compiler, run, snapshot, under,
};
use serde_json::Value;
use std::path::Path;

#[derive(Debug)]
pub struct Row(Value);

impl std::ops::Deref for Row {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl Row {
    /// A list gives its items with spaces between them, and null gives nothing.
    #[track_caller]
    pub fn text(&self, key: &str) -> String {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_string();
        match self.get(key).expect("the row has this key") {
            Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(" "),
            value => text(value),
        }
    }

    #[track_caller]
    pub fn has(&self, key: &str, words: &[&str]) {
        has(&self.text(key), words);
    }

    pub fn verdict(&self) -> &str {
        self["verdict"].as_str().unwrap_or("not tested")
    }

    /// `verdict: causes; warnings`, without the parts that are empty.
    pub fn summary(&self) -> String {
        let mut summary = self.verdict().to_string();
        for (mark, names) in [(':', self.text("causes")), (';', self.text("warnings"))] {
            if !names.is_empty() {
                summary += &format!("{mark} {names}");
            }
        }
        summary
    }

    pub fn counts(&self) -> [Option<u64>; 2] {
        ["passed", "right_values"].map(|key| self[key].as_u64())
    }

    pub fn program_and_verdict(&self) -> String {
        format!("{} {}", self.text("program"), self.verdict())
    }
}

impl Ran {
    #[track_caller]
    pub fn rows(&self) -> Vec<Row> {
        let row = |line| Row(serde_json::from_str(line).unwrap_or_else(|_| panic!("{self:?}")));
        self.out.lines().map(row).collect()
    }

    pub fn summaries(&self) -> Vec<String> {
        self.rows().iter().map(Row::summary).collect()
    }

    /// Asserts each row's summary, and the exit code that goes with them.
    #[track_caller]
    pub fn rows_are(&self, expected: &[&str]) -> Vec<Row> {
        let rows = self.rows();
        let summaries: Vec<String> = rows.iter().map(Row::summary).collect();
        assert_eq!(summaries, expected, "{:.3000}{}", self.out, self.err);
        let is_accepted = expected.iter().all(|summary| summary.starts_with("accepted"));
        assert_eq!(self.code, Some(i32::from(!is_accepted)), "{self:?}");
        rows
    }

    #[track_caller]
    pub fn row_is(&self, expected: &str) -> Row {
        self.rows_are(&[expected]).remove(0)
    }
}

/// Runs `test` in `folder`, after the shell commands `setup`. The first argument is the mode or the
/// judge, whose sample is on standard input for `--cases -`.
pub fn test_in(folder: impl AsRef<Path>, setup: &str, arguments: &[&str]) -> Ran {
    let word = arguments[0];
    let (judge, _) = judges().into_iter().find(|row| row.0 == word || row.1 == word).unwrap();
    let sample = if ["luogu", "atcoder"].contains(&judge) { "sample-1" } else { "sample" };
    let sample = std::fs::File::open(format!("testdata/{judge}/{sample}.in")).unwrap();
    run(under(setup, &*HINTSTREAM).arg("test").args(arguments).current_dir(&folder), sample)
}

/// Runs `test` among these files, which must all be left as they were, with nothing beside them.
pub fn test_among(arguments: &str, files: &[(&str, impl AsRef<[u8]>)]) -> Ran {
    let folder = folder_of(files);
    let before = snapshot(folder.path());
    let ran = test_in(&folder, quick_compiler(), &Vec::from_iter(arguments.split_whitespace()));
    assert!(snapshot(folder.path()) == before);
    ran
}

/// Tests one file on the sample, after the shell commands `setup`, which run in its folder.
pub fn test_after(setup: &str, judge: &str, file: &str, source: impl AsRef<[u8]>) -> Ran {
    let arguments = [judge, "--cases", "-", "--format", "json", file];
    test_in(folder_of(&[(file, source)]), setup, &arguments)
}

/// Asserts a file's summary on the sample. `None` without its compiler.
#[track_caller]
pub fn gets(expected: &str, judge: &str, file: &str, source: impl AsRef<[u8]>) -> Option<Row> {
    if !can_build(file) {
        return None;
    }
    Some(test_after(quick_compiler(), judge, file, source).row_is(expected))
}

/// The same, and that the row's `key` holds `words`.
#[track_caller]
pub fn shows(expected: &str, judge: &str, (file, source): (&str, &str), key: &str, words: &[&str]) {
    if let Some(row) = gets(expected, judge, file, source) {
        row.has(key, words);
    }
}

/// As `gets` for a file in C, on all the usual inputs.
#[track_caller]
pub fn gets_on_all(expected: &str, judge: &str, source: &str) -> Row {
    test_among(&format!("{judge} --format json a.c"), &[("a.c", source)]).row_is(expected)
}

/// As `gets` for each summary, file and source. One `test` takes them all, and so asks and probes each
/// compiler once.
#[track_caller]
pub fn all_get(judge: &str, cases: &[(&str, &str, String)]) -> Vec<Row> {
    let cases = Vec::from_iter(cases.iter().filter(|case| can_build(case.1)));
    if cases.is_empty() {
        return Vec::new();
    }
    let paths = Vec::from_iter((0..).zip(&cases).map(|(at, case)| format!("{at}/{}", case.1)));
    let files = Vec::from_iter(paths.iter().zip(&cases).map(|(path, case)| (&**path, &case.2)));
    let ran = test_among(&format!("{judge} --cases - --format json {}", paths.join(" ")), &files);
    ran.rows_are(&Vec::from_iter(cases.iter().map(|case| case.0)))
}

/// Asserts the program and the verdict of each row that a folder of these files gets on the sample.
#[track_caller]
pub fn folder_has(expected: &[&str], options: &str, files: &[(&str, &str)]) -> Vec<Row> {
    if !files.iter().all(|(file, _)| can_build(file)) {
        return Vec::new();
    }
    let ran = test_among(&format!("{options} --cases - --format json ."), files);
    let rows = ran.rows();
    assert_eq!(Vec::from_iter(rows.iter().map(Row::program_and_verdict)), expected, "{ran:?}");
    assert_eq!(ran.code == Some(0), expected.iter().all(|row| row.ends_with(" accepted")));
    rows
}
