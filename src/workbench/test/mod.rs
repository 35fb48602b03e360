//! `test` and `stress`: the verdict on a solution, a small input on which it fails, and the cause.
//!
//! `programs` lists what was handed in, less what has another `role`. `examine` takes each of a
//! program's `forms` through the stages: its `wiring`, the `search` for a failure of that `solution`,
//! `explain` it or only `shrink` it, and gather the `outcome`, which `report` puts in words. `rerun`
//! has the rules on short limits and second runs for them all.

mod compile_error;
pub mod examine;
mod explain;
pub mod finding;
mod forms;
pub mod given;
pub mod input;
pub mod measures;
mod missing;
mod objections;
pub mod options;
pub mod outcome;
pub mod parallel;
pub mod programs;
mod refused;
pub mod report;
mod rerun;
mod role;
mod search;
mod shrink;
pub mod solution;
pub mod stress_set;
pub mod verdict;
mod wiring;
