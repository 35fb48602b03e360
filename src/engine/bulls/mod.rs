//! Bulls and cows: pairs in, one hint a line out.
//!
//! ASCII text without labels goes through `fast`, as many pairs at a time as are buffered: `index`
//! finds and checks the items, unless they repeat in a `period`, and one of three kernels, `short`, `lanes` or `long`, scores them.
//! Whatever that declines goes through `parse`, one pair at a time.

mod counters;
pub mod fast;
mod format;
mod index;
pub mod labels;
mod lanes;
mod long;
pub mod parse;
mod period;
mod score;
mod short;
mod solver;

pub use self::format::PairFormat;
pub use self::long::tally;
pub use self::parse::Fault;
pub use self::score::Tally;
pub use self::solver::Solver;
