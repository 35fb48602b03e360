//! What the sanitizers find in C and C++: a cause, or only a warning.

use super::exam::{Exam, File};
use super::outcome::{Outcome, describe};
use super::parallel;
use super::trial::{Tester, TimeLimit};
use crate::problems::experiment::Explanation;
use crate::runner::compile::Built;
use crate::runner::diagnosis::diagnose;
use crate::runner::program::Offer;
use crate::tools::verdict::Verdict;
use std::sync::Mutex;

/// Runs a second build under the sanitizers: on the failing input, or else on every input.
pub fn sanitize(exam: &Exam, (source, name): File, outcome: &mut Outcome) {
    let failure = outcome.trial.as_ref().filter(|trial| !trial.has_right_values);
    if is_misplaced(&outcome.causes) {
        return;
    }
    let Ok(Ok(Built { program, .. })) = exam.build(exam.judge, source, true) else {
        outcome.notes.push(
            "memory was not checked: this compiler cannot build it with the sanitizers".into(),
        );
        return;
    };
    let finding = Mutex::new(None);
    exam.with_tester(&program, |tester, begin| {
        begin("checking memory");
        let tester = Tester { limit: TimeLimit::Cpu(exam.judge.time_limit * 3), ..tester };
        let inputs =
            failure.map_or_else(exam.inputs, |trial| Box::new([trial.input.clone()].into_iter()));
        parallel::each(inputs, exam.threads, |index, input| {
            let Ok(trial) = tester.try_once(&input, Offer::default()) else { return false };
            let found = diagnose(&trial.run.errors, program.file.as_deref())
                .filter(|diagnosis| diagnosis.is_sanitizers);
            let mut finding = finding.lock().unwrap();
            *finding = finding
                .take()
                .into_iter()
                .chain(found.map(|found| (index, describe(&found, Some(name)))))
                .min();
            finding.is_none()
        });
    });
    let Some((_, finding)) = finding.into_inner().unwrap() else { return };
    // A stray read that does no harm must not take the blame for a mistake of logic.
    let is_unrelated = |cause: &Explanation| !["size", "edge", "unsteady"].contains(&cause.name);
    if failure.is_some()
        && (outcome.verdict == Verdict::Crash || !outcome.causes.iter().any(is_unrelated))
    {
        outcome.causes.push(cause(finding));
    } else {
        outcome.warnings.push(("memory", finding));
    }
}

/// Whether it was given input that it was never meant for, so that a crash says nothing more.
pub fn is_misplaced(causes: &[Explanation]) -> bool {
    causes.iter().any(|cause| ["file-io", "other-judge"].contains(&cause.name))
}

pub fn cause(evidence: String) -> Explanation {
    Explanation { name: "memory", evidence, advice: "check the indices and the sizes on that line" }
}
