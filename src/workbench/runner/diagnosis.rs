//! Finds the error's name and place in what a crash printed.

use super::languages::{TOOLCHAINS, language_of};
use super::place::{Copies, SourceLine};
use std::path::Path;

/// Marks of a stack frame in a language's own library.
const LIBRARIES: [&str; 5] = ["/usr/", "/rustc/", "java.base/", "node:", "libsanitizer"];

pub struct Diagnosis {
    pub error: String,
    pub place: Option<SourceLine>,
    /// A sanitizer found it misusing memory or numbers.
    pub found_by_sanitizer: bool,
}

/// The user's own command has no `copies`, and may be in any language.
pub fn diagnose(errors: &str, copies: &Copies) -> Option<Diagnosis> {
    let lines: Vec<&str> = errors.lines().collect();
    let crash = TOOLCHAINS.iter().find_map(|toolchain| (toolchain.read_crash)(&lines))?;
    // The innermost frame comes first after the error or, in Python, last before it.
    let (before, after) = lines.split_at(crash.at);
    let mut outwards = after.iter().chain(before.iter().rev());
    let place = if copies.is_empty() {
        outwards.find_map(|line| place_in_any_source(line))
    } else {
        outwards.find_map(|line| copies.place(line))
    };
    Some(Diagnosis { error: crash.error, place, found_by_sanitizer: crash.found_by_sanitizer })
}

fn place_in_any_source(line: &str) -> Option<SourceLine> {
    if LIBRARIES.iter().any(|mark| line.contains(mark)) {
        return None;
    }
    SourceLine::in_line(line, |name| language_of(Path::new(name)).is_some())
}
