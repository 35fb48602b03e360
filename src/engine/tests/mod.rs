//! Tests that need to choose the kernel, or to reach inside the engine.

mod boundaries;
mod bulls;
mod counters;
mod differential;
mod mines;
#[cfg(feature = "cli")]
mod splits;
#[path = "../../../tests/support/mod.rs"]
pub mod support;
