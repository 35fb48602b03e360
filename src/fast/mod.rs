//! Shortcuts for `src/solve`, which may only make it quicker. Each takes the buffered text that it
//! can prove right and leaves the rest unread, so every fault is still found by the plain code.

pub mod bulls;
pub mod lines;
pub mod mines;
pub mod simd;
#[cfg(feature = "cli")]
pub mod threads;
