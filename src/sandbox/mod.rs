//! Runs one command within limits. It knows nothing of languages or problems.
//!
//! `Launcher::run` is the way in, and gives a `Run`. Each run has a `scratch` folder and a `supervisor`
//! process of its own, which holds it to its limits and its caps, and can `confine` it. `machine`
//! tells this machine's faults from the command's.

pub mod confine;
mod launcher;
mod machine;
#[allow(unsafe_code)]
mod os;
mod run;
mod scratch;
pub mod supervisor;

pub use confine::{Readable, Strength};
#[cfg(target_os = "linux")]
pub use launcher::Interruption;
pub use launcher::{Guard, Launcher};
pub use machine::{runs_with_room, size_in_proc, undisturbed};
pub use run::{Cap, Caps, Ending, Limits, Run, StackSignal, TOOL_TIME};
pub use scratch::{Home, SavedFile, Scratch, unlock};
