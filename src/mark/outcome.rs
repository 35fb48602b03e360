//! All that is known of one solution.

use crate::check::verdict::Verdict;
use crate::diagnose::diagnosis::Diagnosis;
use crate::grade::Grade;
use crate::toolchain::diagnostic::{Diagnostic, Kind};

/// What each stage returned.
pub struct Outcome {
    pub build: Vec<Diagnostic>,
    pub grade: Grade,
    pub diagnosis: Diagnosis,
}

impl Outcome {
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
