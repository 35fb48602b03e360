//! The examples in the README and the docs.
//!
//! In a `console` block, a line that starts with `$ ` is run by the shell, and the lines under it are
//! what it must print. There `…` stands for any text within a line. An `sh` block may only call `make`.

use crate::compilers::has_sanitizers;
use crate::harness::{HINTSTREAM, run};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

fn pages() -> Vec<PathBuf> {
    let mut pages = vec!["README.md".into()];
    pages.extend(fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()));
    pages.retain(|page: &PathBuf| page.extension().is_some_and(|ending| ending == "md"));
    pages
}

/// The lines of all the code blocks in `language`.
fn lines_in<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks = page.split("\n```").skip(1).step_by(2);
    let blocks = blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    blocks.flat_map(str::lines).collect()
}

struct Example<'a> {
    command: &'a str,
    output: Vec<&'a str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for line in lines_in(page, "console") {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push(Example { command, output: Vec::new() }),
            None => examples.last_mut().unwrap().output.push(line),
        }
    }
    examples
}

fn fits(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('…') else { return pattern == line };
    let Some(line) = line.strip_prefix(start) else { return false };
    (0..=line.len()).any(|at| line.get(at..).is_some_and(|end| fits(rest, end)))
}

/// A folder that looks like the project's own, in which examples may write.
fn scratch_project() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["docs", "testdata"] {
        symlink(Path::new(name).canonicalize().unwrap(), folder.path().join(name)).unwrap();
    }
    folder
}

/// What the example prints, if that is not what it shows.
fn other_output(example: &Example, folder: &TempDir) -> Option<String> {
    let binaries = Path::new(HINTSTREAM).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("exec 2>&1; PATH=$0:$PATH; {}", example.command)).arg(binaries);
    let printed = run(shell.current_dir(folder), &b""[..]).out;
    let lines: Vec<&str> = printed.lines().collect();
    let all_fit = example.output.iter().zip(&lines).all(|(pattern, line)| fits(pattern, line));
    if all_fit && lines.len() == example.output.len() { None } else { Some(printed) }
}

#[test]
#[ignore = "it makes many builds, so left to FULL=1"]
fn every_console_example_prints_what_it_shows() {
    let mut count = 0;
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        // Without them, each report of `test` ends with a note.
        if page.contains("\n$ hintstream test") && !has_sanitizers() {
            continue;
        }
        let folder = scratch_project();
        for example in examples(&page) {
            if let Some(printed) = other_output(&example, &folder) {
                panic!("{}: `{}` prints\n{printed}", path.display(), example.command);
            }
            count += 1;
        }
    }
    assert!(count >= 10, "only {count} examples were found");
}

#[test]
fn an_example_that_is_out_of_date_is_caught() {
    let is_current = |output: &str| {
        let page = format!("# Page\n```console\n$ echo 12 21 | hintstream bulls\n{output}```\n");
        other_output(&examples(&page)[0], &scratch_project()).is_none()
    };
    assert!(is_current("0A2B\n") && is_current("0…B\n"));
    for stale in ["", "2A0B\n", "0A\n", "1…B\n", "0…A\n", "0A2B\n0A2B\n"] {
        assert!(!is_current(stale), "{stale}");
    }
}

/// These cannot run inside `make test`, so `make` only says whether it would know what to do.
#[test]
fn every_other_command_is_a_target_of_make() {
    for path in pages() {
        for line in lines_in(&fs::read_to_string(&path).unwrap(), "sh") {
            assert!(line.starts_with("make "), "{path:?}: `{line}` belongs in a console block");
            let dry_run = line.replacen("make", "make --dry-run", 1);
            let ran = run(Command::new("sh").args(["-c", &dry_run]), &b""[..]);
            assert_eq!(ran.code, Some(0), "{path:?}: `{line}`: {}", ran.err);
        }
    }
}
