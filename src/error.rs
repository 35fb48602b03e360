//! Why a build or a run has no result. None of these is a verdict on the solution. In the
//! words, any advice is on a second line, since it may be for a teacher.

use std::fmt;
use std::io::{self, ErrorKind};

pub type Result<T, E = Error> = std::result::Result<T, E>;

pub enum Error {
    /// A signal, such as Ctrl-C, has asked us to end.
    Signal,
    FullDisk,
    Busy,
    /// What was handed in holds no program that we could build. The words say why.
    NoSolution(String),
    /// It lacks a tool, a library, a `main`, or one clear file to link. The words say which.
    Lacks(String),
    /// Even a right program fails when it is built in this way. The words say how.
    Broken(String),
    Io(io::Error),
}

impl Error {
    /// Whether it holds only for one way to build a solution, so that another is worth a try.
    pub fn is_of_this_build(&self) -> bool {
        matches!(self, Error::Lacks(_) | Error::Broken(_))
    }

    pub fn on_one_line(&self) -> String {
        self.to_string().replace('\n', "; ")
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        if is_for_lack_of_room(&error) { Error::FullDisk } else { Error::Io(error) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Signal => write!(out, "it was interrupted"),
            Error::FullDisk => write!(
                out,
                "the disk for temporary files is full\nmake room, or name another in TMPDIR"
            ),
            Error::Busy => {
                write!(out, "this machine is too busy: the run got almost no CPU time")
            }
            Error::NoSolution(words) | Error::Lacks(words) | Error::Broken(words) => {
                write!(out, "{words}")
            }
            Error::Io(error) => write!(out, "{error}"),
        }
    }
}

pub fn is_for_lack_of_room(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}
