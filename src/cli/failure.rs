//! Exit codes, and failures with their messages.

use crate::Error;
use crate::engine::mines::Fault as FieldFault;
use crate::engine::stream::Broken;
use crate::judges::{JUDGES, Rules};
use crate::library::error::Cause;
use std::io;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// What was examined is wrong.
    Wrong = 1,
    /// The job could not be done.
    Trouble = 2,
}

pub struct Failure {
    pub status: Status,
    pub message: String,
}

impl Failure {
    pub fn trouble(message: impl Into<String>) -> Failure {
        Failure { status: Status::Trouble, message: message.into() }
    }

    pub fn reading(name: &str, error: &io::Error) -> Failure {
        Failure::trouble(format!("{name}: cannot read: {error}"))
    }

    /// An error of the engine on the input `name`. Malformed input gets the status `malformed`.
    pub fn solving(name: &str, error: &Error, malformed: Status) -> Failure {
        match &error.cause {
            Cause::Io(Broken::Read(error)) => Failure::reading(name, error),
            Cause::Io(Broken::Write(error)) => Failure::writing(error),
            cause => {
                let advice = advice(cause).map_or(String::new(), |advice| format!(" ({advice})"));
                Failure { status: malformed, message: format!("{name}:{error}{advice}") }
            }
        }
    }

    pub fn writing(error: &io::Error) -> Failure {
        Failure::trouble(format!("cannot write the output: {error}"))
    }
}

/// A reader that has gone away is no failure.
pub fn written(result: io::Result<()>) -> Result<(), Failure> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::writing(&error)),
        _ => Ok(()),
    }
}

/// The command that may suit this input better.
fn advice(cause: &Cause) -> Option<String> {
    let pairs = || "this looks like secret and guess pairs: try `hintstream bulls`".to_string();
    let same_digits = |a: u64, b: u64| a >= 1000 && a.checked_ilog10() == b.checked_ilog10();
    match *cause {
        Cause::Field(FieldFault::NotACell { format, row, .. }, found) => match found.bytes() {
            line if row == 0 && is_pair(line) => Some(pairs()),
            [symbol, ..] if ![format.mine, format.safe].contains(symbol) => judge_using(*symbol)
                .map(|name| format!("`{}` is a cell with `--judge {name}`", char::from(*symbol))),
            _ => None,
        },
        Cause::Field(FieldFault::NotANumber, found) => {
            let line = found.bytes().to_ascii_lowercase();
            let is_quoted = matches!(line[..], [b'"' | b'\'', b'0'..=b'9', ..]);
            (is_quoted || line.windows(6).any(|word| word == b"secret")).then(pairs)
        }
        Cause::Field(FieldFault::CutOff { row: 0, header }, _) => {
            same_digits(header.rows, header.columns as u64).then(pairs)
        }
        Cause::Field(FieldFault::TooManyColumns { rows, limit }, _) => {
            (rows > limit as u64).then(pairs)
        }
        Cause::Field(FieldFault::TooManyRows, _) => {
            Some("for long secret and guess pairs, use `hintstream bulls`".into())
        }
        Cause::Pair(_, found) => {
            let line = found.bytes();
            let is_row = !line.is_empty()
                && line.iter().all(|&byte| byte == b' ' || judge_using(byte).is_some());
            is_row.then(|| "this looks like a Minesweeper field: try `hintstream mines`".into())
        }
        _ => None,
    }
}

fn is_pair(line: &[u8]) -> bool {
    let lengths: Vec<usize> = line.split(|byte| !byte.is_ascii_digit()).map(<[u8]>::len).collect();
    matches!(lengths[..], [secret, guess] if secret == guess && secret > 0) && line != b"0 0"
}

fn judge_using(symbol: u8) -> Option<&'static str> {
    let uses = |rules: &Rules| matches!(rules, Rules::Mines(rules) if [rules.format.mine, rules.format.safe].contains(&symbol));
    JUDGES.iter().find(|judge| uses(&judge.rules)).map(|judge| judge.name)
}
