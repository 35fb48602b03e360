//! All that the tools know about each problem. `problem.rs` lists it, and `mines` and `bulls` fill
//! it in. The other files hold what the two have in common.

pub mod advice;
mod bulls;
pub mod case;
pub mod cause;
pub mod difference;
pub mod generator;
pub mod judge;
pub mod ladder;
mod mines;
pub mod problem;
pub mod random;
pub mod strict;
pub mod submission;

use judge::Judge;

/// Every judge. The first is the default, and the first of each problem is that problem's.
pub fn judges() -> impl Iterator<Item = &'static Judge> {
    mines::judges::JUDGES.iter().chain(bulls::judges::JUDGES)
}

pub fn default_judge() -> &'static Judge {
    &mines::judges::JUDGES[0]
}

/// Whether MODE alone selects this judge.
pub fn is_default_of_its_mode(judge: &Judge) -> bool {
    let default = judges().find(|other| other.problem.name == judge.problem.name);
    default.is_some_and(|default| default.name == judge.name)
}
