//! Minesweeper: fields in, hint grids out.
//!
//! Clean text goes through `fast`, as many fields or rows at a time as are buffered, and so does
//! padded text once `squeeze` has made a clean copy of it. Whatever that
//! declines goes through `parse` and `window`, one header or row at a time.

mod fast;
mod format;
mod kernel;
pub mod label;
mod parse;
mod prefix;
mod solver;
mod squeeze;
mod window;

pub use self::format::FieldFormat;
pub use self::parse::Fault;
pub use self::solver::solve;
