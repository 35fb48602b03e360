//! A message about a solution, with the line of its source that it is about; and those that a crash gives.

use super::place::Copies;
use super::{SourceLine, TOOLCHAINS, language_of};
use crate::problem::Cause;
use crate::text::{before, has_any, shortened};
use std::fmt;

#[derive(Clone, PartialEq)]
pub struct Diagnostic {
    pub kind: Kind,
    pub message: String,
    pub at: Option<SourceLine>,
    /// What to check, or how to mend it.
    pub help: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Why it does not compile, here or at the judge.
    Error,
    /// How to mend that. It has a line if that is another than the error's.
    Advice,
    /// All that the compiler said. It is shown in place of the error.
    Transcript,
    /// A crash's error, or where a run was when it was stopped, and then the calls that led there.
    Stop,
    /// The statement that printed the first wrong byte.
    Statement,
    Cause(Cause),
    /// Scripts rely on the names.
    Warning(&'static str),
    Note,
    /// A note that needs no action, such as how it was run.
    Fact,
    /// The judge's compiler would refuse what ours has built. It becomes an error, or this warning.
    JudgeError {
        warning: &'static str,
        /// False where the sources on that judge disagree, or say nothing.
        is_certain: bool,
    },
    /// The compiler's warning of a likely mistake. It becomes a warning of ours, or is dropped.
    Mistake(ToldWhen),
}

#[derive(Clone, Copy, PartialEq)]
pub enum ToldWhen {
    /// Even a right answer is luck, as where the behaviour is undefined.
    Always,
    /// The compiler only says "may be", so a run of either build must bear it out.
    Confirmed,
    Failure,
    /// The exit code is not 0.
    ExitCode,
}

pub const STANDARD: &str = "standard";
pub const CLASS_NAME: &str = "class-name";
pub const COMPILER: Kind = Kind::Warning("compiler");
/// What a sanitizer finds.
pub const MEMORY: Kind = Kind::Warning("memory");

impl Diagnostic {
    pub fn new(kind: Kind, message: impl Into<String>) -> Diagnostic {
        Diagnostic { kind, message: message.into(), at: None, help: None }
    }

    pub fn note(message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Kind::Note, message)
    }

    pub fn fact(message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Kind::Fact, message)
    }

    /// `evidence` is what the runs showed.
    pub fn cause(cause: Cause, evidence: impl Into<String>, advice: &str) -> Diagnostic {
        Diagnostic::new(Kind::Cause(cause), evidence).with_help(advice)
    }

    /// `words` may come from a compiler or from the solution, so they are escaped and cut short.
    pub fn at(kind: Kind, words: &str, at: Option<SourceLine>) -> Diagnostic {
        Diagnostic { at, ..Diagnostic::new(kind, shortened(words, 160)) }
    }

    pub fn with_help(self, help: &str) -> Diagnostic {
        Diagnostic { help: Some(help.into()), ..self }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.at {
            Some(SourceLine { file, line }) => {
                write!(out, "{}, at {}:{line}", self.message, file.name)
            }
            None => write!(out, "{}", self.message),
        }
    }
}

/// An error, after the index of the line that announces it.
pub type Crash = (usize, Diagnostic);

pub fn crash(index: usize, error: &str) -> Crash {
    (index, Diagnostic::at(Kind::Stop, error, None))
}

/// Python and JavaScript start a line with the exception's name. Node may add a code, as in
/// `RangeError [ERR_OUT_OF_RANGE]: `.
pub fn last_exception(lines: &[&str]) -> Option<Crash> {
    let index = lines.iter().rposition(|line| {
        let name = before(before(line, ":"), " [");
        let endings = ["Error", "Exception", "StopIteration"];
        !name.contains(char::is_whitespace) && endings.iter().any(|ending| name.ends_with(ending))
    })?;
    Some(crash(index, lines[index]))
}

/// Marks of a stack frame in a language's own library.
const LIBRARIES: [&str; 5] = ["/usr/", "/rustc/", "java.base/", "node:", "libsanitizer"];

/// The user's own command has no `copies`, and may be in any language.
pub fn crash_error(errors: &str, copies: &Copies) -> Option<Diagnostic> {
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
    if has_any(line, &LIBRARIES) {
        return None;
    }
    SourceLine::in_line(line, |name| language_of(name.as_ref()))
}
