//! Tests through the real binary, and through the submissions that it prints.
#![cfg(unix)]

mod check;
mod command_line;
mod drivers;
mod fixtures;
mod generate;
mod harness;
mod layout;
mod limits;
mod released;
mod streaming;
mod stress;
mod submissions;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod validate;
