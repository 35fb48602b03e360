//! Which compilers are installed, and the builds that tests share.

use super::{announce, is_full, run};
use crate::support::compiler::compile;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, OnceLock};

/// Results that are worked out once, by the first test that asks.
pub struct Shared<T: 'static>(Mutex<BTreeMap<String, &'static OnceLock<T>>>);

impl<T> Shared<T> {
    pub const fn new() -> Shared<T> {
        Shared(Mutex::new(BTreeMap::new()))
    }

    pub fn get(&self, key: &str, work: impl FnOnce() -> T) -> &'static T {
        let new_cell = || &*Box::leak(Box::default());
        let cell = *self.0.lock().unwrap().entry(key.into()).or_insert_with(new_cell);
        cell.get_or_init(work)
    }
}

/// Whether the toolchain for a file of this name is installed.
pub fn can_build(file: &str) -> bool {
    match file.rsplit('.').next().unwrap() {
        "cpp" => has_tool("c++", "--version"),
        "java" => has_tool("javac", "-version"),
        "py" => has_tool("python3", "--version"),
        "js" => has_tool("node", "--version"),
        "rs" => has_tool("rustc", "--version"),
        _ => true,
    }
}

/// Compilers take most of the time. So where a test has a case in each language, those that are not in
/// C are left to `FULL=1`.
pub fn is_tried(file: &str) -> bool {
    file.ends_with(".c") || (is_full() && can_build(file))
}

/// Those of `cases` whose file `is_tried`.
pub fn tried<'a, T: Clone>(cases: &[(&'a str, T)]) -> Vec<(&'a str, T)> {
    cases.iter().filter(|(file, _)| is_tried(file)).cloned().collect()
}

/// Shell commands that choose a C compiler which leaves out the sanitizers and does not optimise. That
/// halves the cost of a test that is about neither. Under `FULL`, and in CI, they do nothing.
pub fn quick_compiler() -> &'static str {
    static SETUP: LazyLock<String> = LazyLock::new(|| {
        if is_full() || std::env::var_os("CI").is_some() {
            return "true".into();
        }
        let compiler = std::env::var("CC").unwrap_or("cc".into());
        let script = format!("#!/bin/sh\nexec {compiler} \"$@\" -fno-sanitize=all -O0 -g0 -pipe\n");
        let path = lasting_folder().join("quick-cc");
        // Written by another process: a file that a thread here holds open could not be run.
        let mut writer = Command::new("sh");
        writer.args(["-c", "cat >\"$0\"; chmod +x \"$0\""]).arg(&path);
        assert_eq!(run(&mut writer, script.as_bytes()).ok(), "");
        format!("export CC='{}'", path.display())
    });
    &SETUP
}

/// Shell commands that choose Clang, with its own library for C++.
pub const CLANG: &str = "export CC=clang CXX='clang++ -stdlib=libc++'";

pub fn has_clang() -> bool {
    can_run("a.cpp", "#include <string>\nint main() {}", "clang++ -stdlib=libc++ {}")
}

pub fn has_tool(tool: &str, harmless_flag: &str) -> bool {
    optional(tool, || succeeds(Command::new(tool).arg(harmless_flag)))
}

/// The value of a variable that names a particular version of a tool.
pub fn named_tool(variable: &str) -> Option<String> {
    let tool = std::env::var(variable).unwrap_or_default();
    optional(&format!("${variable}"), || !tool.is_empty()).then_some(tool)
}

pub fn has_sanitizers() -> bool {
    can_run("a.c", "int main(void) { return 0; }\n", "cc -fsanitize=address,undefined {}")
}

/// Whether `line` builds `source` into a program that succeeds.
pub fn can_run(file: &str, source: &str, line: &str) -> bool {
    optional(line, || {
        try_build(file, source, line).as_ref().is_ok_and(|built| succeeds(&mut Command::new(built)))
    })
}

/// Whether to go on with a test that needs `tool`. CI must have every tool.
pub fn optional(tool: &str, works: impl FnOnce() -> bool) -> bool {
    static TOOLS: Shared<bool> = Shared::new();
    *TOOLS.get(tool, || {
        let works = works();
        if !works {
            assert!(std::env::var_os("CI").is_none(), "CI lacks `{tool}`");
            announce(&format!("skipped: `{tool}` does not work here"));
        }
        works
    })
}

fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}

/// The program that `line` makes of `source`. In the line, `{}` stands for `file`.
#[track_caller]
pub fn build(file: &str, source: &str, line: &str) -> &'static Path {
    try_build(file, source, line).as_ref().unwrap_or_else(|error| panic!("{error}"))
}

fn try_build(file: &str, source: &str, line: &str) -> &'static Result<PathBuf, String> {
    static BUILDS: Shared<Result<PathBuf, String>> = Shared::new();
    BUILDS.get(&format!("{file}\n{line}\n{source}"), || {
        compile(&lasting_folder(), file, source, line)
    })
}

/// It outlives its test, so it lies in `target/tmp`, which `make test` removes at its end.
fn lasting_folder() -> PathBuf {
    let parent = env!("CARGO_TARGET_TMPDIR");
    std::fs::create_dir_all(parent).unwrap();
    tempfile::tempdir_in(parent).unwrap().keep()
}
