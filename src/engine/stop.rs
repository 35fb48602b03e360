//! Why solving stops early, and where.

use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

/// `F` is the mode's own kind of fault.
#[derive(Debug)]
pub enum Stop<F> {
    Io(Broken),
    Malformed(Place, F),
}

#[derive(Debug)]
pub enum Broken {
    Read(io::Error),
    Write(io::Error),
}

impl<F> From<Broken> for Stop<F> {
    fn from(broken: Broken) -> Stop<F> {
        Stop::Io(broken)
    }
}

/// Makes `call` again whenever a signal interrupts it.
pub fn uninterrupted<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match call() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
