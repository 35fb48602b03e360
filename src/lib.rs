//! Streaming solvers for Minesweeper (UVa 10189) and Bulls and Cows (LeetCode 299).
//!
//! A [`Workspace`] solves a stream of fields or of pairs, [`score`] scores one pair, and an
//! [`Error`] says what went wrong and where. With `default-features = false` the crate depends
//! on memchr, itoa and encoding_rs_io alone.
#![deny(unsafe_code)]
// Parts of the crate serve only the command, and parts of the command only Unix.
#![cfg_attr(not(all(feature = "cli", unix)), allow(dead_code))]

// The stream processor. Each module here imports only from those above it.
mod engine;

mod api;

#[cfg(feature = "cli")]
mod pipeline;

#[cfg(feature = "cli")]
mod workbench;

#[cfg(feature = "cli")]
mod cli;

pub use api::{Error, ErrorKind, Hint, Workspace, score};

// The binary is a crate of its own; this one door spares the engine from being public.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as command_main;

// So that the README's example is run as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
