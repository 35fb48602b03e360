//! Builds and runs a solution as a judge would. It knows nothing of the problems.
//!
//! 1. `files` reads a solution's file, folder or zip. A `Source` is one entry file, in which a program
//!    starts, with the files that it may need.
//! 2. `build` turns a `Source` into a `Program`, by a judge's `rules` and with that language's file
//!    in `languages`. `probe` and `machine` tell the machine's `error` from the solution's faults.
//! 3. `Program::run` gives a `Run`. Each run of a program, or of a compiler, has a `supervisor`
//!    process of its own, which `launch` starts. The supervisor holds it to its `caps`, under a
//!    `sandbox` that lets it read little besides its language's `installation`.
//! 4. `crash` finds the error in what a run printed. Like every message at a line, that is a `Diagnostic`.

pub mod confine;
mod launcher;
mod machine;
#[allow(unsafe_code)]
mod os;
mod run;
mod scratch;
pub mod supervisor;

pub use confine::{Readable, Strength};
pub use launcher::{Guard, Interruption, Launcher};
pub use machine::{runs_with_room, size_in_proc, undisturbed};
pub use run::{Cap, Caps, Ending, Limits, Run, StackSignal, TOOL_TIME};
pub use scratch::{Home, SavedFile, Scratch, unlock};
