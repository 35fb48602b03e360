//! Solving, through the command and the library.

pub mod fixtures;
mod large_files;
mod library;
mod limits;
mod redirection;
mod released;
mod streaming;
