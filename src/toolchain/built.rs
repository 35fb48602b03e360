//! What comes of building a solution.

use super::diagnostic::{Diagnostic, Kind};
use super::place::Copies;
use super::program::Program;
use crate::sandbox::error::Trouble;
use std::io;

pub enum Build {
    Ready(Box<Program>),
    Refused(Refusal),
    /// This machine cannot build it in this way, though it may in another.
    Unsupported(Trouble),
}

impl Build {
    pub fn of(result: Result<Program, BuildError>) -> Result<Build, Trouble> {
        match result {
            Ok(program) => Ok(Build::Ready(Box::new(program))),
            Err(BuildError::Refused(refusal)) => Ok(Build::Refused(refusal)),
            Err(BuildError::Machine(why)) if why.is_of_this_build() => Ok(Build::Unsupported(why)),
            Err(BuildError::Machine(trouble)) => Err(trouble),
        }
    }
}

/// What ends the steps of a build early.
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
