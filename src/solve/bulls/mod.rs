//! Bulls and cows: pairs in, one hint a line out. A *pair* is two *items*: secret and guess.
//!
//! `solver` lets `header` skip to the data. `parse` reads pairs in one [`layout`], or has `csv` read
//! the `cells` of a table with other columns. Either one fills the [`items`], which get their
//! [`score`]. A hint is the same whichever item comes first, so `parse` calls the first the secret.

pub mod cells;
mod csv;
mod format;
mod header;
pub mod items;
pub mod layout;
pub mod parse;
pub mod score;
mod solver;

pub use format::PairFormat;
pub use solver::{Step, solve};
