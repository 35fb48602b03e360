//! What is the same for every solution under test.

use super::TestInput;
use crate::problem::{Driver, Judge};
use crate::sandbox::Launcher;
use crate::toolchain::{Checks, Source, SourceFile, Target};
use std::fmt;
use std::time::Duration;

pub type TestInputs = Box<dyn Iterator<Item = TestInput> + Send>;

#[derive(Clone, Copy)]
pub enum TimeLimit {
    Cpu(Duration),
    Wall(Duration),
}

impl TimeLimit {
    pub fn duration(self) -> Duration {
        let (TimeLimit::Cpu(duration) | TimeLimit::Wall(duration)) = self;
        duration
    }

    pub fn plus(self, more: Duration) -> TimeLimit {
        match self {
            TimeLimit::Cpu(duration) => TimeLimit::Cpu(duration.saturating_add(more)),
            TimeLimit::Wall(duration) => TimeLimit::Wall(duration.saturating_add(more)),
        }
    }

    pub fn tenth(self) -> TimeLimit {
        TimeLimit::Cpu(self.duration() / 10)
    }
}

impl Default for TimeLimit {
    fn default() -> TimeLimit {
        TimeLimit::Cpu(Duration::ZERO)
    }
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let clock = if matches!(self, TimeLimit::Cpu(_)) { " of CPU time" } else { "" };
        write!(out, "{} s{clock}", self.duration().as_secs_f64())
    }
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub judge: &'static Judge,
    /// The user named the judge, so the verdict is `compile error` where its compiler would refuse.
    pub has_named_judge: bool,
    /// Only the programs that these match are marked, if a folder has any.
    pub entries: &'a [String],
    pub launcher: &'a Launcher,
    /// Makes the inputs anew on each call, so that they need not all be in memory.
    pub inputs: &'a (dyn Fn() -> TestInputs + Sync),
    pub input_count: u64,
    /// The judge's or the user's, before anything is added for a language.
    pub limit: TimeLimit,
    /// The user set the limit, so nothing is added to it.
    pub has_users_limit: bool,
    /// `None` if the counts are wanted. Otherwise grading stops at a timeout, or after this many inputs
    /// once one has failed in more than layout.
    pub stop_after: Option<u64>,
    /// Look for causes and warnings too.
    pub explains: bool,
    pub threads: usize,
    /// Is told what is going on.
    pub progress: &'a (dyn Fn(&'static str) + Sync),
}

impl<'a> Options<'a> {
    /// `source` as the judge would build it.
    pub fn target(self, source: &'a Source) -> Target<'a> {
        let driver = self.driver(&source.entry);
        Target { source, judge: self.judge, driver, checks: Checks::None, launcher: self.launcher }
    }

    /// The judge's `main`, if it has one and the file's code names the function that it calls.
    pub fn driver(&self, file: &SourceFile) -> Option<Driver> {
        let driver = self.judge.problem.driver(file.language)?;
        file.has(&[driver.function]).then_some(driver)
    }
}
