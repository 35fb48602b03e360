//! Tests that need to choose the shortcuts, or to reach inside the solver.

mod allocation;
mod boundaries;
mod bulls;
mod counters;
pub mod differential;
mod fast_paths;
#[cfg(feature = "cli")]
mod fixtures;
mod mines;
mod spellings;
#[path = "../../../tests/support/mod.rs"]
pub mod support;
mod tables;
mod vectors;
