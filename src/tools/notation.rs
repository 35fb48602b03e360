//! The forms that a report can take.

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Notation {
    Text,
    Json,
    Csv,
}
