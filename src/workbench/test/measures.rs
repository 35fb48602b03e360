//! What is counted over a solution's runs.

use super::options::TimeLimit;
use crate::workbench::runner::run::Run;
use std::time::Duration;

/// The most time and memory that one run took.
#[derive(Clone, Copy, Default)]
pub struct Peaks {
    pub time: Duration,
    pub memory: u64,
    /// Whether any run read its standard input.
    pub has_read_input: bool,
}

impl Peaks {
    pub fn add(&mut self, run: &Run, limit: TimeLimit) {
        let time = if matches!(limit, TimeLimit::Cpu(_)) { run.cpu } else { run.wall };
        self.time = self.time.max(time);
        self.memory = self.memory.max(run.memory);
        self.has_read_input |= run.has_read_input();
    }

    pub fn mebibytes(self) -> f64 {
        self.memory as f64 / f64::from(1 << 20)
    }
}

/// The inputs that a search tried.
#[derive(Clone, Copy, Default)]
pub enum Coverage {
    All {
        inputs: u64,
    },
    #[default]
    Part,
    /// It ran out of time on the smallest, and the rest would only take longer.
    OnlyTheSmallest,
}
