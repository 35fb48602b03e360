//! Exit codes, and the errors that end the command.

use crate::problem::advice::advice;
use crate::solve::errors::{Error, Fault, Reason};
use crate::solve::limits::WIDEST;
use std::io;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// What was examined is wrong.
    Wrong = 1,
    /// The job could not be done.
    Trouble = 2,
}

pub struct CommandError {
    pub status: Status,
    pub message: String,
}

/// For an error whose message says what it is about.
impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> CommandError {
        CommandError::trouble(error.to_string())
    }
}

impl CommandError {
    pub fn trouble(message: impl Into<String>) -> CommandError {
        CommandError { status: Status::Trouble, message: message.into() }
    }

    pub fn reading(name: &str, error: &io::Error) -> CommandError {
        CommandError::trouble(format!("{name}: cannot read: {error}"))
    }

    /// An error of the engine on the input `name`. Malformed input gets the status `malformed`.
    pub fn solving(name: &str, error: &Error, malformed: Status) -> CommandError {
        match &error.reason {
            Reason::Read(error) => CommandError::reading(name, error),
            Reason::Write(error) => CommandError::writing(error),
            Reason::Malformed { fault, .. } if is_for_lack_of_memory(*fault) => {
                CommandError::trouble(format!("{name}:{error} under this cap on memory"))
            }
            Reason::Malformed { fault, found, .. } => {
                let advice = advice(*fault, found.bytes());
                let advice = advice.map_or(String::new(), |advice| format!(" ({advice})"));
                CommandError { status: malformed, message: format!("{name}:{error}{advice}") }
            }
        }
    }

    pub fn writing(error: &io::Error) -> CommandError {
        CommandError::trouble(format!("cannot write the output: {error}"))
    }
}

/// Whether the input passes a limit that a cap on memory has lowered.
fn is_for_lack_of_memory(fault: Fault) -> bool {
    matches!(fault, Fault::TooManyColumns { limit, .. } | Fault::TooLong { limit } if limit < WIDEST)
}

/// A reader that has gone away, as `head` does, is no error.
pub fn ignore_broken_pipe(result: io::Result<()>) -> Result<(), CommandError> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(CommandError::writing(&error))
        }
        _ => Ok(()),
    }
}
