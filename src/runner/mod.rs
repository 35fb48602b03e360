//! Building and running someone's program. It knows nothing of the problems.

mod language;
#[cfg(unix)]
pub mod process;
#[cfg(unix)]
mod reaper;

pub use language::Language;
