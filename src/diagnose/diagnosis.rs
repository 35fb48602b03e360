//! What the third stage returns.

use crate::grade::judged::Judged;
use crate::problem::cause::Cause;
use crate::problem::judge::Judge;
use crate::toolchain::diagnostic::{Diagnostic, Kind};

#[derive(Default)]
pub struct Diagnosis {
    /// The one that the report shows. `None` only if the grade has none.
    pub failure: Option<Judged>,
    /// If that is on a file of the user's: one that is smaller, or shows the cause.
    pub further: Option<Judged>,
    /// The judge that it was written for, if that is another.
    pub right_judge: Option<&'static Judge>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Diagnosis {
    pub fn of(failure: Judged, cause: Option<Diagnostic>) -> Diagnosis {
        let diagnostics = Vec::from_iter(cause);
        Diagnosis { failure: Some(failure), diagnostics, ..Diagnosis::default() }
    }

    pub fn has(&self, causes: &[Cause]) -> bool {
        causes
            .iter()
            .any(|&cause| self.diagnostics.iter().any(|each| each.kind == Kind::Cause(cause)))
    }
}
