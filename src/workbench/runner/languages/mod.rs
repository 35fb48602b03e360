//! A file for each language, with all that is known about it.

mod c;
mod c_compiler;
mod c_errors;
mod c_habits;
mod c_includes;
mod c_locate;
mod c_objections;
mod c_units;
mod c_warnings;
mod java;
mod javascript;
mod python;
mod rust;
pub mod toolchain;

use super::built::BuildError;
use super::compilation::{Compilation, Target};
use super::launch::Launcher;
use super::place::Copies;
use super::program::Program;
use super::scratch::Scratch;
use super::source::SourceFile;
use crate::workbench::language::Language;
use std::path::Path;
use toolchain::Toolchain;

/// A crash is read by each in turn, so those that announce theirs most clearly come first.
pub static TOOLCHAINS: [&Toolchain; 7] = [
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
    if c_includes::is_header(path) { Some(Language::Cpp) } else { language_of(path) }
}

/// One attempt to build `target`, with just these flags.
pub fn compile(
    launcher: &Launcher,
    target: Target,
    flags: &[&'static str],
) -> Result<Program, BuildError> {
    let toolchain = target.source.language().toolchain();
    let program = (toolchain.build)(Compilation {
        target,
        flags,
        installation: toolchain.tool.installation(launcher)?,
        launcher,
        scratch: Scratch::new()?,
        copies: Copies::default(),
    })?;
    Ok(Program { start_up: toolchain.start_up, ..program })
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
