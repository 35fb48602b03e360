//! Finds the error's name and place in what a crash printed.

use super::diagnostic::{Diagnostic, Kind, MEMORY};
use super::place::{Copies, SourceLine};
use super::{TOOLCHAINS, language_of};

/// Marks of a stack frame in a language's own library.
const LIBRARIES: [&str; 5] = ["/usr/", "/rustc/", "java.base/", "node:", "libsanitizer"];

/// The user's own command has no `copies`, and may be in any language.
pub fn error(errors: &str, copies: &Copies) -> Option<Diagnostic> {
    let (_, error) = first_in(&Vec::from_iter(errors.lines()), copies)?;
    Some(Diagnostic { kind: Kind::Stop, ..error })
}

/// All that the sanitizers found in a run, in order, and once for each line of the source.
pub fn sanitizers_findings(errors: &str, copies: &Copies) -> Vec<Diagnostic> {
    let lines: Vec<&str> = errors.lines().collect();
    let mut rest = &lines[..];
    let mut findings: Vec<Diagnostic> = Vec::new();
    while let Some((index, found)) =
        first_in(rest, copies).filter(|(_, found)| found.kind == MEMORY)
    {
        if findings.iter().all(|old| old.at != found.at) {
            findings.push(found);
        }
        rest = &rest[index + 1..];
    }
    findings
}

/// The first error, and the index of its line.
fn first_in(lines: &[&str], copies: &Copies) -> Option<(usize, Diagnostic)> {
    let (index, error) = TOOLCHAINS.iter().find_map(|toolchain| (toolchain.read_crash)(lines))?;
    // The innermost frame comes first after the error or, in Python, last before it.
    let (before, after) = lines.split_at(index);
    let mut outwards = after.iter().chain(before.iter().rev());
    let at = if copies.is_empty() {
        outwards.find_map(|line| place_in_any_source(line))
    } else {
        outwards.find_map(|line| copies.place(line))
    };
    Some((index, Diagnostic { at, ..error }))
}

fn place_in_any_source(line: &str) -> Option<SourceLine> {
    if LIBRARIES.iter().any(|mark| line.contains(mark)) {
        return None;
    }
    SourceLine::in_line(line, |name| language_of(name.as_ref()))
}
