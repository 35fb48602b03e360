//! Small solutions to put through `test`: a right one in each language, and edits of them.

use crate::compilers::{build, can_build};
use crate::harness::{Ran, command, has, run};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tempfile::TempDir;

pub const C: &str = include_str!("../solutions/right/fields.c");
pub const SCATTER: &str = include_str!("../solutions/right/scatter.c");
pub const PAIRS: &str = include_str!("../solutions/right/pairs.c");
pub const JAVA: &str = include_str!("../solutions/right/Fields.java");
pub const PYTHON: &str = include_str!("../solutions/right/fields.py");
pub const JAVASCRIPT: &str = include_str!("../solutions/right/fields.js");

/// The statement of `SCATTER` that reads a field.
pub const READS_ROWS: &str = "for (i = 0; i < n; i++) scanf(\"%s\", grid[i]);";

pub type Edits<'a> = &'a [(&'a str, &'a str)];

/// A right solution of `mode`, built. An argument names a mistake for it to make.
pub fn with_mistakes(mode: &str) -> &'static Path {
    let source = match mode {
        "mines" => include_str!("../solutions/mines.c"),
        _ => include_str!("../solutions/bulls.c"),
    };
    build("main.c", source, "cc -std=c99 -O1 -Wall -Wextra -Werror {}")
}

/// `source` with each edit made. An edit that changes nothing is a fault of the test.
#[track_caller]
pub fn edited(source: &str, edits: Edits) -> String {
    edits.iter().fold(source.into(), |source, (from, to)| {
        assert!(source.contains(from), "no `{from}`");
        source.replace(from, to)
    })
}

/// The right C solution, running `statement` first.
pub fn starting_with(statement: &str) -> String {
    let headers =
        "#include <stdlib.h>\n#include <unistd.h>\n#include <fcntl.h>\n#include <string.h>";
    "#define _GNU_SOURCE\n".to_string()
        + &edited(C, &[("/* start */", statement), ("#include <string.h>", headers)])
}

/// The right C solution, for a judge that takes one field.
pub fn one_field(edits: Edits) -> String {
    edited(
        &edited(C, &[("printf(\"Field #%d:\\n\", field);", ""), ("while (scanf", "if (scanf")]),
        edits,
    )
}

/// Tests one file, which must be left as it was, with nothing beside it.
pub fn test(options: &str, file: &str, source: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file), &source).unwrap();
    let ran = run(command(&format!("test {options}")).arg(file).current_dir(&folder), &b""[..]);
    assert_eq!(std::fs::read(folder.path().join(file)).unwrap(), source.as_ref());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    ran
}

pub fn rows(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A JSON row as `verdict: causes; warnings`, without the parts that are empty.
pub fn summary(line: &str) -> String {
    let row: Value = serde_json::from_str(line).unwrap_or_else(|error| panic!("{error}: {line}"));
    let list = |mark: &str, key: &str| {
        let names: Vec<&str> =
            row[key].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
        if names.is_empty() { String::new() } else { format!("{mark} {}", names.join(" ")) }
    };
    format!(
        "{}{}{}",
        row["verdict"].as_str().unwrap_or("not tested"),
        list(":", "causes"),
        list(";", "warnings")
    )
}

/// Asserts a file's summary and exit code, and returns its JSON. `None` without its compiler.
#[track_caller]
pub fn gets(expected: &str, options: &str, file: &str, source: impl AsRef<[u8]>) -> Option<String> {
    if !can_build(file) {
        return None;
    }
    let ran = test(&format!("{options} --format json"), file, source);
    assert_eq!(ran.code, Some(i32::from(!expected.starts_with("accepted"))), "{file}: {ran:?}");
    assert_eq!(summary(&ran.out), expected, "{file}: {:.1500}", ran.out);
    Some(ran.out)
}

/// Asserts how a file's report starts, words in it, and that it fits a screen. `None` without
/// its compiler.
#[track_caller]
pub fn reports(
    start: &str,
    options: &str,
    file: &str,
    source: &str,
    words: &[&str],
) -> Option<String> {
    if !can_build(file) {
        return None;
    }
    let ran = test(options, file, source);
    assert!(
        ran.out.starts_with(start) && ran.out.lines().count() <= 25,
        "{file}: {}{}",
        ran.out,
        ran.err
    );
    has(&ran.out, words);
    Some(ran.out)
}

/// A new folder that holds these files.
pub fn folder_of(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    folder
}

/// Every file and folder under `folder`, with its contents and the time of its last change.
pub fn snapshot(folder: &Path) -> Vec<(PathBuf, Option<Vec<u8>>, SystemTime)> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let state = |path: &Path| {
        (path.into(), std::fs::read(path).ok(), path.metadata().unwrap().modified().unwrap())
    };
    entries.map(|entry| state(entry.path())).collect()
}
