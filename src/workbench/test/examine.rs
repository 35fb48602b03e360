//! Takes one program through the three stages. Each returns its own value, and changes no other's.
//! `Outcome::verdict` reads the verdict off the three.

use super::build::{self, build};
use super::diagnose::{self, diagnose};
use super::grade::{Grade, grade};
use super::options::Options;
use super::outcome::Outcome;
use super::parallel;
use super::solution::Solution;
use super::wiring;
use crate::workbench::runner::compilation::Target;
use crate::workbench::runner::program::Program;
use crate::workbench::runner::trouble::Trouble;
use std::ffi::OsString;

pub fn source(options: Options, target: Target) -> Result<Outcome, Trouble> {
    // This second build is slow, and only the diagnosis needs it, so it is made on the side.
    let with_sanitizers = || build::with_sanitizers(options, target);
    parallel::beside(options.threads, with_sanitizers, |sanitized| {
        let (program, build) = build(options, target)?;
        let Some(program) = program else {
            let diagnosis = diagnose::without_program(options, target)?;
            return Ok(Outcome { build, grade: Grade::default(), diagnosis });
        };
        let solution = wiring::for_grading(Solution::new(options, &program, Some(target)))?;
        let grade = grade(&solution)?;
        let diagnosis = diagnose(&solution, &grade, sanitized)?;
        Ok(Outcome { build, grade, diagnosis })
    })
}

pub fn command(options: Options, command: &[OsString]) -> Result<Outcome, Trouble> {
    let program = Program::from_command(command.into());
    // Runs of a command take turns: they share the user's folder, and may write in it.
    let solution = Solution::new(Options { threads: 1, ..options }, &program, None);
    let grade = grade(&solution)?;
    let diagnosis = diagnose(&solution, &grade, Box::new(|| Ok(None)))?;
    Ok(Outcome { build: Vec::new(), grade, diagnosis })
}
