//! All that the tools know about each problem. `problem.rs` lists it, and `mines` and `bulls` fill
//! it in. The other files hold what the two have in common.

pub mod advice;
mod bulls;
pub mod bundle;
pub mod case;
#[cfg(unix)]
pub mod cause;
pub mod difference;
pub mod generator;
pub mod inputs;
pub mod judge;
#[cfg(unix)]
pub mod ladder;
pub mod language;
mod mines;
pub mod parts;
pub mod random;
#[cfg(unix)]
pub mod reply;
#[cfg(unix)]
pub mod rules;
pub mod strict;
pub mod submission;
pub mod test_set;
#[cfg(unix)]
pub mod testing;

use judge::Judge;

/// Every judge. The first is the default, and the first of each problem is that problem's.
pub fn judges() -> impl Iterator<Item = &'static Judge> {
    mines::judges::JUDGES.iter().chain(bulls::judges::JUDGES)
}

pub fn default_judge() -> &'static Judge {
    &mines::judges::JUDGES[0]
}
