//! Minesweeper: fields in, hint grids out. `solver` has [`parse`] read each row into the
//! [`window`], which counts the neighbours of the row above it.

pub mod format;
pub mod parse;
pub mod shortcuts;
mod solver;
pub mod window;

pub use format::FieldFormat;
pub use solver::solve;
