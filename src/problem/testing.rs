//! What only `test` and `stress` need of a problem and of a judge. They run only on Unix.

use super::{BuildRules, Case, Driver, Language, Rung, Values};
use std::time::Duration;

/// Each problem's is in its `testing/mod.rs`.
pub trait Testing: Sync {
    /// The `main` that the judge supplies, if a solution is a function.
    fn driver(&self, language: Language) -> Option<Driver>;
    /// The cases of an input that follows the statement.
    fn read_cases(&self, text: &[u8]) -> Vec<Case>;
    /// The cases of an input in any form that the solver reads, if the judge hands them to a function.
    fn arguments(&self, _text: &[u8]) -> Option<Vec<Case>> {
        None
    }
    /// All that reads as values in `output`.
    fn values(&self, output: &[u8]) -> Values;
    /// How many values a row of hints, or the hint for a pair, is.
    fn values_in_a_line(&self) -> usize;
    /// Of an output that has more values than expected, those that are meant as the answer.
    fn answer_among(&self, output: &[u8], expected: &Values) -> Option<Values>;
    /// How many lines of `output` could be hints in an answer like `expected`.
    fn count_hints(&self, output: &[u8], expected: &Values) -> usize;
    /// Whether `line` is written just as the answer's hints are.
    fn is_in_form(&self, line: &[u8]) -> bool;
    /// The symbol that shrinking puts in place of others.
    fn plain_symbol(&self) -> u8;
    /// Smaller cases that cutting whole lines and columns does not reach.
    fn other_cuts(&self, _case: &Case) -> Vec<Case> {
        Vec::new()
    }
    /// A small case with none of the rungs' features.
    fn easy_case(&self) -> Case;
    fn rungs(&self) -> Vec<Rung>;
}

/// How a judge runs solutions. Each problem's are in its `testing/running.rs`.
pub struct RunRules {
    pub sample: &'static str,
    /// A program may use files in place of the standard streams.
    pub takes_files: bool,
    /// In CPU time.
    pub time_limit: Duration,
    /// In megabytes, where the judge publishes one.
    pub memory_limit: Option<u64>,
    /// What it adds to both limits for a language that is not compiled to machine code.
    pub bonus: Option<Bonus>,
    /// The languages that we can test and it does not take.
    pub lacks: &'static [Language],
    pub build: BuildRules,
}

#[derive(Clone, Copy, Default)]
pub struct Bonus {
    pub time: Duration,
    /// In megabytes.
    pub memory: u64,
}
