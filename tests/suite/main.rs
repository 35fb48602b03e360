//! Tests through the real binary, and through the submissions that it prints.
#![cfg(unix)]

mod commands;
mod docs;
mod harness;
mod layout;
mod marking;
mod sandbox;
mod solving;
mod submissions;
#[path = "../support/mod.rs"]
mod support;
