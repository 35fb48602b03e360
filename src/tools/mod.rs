//! The contestant's tools. Each is written once, and names no problem.

pub mod bundle;
pub mod check;
pub mod generate;
pub mod inputs;
pub mod notation;
#[cfg(unix)]
pub mod test;
pub mod test_set;
pub mod verdict;
