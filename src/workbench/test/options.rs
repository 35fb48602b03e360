//! What is the same for every solution under test.

use super::input::TestInput;
use crate::workbench::problems::judge::Judge;
use crate::workbench::runner::compilation::{Checks, Target};
use crate::workbench::runner::launch::Launcher;
use crate::workbench::runner::rules::Driver;
use crate::workbench::runner::source::{Source, SourceFile};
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
    pub limit: TimeLimit,
    /// The user set the limit, so nothing is added to it.
    pub has_users_limit: bool,
    /// Try every input, so that the number passed is a mark.
    pub counts_all: bool,
    /// Look for causes and warnings too.
    pub explains: bool,
    pub threads: usize,
    /// Called before each build and each run.
    pub progress: &'a (dyn Fn(Activity) + Sync),
}

#[derive(Clone, Copy)]
pub enum Activity {
    Building,
    Running { stage: &'static str },
}

impl Options<'_> {
    /// `source` as the judge would build it.
    pub fn target<'s>(&self, source: &'s Source) -> Target<'s> {
        let driver = self.driver(&source.entry);
        Target { source, rules: &self.judge.running.build, driver, checks: Checks::None }
    }

    /// The judge's `main`, if it has one and the file's code names the function that it calls.
    pub fn driver(&self, file: &SourceFile) -> Option<Driver> {
        let driver = self.judge.problem.testing.driver(file.language)?;
        file.has(&[driver.function]).then_some(driver)
    }
}
