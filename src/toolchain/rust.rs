//! Rust, with rustc alone.

use super::build::BuildError;
use super::c::locate_linker;
use super::compilation::{BINARY, Compilation, copy_path};
use super::diagnostic::{Crash, crash};
use super::installation::{Inquiry, Tool, split_arguments};
use super::{Missing, Program, Target, Toolchain};
use crate::error::Result;
use crate::problem::Language;
use crate::text::{after, between};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub const RUST: Toolchain = Toolchain {
    language: Language::Rust,
    extensions: &["rs"],
    tool: Tool { variable: "RUSTC", default: "rustc", search_paths: &["LIBRARY_PATH"], locate },
    version_flag: "--version",
    flags: "-O",
    standards: &["--edition=2021", "--edition=2024"],
    start_up: Duration::ZERO,
    probe: "fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!(\"{}\", line.split(' ').next().unwrap());
    }",
    is_entry: |file| file.has(&["fn", "main"]),
    imports: None,
    build,
    has_watcher: false,
    read_refusal: |_| None,
    read_crash,
    read_missing,
    how_to_install: "build it with cargo, and name the folder of its `.rlib` in LIBRARY_PATH",
    unopened_file_marks: &[],
};

fn locate(inquiry: &mut Inquiry) -> Result<()> {
    let said = inquiry.ask(&["--print", "sysroot"])?;
    let sysroot = Path::new(said.lines().next().unwrap_or_default());
    inquiry.allow_installation(sysroot.join("lib"));
    inquiry.use_real_program(&sysroot.join("bin/rustc"));
    // rustup has chosen the toolchain by now, and rustc itself does not know `+nightly`.
    inquiry.found.command.retain(|word| !word.as_encoded_bytes().starts_with(b"+"));
    locate_linker(inquiry, &["cc".into()])
}

fn build(mut compilation: Compilation) -> Result<Program, BuildError> {
    let Target { source, judge, .. } = compilation.target;
    // rustc takes only UTF-8.
    let main = compilation.copy_all("rs", |file| file.text.as_bytes())?;
    let rustc = |options: &str, root: &Path| {
        let mut arguments = split_arguments(&format!("{options} -L . --cap-lints allow"));
        arguments.extend(folders_of_crates());
        arguments.extend(compilation.flags.iter().map(Into::into));
        arguments.push(root.into());
        compilation.run(&arguments)
    };
    let binary_options = format!("--crate-name hintstream_solution -o {BINARY}");
    if let Err(error) = rustc(&binary_options, &main) {
        // A crate that is missing may be the folder's own `lib.rs`, or one that the judge has.
        let Some(name) = missing_crate(&error) else { return Err(error) };
        if let Some(root) = source.others.iter().find(|file| file.path.ends_with("lib.rs")) {
            rustc(&format!("--crate-type lib --crate-name {name}"), &copy_path(&root.path))?;
        } else if !judge.libraries.have(&name) {
            return Err(error);
        }
        rustc(&format!("{binary_options} --extern {name}"), &main)?;
    }
    Ok(compilation.into_binary()?)
}

/// The flags that find the crates which the user has built.
fn folders_of_crates() -> Vec<OsString> {
    let search_path = env::var_os("LIBRARY_PATH").unwrap_or_default();
    let folders = env::split_paths(&search_path).filter(|folder| folder.is_absolute());
    folders.flat_map(|folder| ["-L".into(), folder.into()]).collect()
}

fn missing_crate(error: &BuildError) -> Option<String> {
    let BuildError::Refused(refusal) = error else { return None };
    let missing = read_missing(&refusal.messages).filter(|missing| missing.is_library)?;
    Some(missing.name)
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
            return Some(crash(at, &format!("a panic: {message}")));
        }
        Some(crash(at, after(line, "fatal runtime error: ")?))
    })
}
