//! The verdict on each program that was handed in, a small input on which it fails, and the cause.
//!
//! `programs` lists them, less what has another `role`. `examine` takes each of a program's `forms`
//! through three stages: `build`, `grade` and `diagnose`. Their values make up an `Outcome`.

mod build;
mod forms;
pub mod programs;
mod role;

pub use programs::{Results, Tested};

use crate::check::Verdict;
use crate::diagnose::{self, Diagnosis, diagnose};
use crate::error::Result;
use crate::grade::{Grade, Options, Solution, grade, io_search, parallel};
use crate::toolchain::{Diagnostic, Kind, Program, Target};
use build::build;
use std::ffi::OsString;

/// Takes one program through the three stages. Each returns its own value, and changes no other's.
pub fn examine(options: Options, target: Target) -> Result<Outcome> {
    // The diagnosis needs a second build. That is slow, so it is made beside the stages.
    let with_sanitizers = || build::with_sanitizers(options, target);
    parallel::beside(options.threads, with_sanitizers, |sanitized| {
        let (program, build) = build(options, target)?;
        let Some(program) = program else {
            let diagnosis = diagnose::without_program(options, target)?;
            return Ok(Outcome { build, grade: Grade::default(), diagnosis });
        };
        let mut solution = Solution::new(options, &program, Some(target));
        if options.judge.takes_files {
            // Runs on the sample find the files that it uses. They are not counted, but one that
            // was cut short could pick the wrong files, and so cost marks.
            solution.io_mode = io_search::best(&solution, solution.whole_limit())?.io_mode;
        }
        let grade = grade(&solution)?;
        let diagnosis = diagnose(&solution, &grade, sanitized)?;
        Ok(Outcome { build, grade, diagnosis })
    })
}

/// The user's own command needs no build.
pub fn examine_command(options: Options, command: &[OsString]) -> Result<Outcome> {
    let program = Program::from_command(command.into());
    // Runs of a command take turns: they share the user's folder, and may write in it.
    let solution = Solution::new(Options { threads: 1, ..options }, &program, None);
    let grade = grade(&solution)?;
    let diagnosis = diagnose(&solution, &grade, Box::new(|| Ok(None)))?;
    Ok(Outcome { build: Vec::new(), grade, diagnosis })
}

/// What each stage returned.
pub struct Outcome {
    pub build: Vec<Diagnostic>,
    pub grade: Grade,
    pub diagnosis: Diagnosis,
}

impl Outcome {
    /// `compile error` if the build says so, `accepted` if the grade has no failure, and otherwise that
    /// of the failure which the diagnosis shows.
    pub fn verdict(&self) -> Verdict {
        if self.first(Kind::Error).is_some() {
            return Verdict::CompileError;
        }
        self.diagnosis.failure.as_ref().map_or(Verdict::Accepted, |shown| shown.verdict)
    }

    /// A better program has greater ones. Whatever its runs have shown, the judge would not run a
    /// program that it refuses.
    pub fn marks(&self) -> (bool, u64, u64) {
        let passed = if self.verdict() == Verdict::CompileError { 0 } else { self.grade.passed };
        (self.verdict() == Verdict::Accepted, passed, self.grade.right_values)
    }

    pub fn all(&self, is_wanted: impl Fn(Kind) -> bool) -> impl Iterator<Item = &Diagnostic> {
        let stages = [&self.diagnosis.diagnostics, &self.grade.diagnostics, &self.build];
        stages.into_iter().flatten().filter(move |each| is_wanted(each.kind))
    }

    pub fn first(&self, wanted: Kind) -> Option<&Diagnostic> {
        self.all(move |kind| kind == wanted).next()
    }

    pub fn causes(&self) -> impl Iterator<Item = &Diagnostic> {
        self.all(|kind| matches!(kind, Kind::Cause(_)))
    }

    /// Why it does not compile. That needs no mending if it was written for another judge's `main`.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let needs_mending = self.diagnosis.right_judge.is_none();
        self.all(move |kind| kind == Kind::Error || (kind == Kind::Advice && needs_mending))
    }

    /// Those that need no action come last.
    pub fn notes(&self) -> impl Iterator<Item = &Diagnostic> {
        self.all(|kind| kind == Kind::Note).chain(self.all(|kind| kind == Kind::Fact))
    }
}
