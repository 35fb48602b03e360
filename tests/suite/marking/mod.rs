//! `test`: verdicts, causes, marks and reports.

mod cases;
mod class;
mod compile_errors;
mod downloads;
mod files;
mod folders;
mod languages;
mod lines;
mod machine;
mod marks;
pub mod mistakes;
mod programs;
mod refusals;
mod snapshots;
mod statements;
mod supplied;
mod verdicts;
mod zips;
