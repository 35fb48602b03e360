//! Builds a solution as a judge would, with a file or a folder for each language.
//!
//! 1. A `Source` is one entry file, in which a program starts, with the files that it may need.
//! 2. A `Target` adds the judge. Its `build` tries the judge's standards: each is a `compilation`, by
//!    that language's `Toolchain`, with the tool of its `installation`. A `probe` tells whether a
//!    refusal is this machine's fault.
//! 3. That gives a `Program`, whose `run` goes through the sandbox.
//!
//! Whatever a compiler or a crash says becomes a `Diagnostic`, at a `place` in the source.

mod build;
mod c;
mod compilation;
mod diagnostic;
mod installation;
mod io_mode;
mod java;
mod javascript;
mod place;
pub mod probe;
mod program;
mod python;
mod rust;
mod source;
#[cfg(test)]
mod tests;
mod tokens;

pub use build::{Build, Refusal, RefusalKind};
pub use compilation::{Checks, Target};
pub use diagnostic::{
    CLASS_NAME, COMPILER, Diagnostic, Kind, ToldWhen, crash_error, sanitizers_findings,
};
pub use io_mode::{InputFrom, IoMode, OutputTo};
pub use place::SourceLine;
pub use program::{Program, Traces};
pub use source::{Source, SourceFile, inward_path};
pub use tokens::Token;

use crate::problem::Language;
use crate::text::between;
use build::BuildError;
use c::includes;
use compilation::Compilation;
use diagnostic::Crash;
use installation::Tool;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What each language's file says about it.
pub struct Toolchain {
    pub language: Language,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    pub tool: Tool,
    /// Makes the tool print its version.
    pub version_flag: &'static str,
    /// For a judge whose flags are unknown.
    pub flags: &'static str,
    /// Tried when a file does not compile under any of the judge's.
    pub standards: &'static [&'static str],
    /// Time allowed on top of the judge's limit.
    pub start_up: Duration,
    /// A right program, which prints the first word of its input.
    pub probe: &'static str,
    /// Whether a program may start in this file.
    pub is_entry: fn(&SourceFile) -> bool,
    /// For a language of scripts, what one may import, as the ends of paths without extensions.
    pub imports: Option<fn(&SourceFile) -> Vec<PathBuf>>,
    pub build: fn(Compilation) -> Result<Program, BuildError>,
    /// Whether `build` knows `Checks::Watcher`.
    pub has_watcher: bool,
    /// Finds the one error to show in place of all the compiler's messages, if those are hard to read.
    pub read_refusal: fn(&Refusal) -> Option<Diagnostic>,
    /// Finds the error in the lines that a crash printed.
    pub read_crash: fn(&[&str]) -> Option<Crash>,
    /// Finds the name of a missing library or file, in the messages of the compiler or of a crash.
    pub read_missing: fn(&str) -> Option<Missing>,
    /// How to install a library so that a solution finds it.
    pub how_to_install: &'static str,
    /// What stands before and after the name of a file, where a program could not open it.
    pub unopened_file_marks: &'static [(&'static str, &'static str)],
}

impl Toolchain {
    /// The path for the copy of a file that was handed in without a folder.
    pub fn single_file_path(&self) -> PathBuf {
        Path::new("solution").with_extension(self.extensions[0])
    }

    pub fn unopened_file<'a>(&self, errors: &'a str) -> Option<&'a str> {
        let marks = self.unopened_file_marks;
        marks.iter().find_map(|(start, end)| between(errors, start, end))
    }
}

/// A crash is read by each in turn, so those that announce theirs most clearly come first.
static TOOLCHAINS: [&Toolchain; 7] = [
    &c::C,
    &c::CPP,
    &java::JAVA,
    &rust::RUST,
    &python::PYTHON,
    &python::PYTHON_2,
    &javascript::JAVASCRIPT,
];

/// Letter case counts only where it tells two languages apart, as in `.c` and `.C`.
pub fn language_of(path: &Path) -> Option<Language> {
    let extension = path.extension()?.to_str()?;
    language_with_extension(extension).or(language_with_extension(&extension.to_ascii_lowercase()))
}

fn language_with_extension(extension: &str) -> Option<Language> {
    let toolchain =
        TOOLCHAINS.iter().find(|toolchain| toolchain.extensions.contains(&extension))?;
    Some(toolchain.language)
}

/// Like `language_of`, but a header counts too. It is taken for C++, though C may include it.
pub fn language_in_folder(path: &Path) -> Option<Language> {
    if includes::is_header(path) { Some(Language::Cpp) } else { language_of(path) }
}

impl Language {
    pub fn toolchain(self) -> &'static Toolchain {
        let found = TOOLCHAINS.iter().find(|toolchain| toolchain.language == self);
        found.expect("every language has a toolchain")
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }
}

impl SourceFile {
    pub fn is_entry(&self) -> bool {
        (self.language.toolchain().is_entry)(self)
    }
}

/// Something that a solution imports or includes, and that is not there.
pub struct Missing {
    /// As the source spells it.
    pub name: String,
    /// Otherwise it can only be a file of the solution's own.
    pub is_library: bool,
}

impl Missing {
    pub fn library(name: &str) -> Missing {
        Missing { name: name.into(), is_library: true }
    }

    pub fn file(name: &str) -> Missing {
        Missing { name: name.into(), is_library: false }
    }
}
