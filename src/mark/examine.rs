//! Takes one program through the three stages. Each returns its own value, and changes no other's.
//! The verdict is `compile error` if the build says so, `accepted` if the grade has no failure, and
//! otherwise that of the failure which the diagnosis shows; see `Outcome::verdict`.

use super::build::{self, build};
use super::outcome::Outcome;
use crate::diagnose::{self, diagnose};
use crate::grade::options::Options;
use crate::grade::solution::Solution;
use crate::grade::{Grade, grade, io_search, parallel};
use crate::sandbox::error::Trouble;
use crate::toolchain::compilation::Target;
use crate::toolchain::program::Program;
use std::ffi::OsString;

pub fn of_source(options: Options, target: Target) -> Result<Outcome, Trouble> {
    // The diagnosis needs a second build. That is slow, so it is made beside the stages.
    let with_sanitizers = || build::with_sanitizers(options, target);
    parallel::beside(options.threads, with_sanitizers, |sanitized| {
        let (program, build) = build(options, target)?;
        let Some(program) = program else {
            let diagnosis = diagnose::without_program(options, target)?;
            return Ok(Outcome { build, grade: Grade::default(), diagnosis });
        };
        let mut solution = Solution::new(options, &program, Some(target));
        if options.judge.running.takes_files {
            // Runs on the sample find the files that it uses. They are not counted, but one that
            // was cut short could pick the wrong files, and so cost marks.
            solution.wiring = io_search::best(&solution, solution.whole_limit())?.wiring;
        }
        let grade = grade(&solution)?;
        let diagnosis = diagnose(&solution, &grade, sanitized)?;
        Ok(Outcome { build, grade, diagnosis })
    })
}

/// The user's own command needs no build.
pub fn of_command(options: Options, command: &[OsString]) -> Result<Outcome, Trouble> {
    let program = Program::from_command(command.into());
    // Runs of a command take turns: they share the user's folder, and may write in it.
    let solution = Solution::new(Options { threads: 1, ..options }, &program, None);
    let grade = grade(&solution)?;
    let diagnosis = diagnose(&solution, &grade, Box::new(|| Ok(None)))?;
    Ok(Outcome { build: Vec::new(), grade, diagnosis })
}
