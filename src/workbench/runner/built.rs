//! What comes of building a solution.

use super::place::{Copies, SourceLine};
use super::program::Program;
use super::trouble::Trouble;
use std::io;

#[derive(Default)]
pub struct Built {
    pub program: Program,
    pub objections: Vec<Objection>,
    pub flags: Vec<&'static str>,
    /// The judge's flags that do not work here, and were left out.
    pub unusable_flags: Vec<&'static str>,
    pub warnings: Vec<CompilerWarning>,
    /// Files that `cc *.c` would stop at. They do not compile, and the program does without them.
    pub left_out: Vec<String>,
}

impl From<Program> for Built {
    fn from(program: Program) -> Built {
        Built { program, ..Built::default() }
    }
}

/// Why the judge's own compiler would refuse a program that ours has built.
pub struct Objection {
    pub kind: WarningKind,
    pub error: CompilerError,
    /// False where the sources on that judge disagree, or say nothing.
    pub is_certain: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WarningKind {
    Compiler,
    Standard,
    ClassName,
    Memory,
    Crlf,
}

impl WarningKind {
    /// Scripts rely on these names.
    pub fn name(self) -> &'static str {
        match self {
            WarningKind::Compiler => "compiler",
            WarningKind::Standard => "standard",
            WarningKind::ClassName => "class-name",
            WarningKind::Memory => "memory",
            WarningKind::Crlf => "crlf",
        }
    }
}

impl Objection {
    pub fn new(kind: WarningKind, words: impl Into<String>) -> Objection {
        Objection { kind, error: CompilerError::new(words, None), is_certain: true }
    }
}

pub struct CompilerError {
    pub words: String,
    pub place: Option<SourceLine>,
    pub advice: Option<String>,
}

impl CompilerError {
    pub fn new(words: impl Into<String>, place: Option<SourceLine>) -> CompilerError {
        CompilerError { words: words.into(), place, advice: None }
    }
}

pub struct CompilerWarning {
    /// The compiler's own words.
    pub message: String,
    pub place: SourceLine,
    pub when: ToldWhen,
    /// False where the compiler only says "may be".
    pub is_certain: bool,
    pub advice: &'static str,
}

/// When a warning is worth telling.
#[derive(Clone, Copy)]
pub enum ToldWhen {
    /// Even a right answer is luck, as where the behaviour is undefined.
    Always,
    Failure,
    /// The exit code is not 0.
    ExitCode,
}

pub enum BuildError {
    /// The source is at fault.
    Refused(Refusal),
    /// This machine is at fault.
    Machine(Trouble),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        BuildError::Machine(error.into())
    }
}

impl From<Trouble> for BuildError {
    fn from(trouble: Trouble) -> BuildError {
        BuildError::Machine(trouble)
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
    pub fn first_error(&self) -> CompilerError {
        let error_line = self.messages.lines().find(|line| line.to_lowercase().contains("error"));
        let first_line = self.messages.lines().next().unwrap_or_default();
        let line = error_line.unwrap_or(first_line);
        let words = line.split_once("error: ").map_or(line, |(_, words)| words);
        let first_place = self.copies.places(&self.messages).into_iter().next();
        let place = self.copies.place(line).or(first_place);
        CompilerError::new(words, place)
    }
}
