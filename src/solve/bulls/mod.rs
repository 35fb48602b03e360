//! Bulls and cows: pairs in, one hint a line out. A *pair* is two *items*: secret and guess.
//!
//! `solver` lets `header` choose between two parsers: `parse` reads pairs in one [`layout`], and
//! `csv` reads a table that has other columns too. Either one fills the [`items`], which get
//! their [`score`]. A hint is the same whichever item comes first, so `parse` simply calls the first
//! one the secret.

mod cells;
mod csv;
mod format;
mod header;
pub mod items;
pub mod layout;
mod parse;
pub mod score;
mod solver;

pub use format::PairFormat;
pub use solver::{Step, pair, solve};
