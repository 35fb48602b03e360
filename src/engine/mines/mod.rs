//! Minesweeper: fields in, hint grids out.
//!
//! [`solver`] reads each row with [`parse`] and slides the [`window`] over it; that alone solves
//! any input. [`fast`] does the same for as many *clean* fields or rows as are buffered, with the
//! window as a vector [`kernel`]. Clean text is ASCII with a row to a line and no gaps or blank
//! lines; where there are some, [`squeeze`] makes a clean copy.

mod fast;
mod format;
mod grid;
mod kernel;
pub mod label;
mod parse;
mod solver;
pub mod squeeze;
mod window;

pub use format::FieldFormat;
pub use parse::Fault;
pub use solver::solve;
