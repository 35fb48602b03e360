//! `test` and `stress`: the verdict on a solution, a small input on which it fails, and the cause.
//!
//! `programs` lists what was handed in, less what has another `role`. `examine` takes each of a
//! program's `forms` through three stages: `build`, `grade` and `diagnose`. Their values make up an
//! `outcome`, which `report` puts in words.

mod build;
mod examine;
mod forms;
pub mod outcome;
pub mod programs;
mod role;
