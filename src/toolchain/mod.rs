//! A file for each language, with all that is known about it.

pub mod build;
pub mod built;
mod c;
pub mod compilation;
pub mod crash;
pub mod diagnostic;
mod installation;
pub mod io_mode;
mod java;
mod javascript;
pub mod place;
pub mod probe;
pub mod program;
mod python;
mod rust;
pub mod source;
pub mod table;
pub mod tokens;
pub mod version;

use crate::problem::language::Language;
use crate::sandbox::launcher::Launcher;
use crate::sandbox::scratch::Scratch;
use built::BuildError;
use c::includes;
use compilation::{Compilation, Target};
use place::Copies;
use program::Program;
use source::SourceFile;
use std::path::Path;
use table::Toolchain;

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
    if includes::is_header(path) { Some(Language::Cpp) } else { language_of(path) }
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
