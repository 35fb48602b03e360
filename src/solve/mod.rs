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
//! 1. [`stream`] joins a [`reader`] to a [`writer`], and runs one job on them.
//! 2. The job is [`mines::solve`] or its sibling, [`bulls::solve`].
//! 3. Both read through [`text`], which knows the ways in which people spell an input, and stop at
//!    the first of the [`errors`].
//!
//! Each job takes `Shortcuts`, through which `src/fast` does the same work in bulk. A shortcut may
//! always do nothing, so a reader can skip every call of one.

pub mod bulls;
pub mod errors;
pub mod limits;
pub mod mines;
pub mod reader;
pub mod stream;
pub mod text;
pub mod writer;
