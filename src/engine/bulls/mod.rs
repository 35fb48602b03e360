//! Bulls and cows: pairs in, one hint a line out. A *pair* is two *items*: secret and guess.
//!
//! [`solver`] has [`parse`] read each pair and [`score`] tally it; that alone solves any input. The
//! rules that keep a table from pairing the wrong items are in [`table`].
//!
//! [`fast`] takes as many pairs as are buffered. It finds them with [`index`] if they are plain
//! lines, by the [`frame`] of a pair that the parser took, or by their [`period`] if their length
//! repeats too. One of the [`kernels`] scores them.

pub mod fast;
mod fault;
mod format;
pub mod frame;
pub mod header;
mod index;
mod items;
mod kernels;
pub mod labels;
mod parse;
mod period;
mod score;
mod solver;
pub mod table;

pub use fault::Fault;
pub use format::PairFormat;
pub use kernels::long::tally;
pub use score::Tally;
pub use solver::Solver;
