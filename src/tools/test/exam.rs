//! What is the same for every solution under test.

use super::trial::{Tester, TimeLimit};
use crate::problems::judge::Judge;
use crate::runner::build::build;
use crate::runner::compile::{Built, Order, Refusal};
use crate::runner::language::Driver;
use crate::runner::launch::Launcher;
use crate::runner::program::Program;
use crate::runner::run::Guard;
use crate::runner::source::Source;
use crate::tools::test_set::Input;
use std::io;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

pub type Inputs = Box<dyn Iterator<Item = Input> + Send>;

#[derive(Clone, Copy)]
pub struct Exam<'a> {
    pub judge: &'static Judge,
    pub launcher: &'a Launcher,
    pub inputs: &'a (dyn Fn() -> Inputs + Sync),
    pub limit: TimeLimit,
    /// The user set the limit, so nothing is added to it.
    pub is_strict: bool,
    /// Try every input, so that the number passed is a mark.
    pub counts_all: bool,
    /// Look for causes and warnings too.
    pub explains: bool,
    pub threads: usize,
    /// Told the stage before each run.
    pub progress: &'a (dyn Fn(&str) + Sync),
}

/// A source file, and its name in messages.
pub type File<'a> = (&'a Source, &'a str);

/// The judge's `main`, if it has one and the source has the function that it calls.
pub fn driver(judge: &Judge, source: &Source) -> Option<Driver> {
    judge.problem.driver(source.language).filter(|driver| source.text.contains(driver.entry))
}

impl Exam<'_> {
    pub fn build(
        &self,
        judge: &Judge,
        source: &Source,
        sanitized: bool,
    ) -> io::Result<Result<Built, Refusal>> {
        let driver = driver(judge, source);
        build(self.launcher, Order { source, builder: &judge.builder, driver, sanitized })
    }

    /// Calls `work` with a tester of `program` for each stage.
    pub fn with_tester<T>(
        &self,
        program: &Program,
        work: impl FnOnce(Tester, &dyn Fn(&'static str)) -> T,
    ) -> T {
        let start_up = match (self.is_strict, program.guard) {
            (true, _) => OnceLock::from(Duration::ZERO),
            (false, Guard::None) => OnceLock::new(),
            (false, _) => OnceLock::from(program.start_up),
        };
        let stage = Mutex::new("testing");
        let progress = || (self.progress)(&stage.lock().unwrap());
        let Exam { judge, launcher, limit, .. } = *self;
        let tester = Tester {
            judge,
            launcher,
            program,
            limit,
            start_up: &start_up,
            deadline: None,
            progress: &progress,
        };
        work(tester, &|next| *stage.lock().unwrap() = next)
    }
}
