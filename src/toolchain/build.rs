//! Builds a solution as a judge would, trying each of its language standards.

use super::diagnostic::STANDARD;
use super::place::Copies;
use super::{Diagnostic, Kind, Program, Target, probe};
use crate::error::{Error, Result};
use crate::problem::{Dialect, Language};
use std::io;

impl Target<'_> {
    /// A refusal is returned only once a right program has been built and run in the same way.
    pub fn build(self) -> Result<Build> {
        Build::of(with_usable_flags(self))
    }

    /// The flags with which the judge would first try it.
    pub fn judges_flags(self) -> Vec<&'static str> {
        let Dialect { flags, standards, .. } = dialect(self);
        all_flags(flags, standards[0])
    }
}

fn with_usable_flags(target: Target) -> Result<Program, BuildError> {
    let mut result = try_standards(target, &[]);
    let is_judges =
        |each: &Diagnostic| matches!(each.kind, Kind::JudgeError { warning: STANDARD, .. });
    let blames_solution = match &result {
        Ok(program) => program.diagnostics.iter().any(is_judges),
        Err(BuildError::Refused(_)) => true,
        Err(BuildError::Machine(_)) => false,
    };
    // The real cause may be a flag of the judge's that does not work on this machine.
    if blames_solution {
        let unusable = probe::unusable_flags(target, &target.judges_flags())?;
        if !unusable.is_empty() {
            let mut program = try_standards(target, &unusable)?;
            let note =
                format!("it was built without `{}`, which does not work here", unusable.join(" "));
            program.diagnostics.push(Diagnostic::note(note));
            result = Ok(program);
        }
    }
    let mut program = result?;
    let length = target.source.entry.bytes.len();
    if let Some(most) = target.judge.longest_source.filter(|&most| length > most) {
        let words = format!("the file has {length} bytes, but the limit is {most}");
        let kind = Kind::JudgeError { warning: STANDARD, is_certain: true };
        program.diagnostics.push(Diagnostic::new(kind, words));
    }
    Ok(program)
}

fn dialect(target: Target) -> Dialect {
    let language = target.language();
    let toolchain = target.toolchain();
    let listed = target.judge.dialects.iter().find(|dialect| dialect.language == language);
    let usual = Dialect { language, flags: toolchain.flags, standards: toolchain.standards };
    listed.copied().unwrap_or(usual)
}

fn all_flags(flags: &'static str, standard: &'static str) -> Vec<&'static str> {
    flags.split_whitespace().chain(standard.split_whitespace()).collect()
}

/// The judge's standards come first, and then the toolchain's own.
fn try_standards(target: Target, unusable: &[&'static str]) -> Result<Program, BuildError> {
    let Dialect { language, flags, standards: allowed } = dialect(target);
    let others = language.toolchain().standards.iter().filter(|other| !allowed.contains(other));
    let mut refusals: Vec<Refusal> = Vec::new();
    for standard in allowed.iter().chain(others) {
        let mut flags = all_flags(flags, standard);
        flags.retain(|flag| !unusable.contains(flag));
        match target.compile(&flags) {
            Ok(mut program) => {
                // If the judge's standard does not work here, its refusal proves nothing.
                let can_trust_refusal = !unusable.contains(&allowed[0]);
                if !allowed.contains(standard) && can_trust_refusal {
                    // UVa lists Python 3.5, but people report that it has taken later code.
                    let is_certain = language != Language::Python;
                    let kind = Kind::JudgeError { warning: STANDARD, is_certain };
                    program.diagnostics.insert(0, Diagnostic { kind, ..refusals[0].first_error() });
                }
                return Ok(program);
            }
            Err(BuildError::Refused(refusal)) if refusal.kind == RefusalKind::Errors => {
                refusals.push(refusal)
            }
            Err(error) => return Err(error),
        }
    }
    Err(BuildError::Refused(most_telling(refusals)))
}

/// The shortest refusal is likely from the standard that the file was written for. Those that name
/// no line come last: they are short only because the compiler does not know the standard.
fn most_telling(mut refusals: Vec<Refusal>) -> Refusal {
    refusals.sort_by_key(|refusal| match refusal.first_error().at {
        Some(_) => refusal.messages.len(),
        None => usize::MAX,
    });
    refusals.swap_remove(0)
}

pub enum Build {
    Ready(Box<Program>),
    Refused(Refusal),
    /// This machine cannot build it in this way, though it may in another.
    Unsupported(Error),
}

impl Build {
    pub fn of(result: Result<Program, BuildError>) -> Result<Build> {
        match result {
            Ok(program) => Ok(Build::Ready(Box::new(program))),
            Err(BuildError::Refused(refusal)) => Ok(Build::Refused(refusal)),
            Err(BuildError::Machine(why)) if why.is_of_this_build() => Ok(Build::Unsupported(why)),
            Err(BuildError::Machine(error)) => Err(error),
        }
    }
}

/// What ends the steps of a build early.
pub enum BuildError {
    /// The source is at fault.
    Refused(Refusal),
    /// This machine is at fault.
    Machine(Error),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        BuildError::Machine(error.into())
    }
}

impl From<Error> for BuildError {
    fn from(error: Error) -> BuildError {
        BuildError::Machine(error)
    }
}

/// All that a compiler said when it failed.
pub struct Refusal {
    pub messages: String,
    pub copies: Copies,
    pub flags: Vec<&'static str>,
    pub kind: RefusalKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RefusalKind {
    /// Another standard may take it.
    Errors,
    /// The compiler ran into one of our limits.
    OverLimit,
    /// The file compiles, but no program starts in it.
    NoMain,
}

impl Refusal {
    pub fn first_error(&self) -> Diagnostic {
        let error_line = self.messages.lines().find(|line| line.to_lowercase().contains("error"));
        let first_line = self.messages.lines().next().unwrap_or_default();
        let line = error_line.unwrap_or(first_line);
        let words = line.split_once("error: ").map_or(line, |(_, words)| words);
        let first_place = self.copies.places(&self.messages).into_iter().next();
        let place = self.copies.place(line).or(first_place);
        Diagnostic::at(Kind::Error, words, place)
    }
}
