//! C and C++, with GCC or Clang.

mod compiler;
mod errors;
pub mod includes;
mod judge_errors;
#[cfg(test)]
mod tests;
mod units;
mod warnings;

use super::build::BuildError;
use super::compilation::Compilation;
use super::diagnostic::{Crash, MEMORY, crash};
use super::installation::{Inquiry, Tool};
use super::{Checks, Diagnostic, Missing, Program, Toolchain};
use crate::error::Result;
use crate::problem::Language;
use crate::sandbox::StackSignal;
use crate::text::{after, before, between};
use compiler::CCompiler;
use std::env::split_paths;
use std::ffi::OsString;
use std::time::Duration;
use units::Linked;

pub const C: Toolchain = Toolchain {
    language: Language::C,
    extensions: &["c"],
    tool: Tool {
        variable: "CC",
        default: "cc",
        search_paths: SEARCH_PATHS,
        locate: |inquiry| locate(inquiry, "c"),
    },
    version_flag: "--version",
    flags: "-O2 -DONLINE_JUDGE -lm",
    standards: &["-std=gnu17"],
    start_up: Duration::ZERO,
    probe: "#include <stdio.h>
        int main(void) { char word[9]; return scanf(\"%8s\", word) < 1 || puts(word) < 0; }",
    is_entry: units::mentions_main,
    imports: None,
    build,
    has_watcher: cfg!(target_os = "linux"),
    read_refusal: |refusal| errors::first(refusal, Language::C),
    read_crash,
    read_missing: |messages| read_missing(messages, Language::C),
    how_to_install: "install its headers with your package manager, or name their folder in CPATH",
    unopened_file_marks: &[],
};

pub const CPP: Toolchain = Toolchain {
    language: Language::Cpp,
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    tool: Tool {
        variable: "CXX",
        default: "c++",
        search_paths: SEARCH_PATHS,
        locate: |inquiry| locate(inquiry, "c++"),
    },
    flags: "-O2 -DONLINE_JUDGE",
    standards: &["-std=gnu++17", "-std=gnu++2b"],
    probe: "#include <iostream>
        #include <string>
        int main() { std::string word; std::cin >> word; std::cout << word << std::endl; }",
    read_refusal: |refusal| errors::first(refusal, Language::Cpp),
    read_missing: |messages| read_missing(messages, Language::Cpp),
    ..C
};

const ASAN_OPTIONS: &str =
    "detect_leaks=0:print_legend=0:handle_abort=1:redzone=64:verify_asan_link_order=0";

fn build(mut compilation: Compilation) -> Result<Program, BuildError> {
    let target = compilation.target;
    let extension = if target.language() == Language::C { "c" } else { "cpp" };
    let main = compilation.copy_all(extension, |file| &file.bytes)?;
    let compiler = CCompiler::new(&compilation)?;
    let Linked { warnings: messages, left_out } = units::link_program(&compiler, &main)?;
    let mut diagnostics = Vec::from_iter(judge_errors::first(&compiler, &main, &messages)?);
    diagnostics.extend(warnings::bad_habits(target));
    let has_driver = target.driver.is_some();
    diagnostics.extend(warnings::likely_mistakes(&messages, &compilation.copies, has_driver));
    for file in left_out {
        let note = format!("`{file}` does not compile, and was left out");
        diagnostics.push(Diagnostic::note(note));
    }

    let mut program = compilation.into_binary()?;
    // The sanitizers reserve terabytes.
    program.saves_status = target.judge.is_hustoj && target.checks == Checks::None;
    if target.checks != Checks::None {
        program.is_sanitized = true;
        program.stack_signal = Some(StackSignal::Abort);
        // Without this, a finding inside the C library ignores what the flags say on recovering.
        let options = format!("{ASAN_OPTIONS}:halt_on_error={}", u8::from(target.judge.sanitizes));
        program.variables.push(("ASAN_OPTIONS", options.into()));
    }
    Ok(Program { diagnostics, ..program })
}

fn read_missing(messages: &str, language: Language) -> Option<Missing> {
    if errors::is_known(messages, language) {
        return None;
    }
    // A judge may provide uthash with no `#include`.
    if messages.contains("unknown type name") && messages.contains("UT_hash_handle") {
        return Some(Missing::library("uthash.h"));
    }
    let from_gcc = between(messages, "fatal error: ", ": No such file");
    let from_clang = between(messages, "fatal error: '", "' file not found");
    from_gcc.or(from_clang).map(Missing::library)
}

fn read_crash(lines: &[&str]) -> Option<Crash> {
    lines.iter().enumerate().find_map(|(at, line)| {
        if let Some(error) = ordinary_error(line) {
            return Some(crash(at, &error));
        }
        Some((at, Diagnostic::at(MEMORY, &sanitizers_finding(line)?, None)))
    })
}

/// An error that would end the program without the sanitizers too.
fn ordinary_error(line: &str) -> Option<String> {
    if let Some(rest) = after(line, "terminate called ") {
        Some(format!("an uncaught {}", after(rest, "instance of ").unwrap_or("exception")))
    } else if let Some(rest) = after(line, "uncaught exception of type ") {
        Some(format!("an uncaught '{}'", before(rest, ": ")))
    } else if line.contains("ERROR: AddressSanitizer: ABRT") {
        Some("it called `abort`, as a failed `assert` does".into())
    } else if line.contains("runtime error: execution reached the end of a value-returning") {
        Some("a function ends without returning its answer".into())
    } else {
        None
    }
}

/// Without the addresses, which differ from run to run.
fn sanitizers_finding(line: &str) -> Option<String> {
    if let Some(rest) = after(line, ": runtime error: ") {
        let finding = before(rest, " 0x").trim_end_matches(" of address");
        return Some(format!("UBSan: {finding}"));
    }
    let rest = after(line, "ERROR: AddressSanitizer: ")?;
    let finding = before(before(rest, " on "), " 0x");
    Some(format!("AddressSanitizer: {finding}"))
}

const SEARCH_PATHS: &[&str] =
    &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH"];

/// Asks the compiler where its programs, libraries and headers are. `language` is as `-x` takes it.
fn locate(inquiry: &mut Inquiry, language: &str) -> Result<()> {
    locate_linker(inquiry, &inquiry.found.command.clone())?;
    let said = inquiry.ask(&["-E", "-v", "-x", language, "/dev/null"])?;
    let list = after(&said, "search starts here:\n").unwrap_or_default();
    for line in list.lines().take_while(|line| *line != "End of search list.") {
        inquiry.allow(line.trim_start());
    }
    Ok(())
}

/// Allows what `driver` needs to link a program.
pub fn locate_linker(inquiry: &mut Inquiry, driver: &[OsString]) -> Result<()> {
    let said = inquiry.ask_another(driver, &["-print-search-dirs"])?;
    let lists = said.lines().filter_map(|line| after(line, ": ="));
    for folder in lists.flat_map(split_paths) {
        inquiry.allow_installation(folder);
    }
    // The driver looks for `as` and `ld` on the path, if it has none of its own.
    for name in [&driver[0], &"as".into(), &"ld".into(), &"nm".into()] {
        if let Some(program) = inquiry.find(name) {
            inquiry.allow(program);
        }
    }
    Ok(())
}
