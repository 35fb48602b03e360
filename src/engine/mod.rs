//! The solver. Once its [`buffers`] exist it allocates nothing, and it imports nothing from the
//! rest of the crate.
//!
//! ```text
//!                     parser -> three-row window
//!                    /                          \
//! input -> reader ---                            ---> writer -> output
//!                    \                          /
//!                     fast path: the same window, on vectors
//! ```
//!
//! - [`reader`] holds the bytes of one read, and knows their line and column.
//! - [`mines`] slides a three-row prefix window down each field to count neighbours. Its sibling,
//!   [`bulls`], scores pairs.
//! - [`writer`] is the one output buffer.
//!
//! Each mode has a parser, which reads any spelling through the [`lexer`] and finds every fault,
//! and a fast path, which solves regular text in bulk on [`simd`] vectors.

pub mod buffers;
pub mod bulls;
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
