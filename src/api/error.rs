//! The public error.

use super::excerpt::Excerpt;
use super::wording;
use crate::engine::limits::WIDEST;
use crate::engine::stop::{Broken, Place};
use crate::engine::{bulls, mines};
use std::fmt;

/// What stopped a job, and where in the input.
///
/// Malformed input displays as `LINE:COLUMN: what was found; what was expected`. For a failed read
/// or write, [`source`](std::error::Error::source) is the [`std::io::Error`].
///
/// ```
/// use hintstream::{ErrorKind, Workspace};
///
/// let input = "2 2\n*.\n.x\n".as_bytes();
/// let error = Workspace::new().solve_fields(input, std::io::sink()).unwrap_err();
/// assert_eq!((error.kind(), error.line(), error.column()), (ErrorKind::Character, 3, 2));
/// ```
#[derive(Debug)]
pub struct Error {
    pub(crate) place: Place,
    pub(crate) reason: Reason,
    pub(crate) note: Option<&'static str>,
}

/// A fault in the input comes with the text that was found there.
#[derive(Debug)]
pub enum Reason {
    Io(Broken),
    Field(mines::Fault, Excerpt),
    Pair(bulls::Fault, Excerpt),
}

/// The kinds of [`Error`]. All but `Read` and `Write` are malformed input.
///
/// ```
/// let error = hintstream::score("123", "12").unwrap_err();
/// assert_eq!(error.kind(), hintstream::ErrorKind::Length);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read.
    Read,
    /// The output could not be written.
    Write,
    /// A field's header is not two positive numbers.
    Header,
    /// A header or an item is beyond the limits.
    TooLarge,
    /// A character is not a cell, or not a digit.
    Character,
    /// A row differs in length from its header, or a guess from its secret.
    Length,
    /// A field lacks rows, or a pair lacks its secret or its guess.
    Incomplete,
    /// Something follows what was already complete.
    Surplus,
}

impl Error {
    /// The kind of error.
    pub fn kind(&self) -> ErrorKind {
        use {bulls::Fault as Pair, mines::Fault as Field};
        match self.reason {
            Reason::Io(Broken::Read(_)) => ErrorKind::Read,
            Reason::Io(Broken::Write(_)) => ErrorKind::Write,
            Reason::Field(fault, _) => match fault {
                Field::NotANumber | Field::OneNumber | Field::ZeroSide { .. } => ErrorKind::Header,
                Field::TooManyRows | Field::TooManyColumns { .. } => ErrorKind::TooLarge,
                Field::NotACell { .. } => ErrorKind::Character,
                Field::ShortRow { .. } | Field::LongRow { .. } => ErrorKind::Length,
                Field::CutOff { .. } => ErrorKind::Incomplete,
                Field::AfterTheField => ErrorKind::Surplus,
            },
            // `AfterGuess` is text that is no item. `ThirdColumn` is a row whose guess is missing.
            Reason::Pair(fault, _) => match fault {
                Pair::NotADigit | Pair::AfterGuess | Pair::UnclosedQuote { .. } => {
                    ErrorKind::Character
                }
                Pair::TooLong { .. } => ErrorKind::TooLarge,
                Pair::Lengths { .. } => ErrorKind::Length,
                Pair::NoGuess { .. }
                | Pair::EmptyCell
                | Pair::EmptyCellAbove
                | Pair::ThirdColumn
                | Pair::UnusedLabel
                | Pair::SameLabel
                | Pair::List => ErrorKind::Incomplete,
                Pair::ThirdItem { .. } | Pair::Across => ErrorKind::Surplus,
            },
        }
    }

    /// Whether the input passes a limit that a cap on memory has lowered.
    pub(crate) fn is_for_lack_of_memory(&self) -> bool {
        match self.reason {
            Reason::Field(mines::Fault::TooManyColumns { limit, .. }, _) => limit < WIDEST,
            Reason::Pair(bulls::Fault::TooLong { limit }, _) => limit < WIDEST,
            _ => false,
        }
    }

    /// The line of the fault, from 1. After a failed read or write: the line that was reached.
    pub fn line(&self) -> u64 {
        self.place.line
    }

    /// The column of the fault, from 1, in characters and without any byte order mark.
    pub fn column(&self) -> u64 {
        self.place.column
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Place { line, column } = self.place;
        match &self.reason {
            Reason::Io(Broken::Read(_)) => formatter.write_str("cannot read the input")?,
            Reason::Io(Broken::Write(_)) => formatter.write_str("cannot write the output")?,
            Reason::Field(fault, found) => {
                write!(formatter, "{line}:{column}: ")?;
                wording::field(formatter, *fault, found, column == 1)?;
            }
            Reason::Pair(fault, found) => {
                write!(formatter, "{line}:{column}: ")?;
                wording::pair(formatter, *fault, found)?;
            }
        }
        if let Some(note) = self.note {
            write!(formatter, " ({note})")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.reason {
            Reason::Io(Broken::Read(error) | Broken::Write(error)) => Some(error),
            _ => None,
        }
    }
}
