//! `test` and `stress`: the verdict on a solution, a small input on which it fails, and the cause.
//!
//! `programs` lists what was handed in, less what has another `role`. `examine` takes each of a
//! program's `forms` through three stages: `build`, `grade` and `diagnose`. Their values make up an
//! `outcome`, which `report` puts in words.

mod build;
mod diagnose;
mod examine;
mod forms;
pub mod given;
mod grade;
pub mod input;
mod judged;
mod missing;
pub mod options;
pub mod outcome;
pub mod parallel;
pub mod programs;
mod refused;
pub mod report;
mod role;
mod solution;
mod wiring;
