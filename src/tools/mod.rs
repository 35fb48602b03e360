//! The contestant's tools. Each is written once, and names no problem.

pub mod bundle;
pub mod check;
pub mod generate;
#[cfg(unix)]
pub mod test;
pub mod verdict;
