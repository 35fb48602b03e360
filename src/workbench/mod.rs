//! The contestant's tools. Each is written once, and knows a problem only through `problems`.

pub mod bundle;
pub mod check;
#[cfg(unix)]
pub mod class;
pub mod inputs;
pub mod language;
pub mod lookalike;
pub mod page;
pub mod problems;
#[cfg(unix)]
pub mod runner;
#[cfg(unix)]
pub mod test;
pub mod test_set;
pub mod text;

/// The forms that a report can take.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}
