//! Other systems have no sandbox.

use super::Strength;
use crate::sandbox::Readable;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::Path;
use std::process::{Child, Command};

pub fn strongest() -> io::Result<Strength> {
    Ok(Strength::None)
}

pub fn spawn(
    _command: &mut Command,
    _scratch: &Path,
    _readable: Readable,
    _strength: Strength,
) -> io::Result<(Child, Option<Gate>)> {
    Err(io::ErrorKind::Unsupported.into())
}

pub enum Gate {}

impl Gate {
    pub fn serve(&self, _scratch: &Path, _may_start: impl FnOnce() -> bool) {
        match *self {}
    }
}

impl AsFd for Gate {
    fn as_fd(&self) -> BorrowedFd<'_> {
        match *self {}
    }
}
