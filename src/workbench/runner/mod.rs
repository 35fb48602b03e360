//! Builds and runs a solution as a judge would. It knows nothing of the problems.
//!
//! 1. `files` reads a solution's file or folder. A `Source` is one entry file, in which a program
//!    starts, with the files that it may need.
//! 2. `build` turns a `Source` into a `Program`, by a judge's `rules` and with that language's file
//!    in `languages`. `probe` and `machine` tell the machine's faults from the solution's.
//! 3. `Program::run` gives a `Run`. Each run of a program, or of a compiler, has a `supervisor`
//!    process of its own, which `launch` starts. The supervisor holds it to its `caps`, under a
//!    `seal` that lets it read little besides its language's `installation`.
//! 4. `diagnosis` finds the error and its `SourceLine` in what a crash printed.

// The judge table needs this on every system.
pub mod rules;

#[cfg(unix)]
pub mod build;
#[cfg(unix)]
pub mod built;
#[cfg(unix)]
pub mod caps;
#[cfg(unix)]
pub mod compilation;
#[cfg(unix)]
pub mod diagnosis;
#[cfg(unix)]
pub mod files;
#[cfg(unix)]
mod installation;
#[cfg(unix)]
pub mod languages;
#[cfg(unix)]
pub mod launch;
#[cfg(unix)]
pub mod machine;
#[cfg(unix)]
#[allow(unsafe_code)]
mod os;
#[cfg(unix)]
pub mod place;
#[cfg(unix)]
pub mod probe;
#[cfg(unix)]
pub mod program;
#[cfg(unix)]
pub mod run;
#[cfg(unix)]
mod scratch;
#[cfg(unix)]
pub mod seal;
#[cfg(unix)]
pub mod source;
#[cfg(unix)]
pub mod supervisor;
#[cfg(unix)]
mod tokens;
#[cfg(unix)]
pub mod wiring;

pub use rules::Language;
