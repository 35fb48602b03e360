//! One run of GCC or Clang, with the judge's flags and with what the judge would supply.

use super::{errors, includes, warnings};
use crate::problem::Language;
use crate::text::has_any;
use crate::toolchain::Checks;
use crate::toolchain::build::BuildError;
use crate::toolchain::compilation::{BINARY, Compilation};
use crate::toolchain::installation::split_arguments;
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

/// The ends of the names in `c_microsoft.h`.
const MICROSOFTS_NAMES: [&str; 8] =
    ["scanf_s", "printf_s", "gets_s", "open_s", "strcpy_s", "strcat_s", "strtok_s", "_countof"];
const SANITIZERS: &str = "-g -fsanitize=address,undefined";
/// The sanitizer is there to print stacks. An optimiser would merge calls that are alike.
const FOR_WATCHER: &str = "-g -O0 -fsanitize=address -fsanitize-recover=address";
/// It needs GCC 12.
const FILL_LOCAL_VARIABLES: &str = "-ftrivial-auto-var-init=pattern";

/// Compiling and linking return the compiler's warnings.
pub struct CCompiler<'a> {
    pub compilation: &'a Compilation<'a>,
    /// The flags that find headers, and those that the headers read.
    includes: Vec<OsString>,
    /// Sources of ours that replace functions of the C library.
    stand_ins: Vec<&'a Path>,
}

impl<'a> CCompiler<'a> {
    pub fn new(compilation: &'a Compilation<'a>) -> io::Result<CCompiler<'a>> {
        compilation.scratch.write("lenient.h", include_str!("../../assets/shims/c_lenient.h"))?;
        compilation
            .scratch
            .write("fallback/bits/stdc++.h", include_str!("../../assets/shims/c_all_headers.h"))?;
        let mut includes = split_arguments("-include lenient.h -idirafter fallback");
        if compilation.target.source.entry.has(&["void", "main", "("]) {
            includes.push("-DHAS_VOID_MAIN".into());
        }
        includes.extend(includes::write_aliases(compilation));
        Ok(CCompiler { compilation, includes, stand_ins: write_stand_ins(compilation)? })
    }

    pub fn compile(&self, source: &Path, object: &str) -> Result<String, BuildError> {
        self.run(&["-c", "-o", object], &[source])
    }

    pub fn preprocess(&self, source: &Path) -> Result<String, BuildError> {
        self.run(&["-E", "-o", "preprocessed"], &[source])?;
        let text = fs::read(self.compilation.scratch.path().join("preprocessed"))?;
        Ok(String::from_utf8_lossy(&text).into())
    }

    pub fn link(&self, objects: &[&str], source: Option<&Path>) -> Result<String, BuildError> {
        let sources = [source.as_slice(), &self.stand_ins].concat();
        self.run(&[&["-o", BINARY], objects].concat(), &sources)
    }

    fn run(&self, first: &[&str], sources: &[&Path]) -> Result<String, BuildError> {
        let compilation = self.compilation;
        let mut arguments = self.includes.clone();
        arguments.extend(first.iter().map(Into::into));
        let language = if compilation.target.language() == Language::C { "c" } else { "c++" };
        for source in sources {
            arguments.extend(["-x".into(), language.into(), source.into()]);
        }
        arguments.extend(flags(compilation));
        let mut result = compilation.run(&arguments);
        if let Err(BuildError::Refused(refusal)) = &result {
            let headers = headers_that_the_judge_has(compilation, &refusal.messages)?;
            if !headers.is_empty() {
                arguments.extend(headers);
                result = compilation.run(&arguments);
            }
        }
        if let Err(BuildError::Refused(refusal)) = &mut result {
            refusal.messages = errors::without_warnings(&refusal.messages);
        }
        Ok(result?.errors)
    }
}

fn write_stand_ins(compilation: &Compilation) -> io::Result<Vec<&'static Path>> {
    let Compilation { target, scratch, .. } = compilation;
    let has_tmpfile = target.source.files().any(|file| file.has(&["tmpfile"]));
    let mut paths = Vec::new();
    for (is_needed, name, text) in [
        (has_tmpfile, "tmpfile.c", include_str!("../../assets/shims/c_tmpfile.c")),
        (target.judge.is_hustoj, "hustoj.c", include_str!("../../assets/shims/c_hustoj.c")),
        (
            target.checks == Checks::Watcher,
            "watcher.c",
            include_str!("../../assets/shims/c_watcher.c"),
        ),
    ] {
        if is_needed {
            scratch.write(name, text)?;
            paths.push(Path::new(name));
        }
    }
    Ok(paths)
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
    let lacks_microsofts = has_any(messages, &MICROSOFTS_NAMES);
    if lacks_microsofts && compilation.target.judge.has_microsofts_functions {
        compilation
            .scratch
            .write("microsoft.h", include_str!("../../assets/shims/c_microsoft.h"))?;
        flags.extend(split_arguments("-include microsoft.h"));
    }
    Ok(flags)
}

fn flags(compilation: &Compilation) -> Vec<OsString> {
    let target = compilation.target;
    let mut flags = split_arguments(warnings::FLAGS);
    flags.extend(compilation.flags.iter().map(Into::into));
    if target.checks == Checks::None {
        return flags;
    }
    // AddressSanitizer cannot be linked statically.
    flags.retain(|flag| flag != "--static");
    if target.checks == Checks::Watcher {
        flags.extend(split_arguments(FOR_WATCHER));
        return flags;
    }
    flags.extend(split_arguments(SANITIZERS));
    if target.judge.sanitizes {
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
