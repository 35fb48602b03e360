//! Exit codes, and the errors that end the command.

use crate::engine::{Error, Fault, Mode, Reason, WIDEST};
use crate::problem::JUDGES;
use std::io;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// What was examined is wrong.
    Wrong = 1,
    /// The job could not be done.
    NotDone = 2,
}

pub type CommandResult<T = Status> = Result<T, CommandError>;

pub struct CommandError {
    pub status: Status,
    pub message: String,
}

/// For an error whose message says what it is about.
impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> CommandError {
        CommandError::new(error.to_string())
    }
}

impl CommandError {
    pub fn new(message: impl Into<String>) -> CommandError {
        CommandError { status: Status::NotDone, message: message.into() }
    }

    pub fn reading(name: &str, error: &io::Error) -> CommandError {
        CommandError::new(format!("{name}: cannot read: {error}"))
    }

    /// An error of the engine on the input `name`. Malformed input gets the status `malformed`.
    pub fn solving(name: &str, error: &Error, malformed: Status) -> CommandError {
        match &error.reason {
            Reason::Read(error) => CommandError::reading(name, error),
            Reason::Write(error) => CommandError::writing(error),
            Reason::Malformed { fault, .. } if is_for_lack_of_memory(*fault) => {
                CommandError::new(format!("{name}:{error} under this cap on memory"))
            }
            Reason::Malformed { fault, found, .. } => {
                let advice = advice(*fault, found.bytes());
                let advice = advice.map_or(String::new(), |advice| format!(" ({advice})"));
                CommandError { status: malformed, message: format!("{name}:{error}{advice}") }
            }
        }
    }

    pub fn writing(error: &io::Error) -> CommandError {
        CommandError::new(format!("cannot write the output: {error}"))
    }
}

/// Whether the input passes a limit that a cap on memory has lowered.
fn is_for_lack_of_memory(fault: Fault) -> bool {
    matches!(fault, Fault::TooManyColumns { limit, .. } | Fault::TooLong { limit } if limit < WIDEST)
}

/// A reader that has gone away, as `head` does, is no error.
pub fn ignore_broken_pipe(result: io::Result<()>) -> CommandResult<()> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(CommandError::writing(&error))
        }
        _ => Ok(()),
    }
}

/// The command that may suit a malformed input better: the other problem's, or another judge's.
/// `found` is the text at the fault.
fn advice(fault: Fault, found: &[u8]) -> Option<String> {
    match fault {
        Fault::NotADigit | Fault::AfterPair if is_row(found) => {
            Some("this looks like a Minesweeper field: try `hintstream mines`".into())
        }
        _ if looks_like_pairs(fault, found) => {
            Some("this looks like secret and guess pairs: try `hintstream bulls`".into())
        }
        Fault::TooManyRows => {
            Some("for long secret and guess pairs, use `hintstream bulls`".into())
        }
        Fault::NotACell { mine, safe, .. } => {
            let symbol = *found.first().filter(|symbol| ![mine, safe].contains(symbol))?;
            let judge = judge_with_cell(symbol)?;
            Some(format!("`{}` is a cell with `--judge {judge}`", char::from(symbol)))
        }
        _ => None,
    }
}

/// Not `####` alone, which is how a spreadsheet shows a number in too narrow a column.
fn is_row(line: &[u8]) -> bool {
    line.iter().any(|byte| b"*.?".contains(byte)) && line.iter().all(|byte| b" *.?#".contains(byte))
}

/// The first pair was taken for a field's header, so the fault comes in it or just after it.
fn looks_like_pairs(fault: Fault, found: &[u8]) -> bool {
    match fault {
        Fault::NotANumber => is_quoted_or_labelled(found),
        // `123456789 987654321`: both numbers are huge.
        Fault::TooManyColumns { rows, limit } => rows > limit as u64,
        Fault::NotACell { row: 1, .. } => is_pair(found),
        // `1807 7810` and nothing else: two numbers of one length, of four digits or more.
        Fault::CutOff { row: 1, rows, columns } => {
            rows >= 1000 && rows.checked_ilog10() == columns.checked_ilog10()
        }
        _ => false,
    }
}

fn is_quoted_or_labelled(line: &[u8]) -> bool {
    let is_quoted = matches!(line, [b'"' | b'\'', b'0'..=b'9', ..]);
    let has_digits = line.iter().any(u8::is_ascii_digit);
    let has_label = line.windows(6).any(|word| word.eq_ignore_ascii_case(b"secret"));
    is_quoted || (has_digits && has_label)
}

fn is_pair(line: &[u8]) -> bool {
    let items: Vec<&[u8]> = line.split(|byte| !byte.is_ascii_digit()).collect();
    let [secret, guess] = items[..] else { return false };
    !secret.is_empty() && secret.len() == guess.len() && line != b"0 0"
}

fn judge_with_cell(symbol: u8) -> Option<&'static str> {
    let has_cell = |mode: Mode| matches!(mode, Mode::Mines(format) if format.is_cell(symbol));
    JUDGES.iter().find(|judge| has_cell(judge.problem.mode())).map(|judge| judge.name)
}
