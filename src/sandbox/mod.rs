//! Builds and runs a solution as a judge would. It knows nothing of the problems.
//!
//! 1. `files` reads a solution's file, folder or zip. A `Source` is one entry file, in which a program
//!    starts, with the files that it may need.
//! 2. `build` turns a `Source` into a `Program`, by a judge's `rules` and with that language's file
//!    in `languages`. `probe` and `machine` tell the machine's `trouble` from the solution's faults.
//! 3. `Program::run` gives a `Run`. Each run of a program, or of a compiler, has a `supervisor`
//!    process of its own, which `launch` starts. The supervisor holds it to its `caps`, under a
//!    `seal` that lets it read little besides its language's `installation`.
//! 4. `crash` finds the error in what a run printed. Like every message at a line, that is a `Diagnostic`.

pub mod confine;
pub mod error;
pub mod launcher;
#[allow(unsafe_code)]
mod os;
pub mod readable;
pub mod run;
pub mod scratch;
pub mod supervisor;
