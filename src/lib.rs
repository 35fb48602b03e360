//! Streaming solvers for Minesweeper (UVa 10189) and Bulls and Cows (LeetCode 299).
//!
//! [`count_neighbours`] solves one grid and [`score`] one pair. A [`Workspace`] solves a stream of
//! fields or of pairs, and an [`Error`] says what went wrong and where. With
//! `default-features = false` the crate depends on memchr, itoa, encoding_rs_io and fearless_simd alone.
#![deny(unsafe_code)]
// `test` runs only on Unix. Elsewhere, the facts that only it reads lie unused.
#![cfg_attr(not(unix), allow(dead_code, unused_imports))]

// Each module imports only from those above it.
#[forbid(unsafe_code)]
mod solve;

#[forbid(unsafe_code)]
mod fast;

#[forbid(unsafe_code)]
mod engine;

#[cfg(feature = "cli")]
mod text;

#[cfg(all(feature = "cli", unix))]
mod error;

#[cfg(all(feature = "cli", unix))]
mod sandbox;

#[cfg(feature = "cli")]
mod problem;

#[cfg(feature = "cli")]
mod check;

#[cfg(all(feature = "cli", unix))]
mod toolchain;

#[cfg(all(feature = "cli", unix))]
mod handin;

#[cfg(all(feature = "cli", unix))]
mod grade;

#[cfg(all(feature = "cli", unix))]
mod diagnose;

#[cfg(all(feature = "cli", unix))]
mod mark;

#[cfg(all(feature = "cli", unix))]
mod report;

#[cfg(feature = "cli")]
mod cli;

pub use engine::{Workspace, count_neighbours, score};
pub use solve::bulls::score::Hint;
pub use solve::errors::{Error, ErrorKind};

// The binary is a crate of its own; this one door spares the engine from being public.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as command_main;

// So that the README's example is run as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
