//! What is the same for every solution under test.

use super::input::TestInput;
use crate::workbench::problems::judge::Judge;
use crate::workbench::runner::launch::Launcher;
use crate::workbench::runner::rules::Driver;
use crate::workbench::runner::source::SourceFile;
use glob::{Pattern, PatternError};
use std::path::Path;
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

pub struct EntryGlob(Pattern);

impl EntryGlob {
    pub fn new(glob: &str) -> Result<EntryGlob, PatternError> {
        Pattern::new(&glob.trim_start_matches("./").to_lowercase()).map(EntryGlob)
    }

    /// Any folders may come before what it matches.
    pub fn matches(&self, path: &Path) -> bool {
        let path = path.to_string_lossy().to_lowercase();
        let mut ends = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
        self.0.matches(&path) || ends.any(|end| self.0.matches(end))
    }
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub judge: &'static Judge,
    /// The user named the judge, so the verdict is `compile error` where its compiler would refuse.
    pub has_named_judge: bool,
    /// Only the entry points that it matches are marked, if a folder has any.
    pub entry: Option<&'a EntryGlob>,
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
    /// The judge's `main`, if it has one and the file's code names the function that it calls.
    pub fn driver(&self, file: &SourceFile) -> Option<Driver> {
        let driver = self.judge.problem.testing.driver(file.language)?;
        file.has(&[driver.function]).then_some(driver)
    }
}
