//! The whole stream processor, in scalar Rust. It imports nothing else in the crate, and allocates
//! nothing once its buffers exist.
//!
//! ```text
//!                              mines: parse a row -> three-row window
//!                             /                                      \
//! input -> reader -> lexer ---                                        ---> writer -> output
//!                             \                                      /
//!                              bulls: parse a pair -> score
//! ```
//!
//! A whole program is one call:
//!
//! ```text
//! buffers.run(&mut decoded(input, ..), output, |stream| mines::solve(stream, format, shortcuts))
//! ```
//!
//! 1. [`stream`] joins a [`reader`] to a [`writer`], and runs one job on them.
//! 2. The job is [`mines::solve`] or its sibling, [`bulls::solve`].
//! 3. Both read through [`text`], which decodes the input and knows the ways in which people spell
//!    it. They stop at the first of the [`errors`].
//!
//! `src/fast` does the same work in bulk, through `FieldShortcuts`, `ItemShortcuts` and `after_pair`.
//! Each of those may do nothing, so you can pass over every call of one.

pub mod bulls;
pub mod errors;
pub mod limits;
pub mod mines;
pub mod reader;
pub mod stream;
pub mod text;
pub mod writer;
