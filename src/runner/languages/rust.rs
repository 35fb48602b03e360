//! Rust, with rustc alone.

use super::toolchain::{Crash, Missing, Toolchain, after, between};
use crate::runner::built::{BuildError, Built};
use crate::runner::compilation::{Compilation, Tool, copy_path, split_arguments};
use crate::runner::rules::Language;
use crate::runner::source::Source;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const RUST: Toolchain = Toolchain {
    language: Language::Rust,
    extensions: &["rs"],
    tool: Tool { variable: "RUSTC", default: "rustc" },
    flags: "-O",
    standards: &["--edition=2021", "--edition=2024"],
    setting_prefixes: &["RUST_", "RUSTC_LOG"],
    start_up: Duration::ZERO,
    probe: "fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!(\"{}\", line.split(' ').next().unwrap());
    }",
    features: &[],
    is_entry: |file| file.has(&["fn", "main"]),
    build,
    read_crash,
    read_missing,
    unopened_file_marks: &[],
};

const BINARY_OPTIONS: &str = "--crate-name hintstream_solution -o main";

fn build(mut compilation: Compilation) -> Result<Built, BuildError> {
    // rustc takes only UTF-8.
    let main = compilation.copy_all("rs", |file| file.text.as_bytes())?;
    let rustc = |options: &str, root: &Path| {
        let mut arguments = split_arguments(&format!("{options} -L . --cap-lints allow"));
        arguments.extend(compilation.flags.iter().map(Into::into));
        arguments.push(root.into());
        compilation.run(&arguments)
    };
    if let Err(error) = rustc(BINARY_OPTIONS, &main) {
        let Some(Library { name, root }) = own_library(compilation.target.source, &error) else {
            return Err(error);
        };
        rustc(&format!("--crate-type lib --crate-name {name}"), &root)?;
        rustc(&format!("{BINARY_OPTIONS} --extern {name}"), &main)?;
    }
    let command = vec![compilation.scratch.path().join("main").into()];
    Ok(compilation.into_program(command).into())
}

struct Library {
    name: String,
    root: PathBuf,
}

/// A crate that is missing may be the folder's own `lib.rs`.
fn own_library(source: &Source, error: &BuildError) -> Option<Library> {
    let BuildError::Refused(refusal) = error else { return None };
    let missing = read_missing(&refusal.messages).filter(|missing| missing.is_library)?;
    let root = source.others.iter().find(|file| file.path.ends_with("lib.rs"))?;
    Some(Library { name: missing.name, root: copy_path(&root.path) })
}

fn read_missing(messages: &str) -> Option<Missing> {
    if let Some(module) = between(messages, "file not found for module `", "`") {
        return Some(Missing::file(module));
    }
    let marks =
        ["unresolved import `", "find crate for `", "crate or module `", "unlinked crate `"];
    let path = marks.iter().find_map(|mark| between(messages, mark, "`"))?;
    let name = path.split("::").next()?;
    let is_built_in = ["std", "core", "crate", "self", "super"].contains(&name);
    if is_built_in { None } else { Some(Missing::library(name)) }
}

fn read_crash(lines: &[&str]) -> Option<Crash> {
    lines.iter().enumerate().find_map(|(at, line)| {
        if line.contains("panicked at ") {
            let message = lines.get(at + 1).unwrap_or(&"");
            return Some(Crash::new(at, format!("a panic: {message}")));
        }
        Some(Crash::new(at, after(line, "fatal runtime error: ")?))
    })
}
