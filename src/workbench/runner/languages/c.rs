//! C and C++, with GCC or Clang.

use super::toolchain::{Crash, Feature, Missing, Toolchain, after, before, between};
use super::{c_locate, c_units, c_warnings};
use crate::workbench::language::Language;
use crate::workbench::runner::built::{BuildError, Built, CompilerError, Objection};
use crate::workbench::runner::compilation::{BINARY, Checks, Compilation, Target, copy_path};
use crate::workbench::runner::installation::{Tool, split_arguments};
use crate::workbench::runner::place::SourceLine;
use crate::workbench::runner::run::StackSignal;
use crate::workbench::runner::source::{Source, SourceFile};
use crate::workbench::runner::tokens::start_with;
use std::ffi::OsString;
use std::io;
use std::time::Duration;

pub const C: Toolchain = Toolchain {
    language: Language::C,
    extensions: &["c"],
    tool: Tool {
        variable: "CC",
        default: "cc",
        search_paths: c_locate::SEARCH_PATHS,
        locate: |inquiry| c_locate::compiler(inquiry, "c"),
    },
    version_flag: "--version",
    flags: "-O2 -DONLINE_JUDGE -lm",
    standards: &["-std=gnu17"],
    start_up: Duration::ZERO,
    probe: "#include <stdio.h>
        int main(void) { char word[9]; return scanf(\"%8s\", word) < 1 || puts(word) < 0; }",
    features: &[],
    is_entry: c_units::has_main,
    build,
    read_crash,
    read_missing,
    how_to_install: "install its headers with your package manager, or name their folder in CPATH",
    unopened_file_marks: &[],
};

pub const CPP: Toolchain = Toolchain {
    language: Language::Cpp,
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    tool: Tool {
        variable: "CXX",
        default: "c++",
        search_paths: c_locate::SEARCH_PATHS,
        locate: |inquiry| c_locate::compiler(inquiry, "c++"),
    },
    flags: "-O2 -DONLINE_JUDGE",
    standards: &["-std=gnu++17", "-std=gnu++2b"],
    probe: "#include <iostream>
        #include <string>
        int main() { std::string word; std::cin >> word; std::cout << word << std::endl; }",
    features: &[
        Feature {
            needs: "a GCC",
            marks: &["variable-sized object may not be initialized", "\nmain(", "| main("],
            example: "main(int count, char **) { int zeros[count] = {0}; return zeros[0]; }",
        },
        Feature {
            needs: "a compiler with GCC's own library",
            marks: &["'bits/", "'ext/", "'tr1/", "__gcd", "__lg", "__gnu_"],
            example: "#include <bits/c++config.h>\nint main() {}",
        },
        Feature {
            needs: "a compiler with all of the C++23 library",
            marks: &["<format>", "<print>", "‘format’", "'format'", "‘println’", "'println'"],
            example: "#include <print>\nint main() { std::println(\"{}\", 1); }",
        },
    ],
    ..C
};

/// The ends of the names in `c_microsoft.h`.
const MICROSOFTS_NAMES: [&str; 8] =
    ["scanf_s", "printf_s", "gets_s", "open_s", "strcpy_s", "strcat_s", "strtok_s", "_countof"];
const SANITIZERS: &str = "-g -fsanitize=address,undefined";
/// It needs GCC 12.
const FILL_LOCAL_VARIABLES: &str = "-ftrivial-auto-var-init=pattern";
const ASAN_OPTIONS: &str =
    "detect_leaks=0:print_legend=0:handle_abort=1:redzone=64:verify_asan_link_order=0";

fn build(mut compilation: Compilation) -> Result<Built, BuildError> {
    let target = compilation.target;
    let is_c = target.source.language() == Language::C;
    let extension = if is_c { "c" } else { "cpp" };
    let language_name = if is_c { "c" } else { "c++" };
    let main = compilation.copy_all(extension, |file| &file.bytes)?;

    compilation.scratch.write("lenient.h", include_str!("c_lenient.h"))?;
    compilation.scratch.write("fallback/bits/stdc++.h", include_str!("c_all_headers.h"))?;

    let mut arguments =
        split_arguments(&format!("-include lenient.h -idirafter fallback -o {BINARY}"));
    arguments.extend(header_folders(target.source));
    arguments.extend(["-x".into(), language_name.into(), main.into()]);
    let linked = c_units::to_link(target.source);
    arguments.extend(linked.iter().map(|file| copy_path(&file.path).into()));
    if target.source.files().any(|file| file.has(&["tmpfile"])) {
        compilation.scratch.write("tmpfile.c", include_str!("c_tmpfile.c"))?;
        arguments.push("tmpfile.c".into());
    }
    if target.rules.forbids_system && target.source.files().any(|file| file.has(&["system", "("])) {
        compilation.scratch.write("no_system.c", include_str!("c_no_system.c"))?;
        arguments.push("no_system.c".into());
    }
    arguments.extend(flags(&compilation));
    let messages = run_compiler(&compilation, arguments)?;
    let objections = Vec::from_iter(objection(&compilation, &messages).map(Objection::of_standard));
    let warnings = c_warnings::likely_mistakes(&messages, &compilation);

    let mut program = compilation.into_binary()?;
    if target.checks != Checks::None {
        program.is_sanitized = true;
        program.stack_signal = Some(StackSignal::Abort);
        // Without this, a finding inside the C library ignores what the flags say on recovering.
        let options = format!("{ASAN_OPTIONS}:halt_on_error={}", u8::from(target.rules.sanitizes));
        program.variables.push(("ASAN_OPTIONS", options.into()));
    }
    Ok(Built { warnings, objections, ..program.into() })
}

/// The flags that find a header anywhere in the folder, without hiding one of the system's.
fn header_folders(source: &Source) -> Vec<OsString> {
    let mut folders: Vec<OsString> = Vec::new();
    for header in source.others.iter().filter(|file| c_units::is_header(&file.path)) {
        for folder in header.folder().ancestors() {
            let folder = copy_path(folder).into();
            if !folders.contains(&folder) {
                folders.push(folder);
            }
        }
    }
    folders.into_iter().flat_map(|folder| ["-idirafter".into(), folder]).collect()
}

/// Returns the compiler's warnings.
fn run_compiler(
    compilation: &Compilation,
    mut arguments: Vec<OsString>,
) -> Result<String, BuildError> {
    let mut result = compilation.run(&arguments);
    if let Err(BuildError::Refused(refusal)) = &result {
        let headers = headers_that_the_judge_has(compilation, &refusal.messages)?;
        if !headers.is_empty() {
            arguments.extend(headers);
            result = compilation.run(&arguments);
        }
    }
    if let Err(BuildError::Refused(refusal)) = &mut result {
        refusal.messages = c_warnings::errors_only(&refusal.messages);
    }
    Ok(result?.errors)
}

/// The flags that include what a build has lacked. They wait for that, since a program may have
/// its own use for the names.
fn headers_that_the_judge_has(
    compilation: &Compilation,
    messages: &str,
) -> io::Result<Vec<OsString>> {
    let mut flags = Vec::new();
    // Until GCC 13, as on most judges, headers like <iostream> brought `uint8_t` and its kin along.
    if messages.contains("<cstdint>") {
        flags.extend(split_arguments("-include stdint.h"));
    }
    let lacks_microsofts = MICROSOFTS_NAMES.iter().any(|name| messages.contains(name));
    if lacks_microsofts && compilation.target.rules.has_microsofts_functions {
        compilation.scratch.write("microsoft.h", include_str!("c_microsoft.h"))?;
        flags.extend(split_arguments("-include microsoft.h"));
    }
    Ok(flags)
}

fn flags(compilation: &Compilation) -> Vec<OsString> {
    let target = compilation.target;
    let mut flags = split_arguments(c_warnings::FLAGS);
    flags.extend(compilation.flags.iter().map(Into::into));
    if target.checks == Checks::None {
        return flags;
    }
    // AddressSanitizer cannot be linked statically.
    flags.retain(|flag| flag != "--static");
    flags.extend(split_arguments(SANITIZERS));
    if target.rules.sanitizes {
        flags.push("-fno-sanitize-recover=all".into());
    } else {
        // The first finding may be harmless, so the run goes on to the next.
        flags.push("-fsanitize-recover=all".into());
        // A higher level would optimize stray reads away, and at -O0 GCC misses unset variables.
        flags.push("-Og".into());
    }
    if target.checks == Checks::SanitizersAndFilledLocals {
        flags.push(FILL_LOCAL_VARIABLES.into());
    }
    flags
}

/// What the judge's compiler refuses, and ours lets pass.
fn objection(compilation: &Compilation, messages: &str) -> Option<CompilerError> {
    let Target { source, rules, .. } = compilation.target;
    let mut marks = Vec::new();
    if compilation.flags.contains(&"-ansi") {
        marks.extend(c_warnings::NOT_ANSI);
    }
    if rules.refuses_cpp17 {
        marks.extend(c_warnings::AFTER_CPP14);
    }
    if rules.refuses_old_c && source.language() == Language::C {
        marks.extend(c_warnings::OLD_C);
    }
    if let Some(objection) = c_warnings::first_with(&marks, messages, &compilation.copies) {
        return Some(objection);
    }
    if !rules.refuses_optimize {
        return None;
    }
    let line = line_with_optimize(&source.entry)?;
    let file = compilation.entry_copy().to_string_lossy().into();
    let words = "a program may not ask for `optimize`".into();
    Some(CompilerError { words, place: Some(SourceLine { file, line }) })
}

fn line_with_optimize(file: &SourceFile) -> Option<u32> {
    let forms = [["pragma", "GCC", "optimize"], ["(", "(", "optimize"], ["(", "(", "__optimize__"]];
    let tokens = file.tokens();
    let found = tokens.windows(3).find(|three| forms.iter().any(|form| start_with(three, form)))?;
    Some(file.line_of(found[2]))
}

fn read_missing(messages: &str) -> Option<Missing> {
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
            return Some(Crash::new(at, error));
        }
        Some(Crash { at, error: sanitizers_finding(line)?, found_by_sanitizer: true })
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
