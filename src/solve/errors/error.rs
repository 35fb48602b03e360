//! The public error.

use super::excerpt::Excerpt;
use super::fault::{ErrorKind, Fault};
use super::{notes, wording};
use std::{fmt, io};

/// What stopped a job, and where in the input.
///
/// Malformed input displays as `LINE:COLUMN: what was found; what was expected`. For a failed read
/// or write, [`source`](std::error::Error::source) is the [`io::Error`].
pub struct Error {
    pub(crate) place: Place,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

pub enum Reason {
    Read(io::Error),
    Write(io::Error),
    Malformed { fault: Fault, found: Excerpt, note: Option<&'static str> },
}

impl Error {
    /// For a fault that is worded without a quotation.
    pub(crate) fn at(place: Place, fault: Fault) -> Error {
        Error::quoting(place, fault, Excerpt::default())
    }

    pub(crate) fn quoting(place: Place, fault: Fault, found: Excerpt) -> Error {
        Error { place, reason: Reason::Malformed { fault, found, note: None } }
    }

    /// Adds a likely cause that the parser knows of.
    pub(crate) fn with_note(mut self, text: &'static str) -> Error {
        if let Reason::Malformed { note, .. } = &mut self.reason {
            *note = Some(text);
        }
        self
    }

    /// The kind of error.
    pub fn kind(&self) -> ErrorKind {
        match self.reason {
            Reason::Read(_) => ErrorKind::Read,
            Reason::Write(_) => ErrorKind::Write,
            Reason::Malformed { fault, .. } => fault.kind(),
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
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Place { line, column } = self.place;
        match self.reason {
            Reason::Read(_) => out.write_str("cannot read the input"),
            Reason::Write(_) => out.write_str("cannot write the output"),
            Reason::Malformed { fault, found, note } => {
                write!(out, "{line}:{column}: ")?;
                wording::write(out, fault, &found, column == 1)?;
                let note = notes::on(fault, found.bytes(), column == 1, note);
                note.map_or(Ok(()), |note| write!(out, " ({note})"))
            }
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = out.debug_struct("Error");
        fields.field("kind", &self.kind()).field("line", &self.line());
        fields.field("column", &self.column()).field("message", &format_args!("\"{self}\""));
        if let Some(source) = std::error::Error::source(self) {
            fields.field("source", &source);
        }
        fields.finish()
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.reason {
            Reason::Read(error) | Reason::Write(error) => Some(error),
            Reason::Malformed { .. } => None,
        }
    }
}

/// A failed read or write becomes the error that the system gave. Malformed input becomes
/// [`InvalidData`](io::ErrorKind::InvalidData), with this error inside.
impl From<Error> for io::Error {
    fn from(error: Error) -> io::Error {
        match error.reason {
            Reason::Read(error) | Reason::Write(error) => error,
            Reason::Malformed { .. } => io::Error::new(io::ErrorKind::InvalidData, error),
        }
    }
}
