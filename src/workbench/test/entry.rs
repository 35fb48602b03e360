//! A file in which a program may start.
//!
//! One file can have several forms: a function and a whole program, or with its paths made relative.

use super::missing;
use super::options::{Activity, Options};
use super::rerun::Pace;
use super::search::search;
use super::solution::Solution;
use super::verdict::Verdict;
use super::wiring::{self, Attempt};
use crate::workbench::runner::build::build;
use crate::workbench::runner::built::{BuildError, Built};
use crate::workbench::runner::compilation::{Checks, Target};
use crate::workbench::runner::files::SolutionFiles;
use crate::workbench::runner::languages::toolchain;
use crate::workbench::runner::rules::Driver;
use crate::workbench::runner::source::{Source, SourceFile};
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::runner::wiring::InputFrom;
use std::sync::Arc;

pub struct Entry {
    pub source: Source,
    /// With a driver it is a function, and without one a whole program.
    driver: Option<Driver>,
    /// Paths on its author's machine were made relative.
    pub is_relocated: bool,
}

/// How well a form did. An earlier field outweighs all later ones.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// These three are of the whole test. They stay unset unless it is right on the sample.
    is_accepted: bool,
    passed: u64,
    right_values: u64,
    right_sample_lines: usize,
    reach: Reach,
}

/// How far a form got with the sample.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    #[default]
    Nowhere,
    ProgramReads,
    FunctionReturns,
    /// This machine lacks something that it needs. It ranks highest, since it may well be right.
    CannotBeTested,
}

impl Entry {
    /// The form of `file` that does best. Of equal ones, that is the first.
    pub fn of(
        options: Options,
        handed_in: &SolutionFiles,
        file: &Arc<SourceFile>,
    ) -> Result<Entry, Trouble> {
        let mut forms = forms(options, &handed_in.source(file));
        let mut best = forms.remove(0);
        if forms.is_empty() {
            return Ok(best);
        }
        let mut best_rank = best.rank(options)?;
        for form in forms {
            if best_rank.is_accepted {
                break;
            }
            let rank = form.rank(options)?;
            if rank > best_rank {
                (best, best_rank) = (form, rank);
            }
        }
        Ok(best)
    }

    pub fn target<'a>(&'a self, options: Options, checks: Checks) -> Target<'a> {
        Target {
            source: &self.source,
            rules: &options.judge.running.build,
            driver: self.driver,
            checks,
        }
    }

    pub fn build(&self, options: Options) -> Result<Built, BuildError> {
        (options.progress)(Activity::Building);
        build(options.launcher, self.target(options, Checks::None))
    }

    /// The best run on the sample that the judge allows.
    pub fn attempt(&self, solution: &Solution) -> Result<Attempt, Trouble> {
        let mut attempt = wiring::for_judge(&Pace::hasty().for_trying(solution))?;
        // A slow start must decide nothing.
        if attempt.run.verdict == Verdict::Timeout && attempt.score.right_lines == 0 {
            attempt = Attempt::of(&solution.with_wiring(attempt.wiring))?;
        }
        Ok(attempt)
    }

    fn rank(&self, options: Options) -> Result<Rank, Trouble> {
        let rank = match self.build(options) {
            Ok(built) => self.rank_of_runs(Options { counts_all: true, ..options }, &built),
            Err(BuildError::Refused(refusal)) => {
                missing::check_libraries(options.judge, &self.source, &refusal.messages)
                    .map(|()| Rank::default())
            }
            Err(BuildError::Machine(trouble)) => Err(trouble),
        };
        match rank {
            Err(trouble) if trouble.is_of_this_build() => {
                Ok(Rank { reach: Reach::CannotBeTested, ..Rank::default() })
            }
            rank => rank,
        }
    }

    fn rank_of_runs(&self, options: Options, built: &Built) -> Result<Rank, Trouble> {
        let solution = Solution::new(options, &built.program, Some(&self.source));
        let Attempt { wiring, score, run } = self.attempt(&solution)?;
        missing::check_libraries(options.judge, &self.source, &run.process.errors)?;
        let solution = solution.with_wiring(wiring);
        let reach = if self.driver.is_some() {
            // A function that the judge would not find may be a helper of the whole program.
            let returns = score.has_values && built.objections.is_empty();
            if returns { Reach::FunctionReturns } else { Reach::Nowhere }
        } else if solution.wiring.input != InputFrom::Standard
            || wiring::on_another_input(&solution, &run)?.is_some()
        {
            Reach::ProgramReads
        } else {
            // A `main` that only shows the function off may print the sample's answer.
            return Ok(Rank::default());
        };
        let mut rank = Rank { right_sample_lines: score.right_lines, reach, ..Rank::default() };
        if score.has_right_values {
            let summary = search(&solution, Pace::Patient)?;
            rank.is_accepted = summary.failures().next().is_none();
            rank.passed = summary.passed;
            rank.right_values = summary.right_values;
        }
        Ok(rank)
    }
}

/// There is always one, since a file that is handed in alone gets a verdict whatever it holds.
fn forms(options: Options, source: &Source) -> Vec<Entry> {
    let driver = options.driver(&source.entry);
    let mut drivers = vec![driver];
    // A judge that calls a function never runs the `main` beside it.
    let is_entry = toolchain(source.language()).is_entry;
    if driver.is_some() && !options.has_named_judge && is_entry(&source.entry) {
        drivers.push(None);
    }
    let relocated = if options.judge.running.takes_files { source.relocated() } else { None };
    let mut forms = Vec::new();
    for driver in drivers {
        forms.push(Entry { source: source.clone(), driver, is_relocated: false });
        forms.extend(relocated.clone().map(|source| Entry { source, driver, is_relocated: true }));
    }
    forms
}
