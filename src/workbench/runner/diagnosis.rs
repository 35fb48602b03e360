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
    first_in(&lines, copies).map(|(_, diagnosis)| diagnosis)
}

/// All that the sanitizers found in a run, in order, and once for each line of the source.
pub fn sanitizers_findings(errors: &str, copies: &Copies) -> Vec<Diagnosis> {
    let lines: Vec<&str> = errors.lines().collect();
    let mut rest = &lines[..];
    let mut findings: Vec<Diagnosis> = Vec::new();
    while let Some((at, found)) =
        first_in(rest, copies).filter(|(_, found)| found.found_by_sanitizer)
    {
        if findings.iter().all(|old| old.place != found.place) {
            findings.push(found);
        }
        rest = &rest[at + 1..];
    }
    findings
}

/// The first error, and the index of its line.
fn first_in(lines: &[&str], copies: &Copies) -> Option<(usize, Diagnosis)> {
    let crash = TOOLCHAINS.iter().find_map(|toolchain| (toolchain.read_crash)(lines))?;
    // The innermost frame comes first after the error or, in Python, last before it.
    let (before, after) = lines.split_at(crash.at);
    let mut outwards = after.iter().chain(before.iter().rev());
    let place = if copies.is_empty() {
        outwards.find_map(|line| place_in_any_source(line))
    } else {
        outwards.find_map(|line| copies.place(line))
    };
    let found_by_sanitizer = crash.found_by_sanitizer;
    Some((crash.at, Diagnosis { error: crash.error, place, found_by_sanitizer }))
}

fn place_in_any_source(line: &str) -> Option<SourceLine> {
    if LIBRARIES.iter().any(|mark| line.contains(mark)) {
        return None;
    }
    SourceLine::in_line(line, |name| language_of(Path::new(name)).is_some())
}
