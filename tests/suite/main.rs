//! Tests through the real binary, and through the submissions that it prints.
#![cfg(unix)]

mod causes;
mod check;
mod claims;
mod class;
mod command_line;
mod compile_errors;
mod compilers;
mod course;
mod docs;
mod downloads;
mod feedback;
mod fixtures;
mod folders;
mod generate;
mod harness;
mod judges;
mod ladder;
mod languages;
mod large_files;
mod layout;
mod library;
mod limits;
mod lines;
mod machine;
mod marks;
mod parts;
mod plain;
mod programs;
mod redirection;
mod refusals;
mod released;
mod sandbox;
mod solutions;
mod statements;
mod streaming;
mod stress;
mod submissions;
mod supplied;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod together;
mod validate;
mod verdicts;
mod zips;
