//! The examples in the README and the docs.
//!
//! In a `console` block, a line that starts with `$ ` is run by the shell, and the lines under it are
//! what it must print. There `…` stands for any text within a line. An `sh` block may only call `make`.

use crate::harness::*;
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

/// A folder that looks like the project's own, in which examples may write.
fn scratch_project() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["docs", "testdata", "tests"] {
        symlink(Path::new(name).canonicalize().unwrap(), folder.path().join(name)).unwrap();
    }
    folder
}

/// What the example prints, if that is not what it shows.
fn other_output(example: &Example, folder: &TempDir) -> Option<String> {
    let binaries = Path::new(HINTSTREAM.as_str()).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("exec 2>&1; PATH=$0:$PATH; {}", example.command)).arg(binaries);
    let printed = run(shell.current_dir(folder), &b""[..]).out;
    if fits(&example.output, &printed) { None } else { Some(printed) }
}

#[test]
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

#[test]
fn every_link_leads_to_a_page_and_a_heading() {
    let mut count = 0;
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        let links = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let text = fs::read_to_string(target).unwrap_or_default().to_lowercase();
            let heading = format!("# {}\n", anchor.replace('-', " "));
            let is_there = anchor.is_empty() || text.replace('`', "").contains(&heading);
            assert!(!text.is_empty() && is_there, "{path:?}: {link}");
            count += 1;
        }
    }
    assert!(count >= 20, "only {count} links were found");
}
