//! Streaming solvers for Minesweeper (UVa 10189) and Bulls and Cows (LeetCode 299).
//!
//! A [`Workspace`] solves a stream of fields or of pairs, [`score`] scores one pair, and an
//! [`Error`] says what went wrong and where. With `default-features = false` the crate depends
//! on memchr and itoa alone.
#![deny(unsafe_code)]
// Parts of the engine serve only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[clippy::msrv = "1.63"]
mod engine;
mod library;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod judges;
#[cfg(feature = "cli")]
mod submit;
#[cfg(feature = "cli")]
mod workbench;

pub use library::{Error, ErrorKind, Hint, Workspace, score};

// The binary is a crate of its own; this one door spares the engine from being public.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as command_main;
