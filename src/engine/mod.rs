//! The solver, and all that a Rust submission is made of.
//!
//! These files are bundled whole, so they build on rustc 1.63 under every edition, and import
//! nothing from the rest of the crate.

pub mod buffers;
pub mod bulls;
pub mod deps;
pub mod lexer;
pub mod limits;
pub mod mines;
pub mod reader;
#[allow(unsafe_code)]
pub mod simd;
pub mod spelling;
pub mod stop;
pub mod writer;

#[cfg(test)]
pub mod tests;
