//! Bulls and cows: pairs in, one hint a line out.
//!
//! Clean lines go through `fast`, as many at a time as are buffered. Whatever that declines goes
//! through `parse`, one pair at a time.

mod fast;
mod format;
mod kernel;
mod parse;
mod score;
mod solver;

pub use self::format::PairFormat;
pub use self::kernel::tally;
pub use self::parse::Fault;
pub use self::score::Tally;
pub use self::solver::{Solver, solve};
