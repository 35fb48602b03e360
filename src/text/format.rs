//! The contestant's tools. Each is written once, and knows a problem only through `problems`.

/// The forms that a report can take.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}
