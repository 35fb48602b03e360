//! Places in the source: those that the compiler names, a crash's, and where a run was stopped.

use crate::workbench::runner::built::{CompilerWarning, ToldWhen};
use crate::workbench::runner::diagnosis::diagnose;
use crate::workbench::test::finding::{Finding, Quote};
use crate::workbench::test::outcome::{Outcome, Warning, WarningKind};
use crate::workbench::test::solution::{Solution, Trial};
use crate::workbench::test::verdict::Verdict;

/// More would not fit on the screen.
const MOST_COMPILER_WARNINGS: usize = 2;
const MOST_CALLERS: usize = 2;

/// Adds the error and the place of a crash, or the place of a run that had to be stopped.
pub fn add_places(solution: &Solution, run: &Trial, outcome: &mut Outcome) {
    let copies = &solution.program.copies;
    if matches!(run.verdict, Verdict::Crash | Verdict::MemoryLimit) {
        let diagnosis = diagnose(&run.process.errors, copies);
        outcome.diagnosis = diagnosis.map(|diagnosis| Finding::of(copies, &diagnosis));
    }
    let stack = copies.places(&run.process.stack);
    if let [innermost, callers @ ..] = &stack[..] {
        outcome.diagnosis = Some(Finding::at(copies, "it was still running", Some(innermost)));
        let callers = callers.iter().take(MOST_CALLERS);
        outcome.callers = callers.map(|place| Quote::of(copies, place)).collect();
    }
}

/// Adds the first of the compiler's warnings that are worth telling.
pub fn add_likely_mistakes(
    solution: &Solution,
    warnings: &[&CompilerWarning],
    outcome: &mut Outcome,
) {
    let mut shown: Vec<&CompilerWarning> = Vec::new();
    for warning in warnings {
        let is_new =
            shown.iter().all(|old| old.place != warning.place && old.advice != warning.advice);
        let is_due = match warning.when {
            ToldWhen::Always => true,
            ToldWhen::Failure => outcome.failure.is_some(),
            ToldWhen::ExitCode => outcome.failure.as_ref().is_some_and(Trial::has_exit_code),
        };
        if is_new && is_due {
            shown.push(warning);
        }
    }
    for warning in shown.into_iter().take(MOST_COMPILER_WARNINGS) {
        let finding = Finding::at(&solution.program.copies, &warning.message, Some(&warning.place));
        let advice = Some(warning.advice);
        outcome.warnings.push(Warning { kind: WarningKind::Compiler, finding, advice });
    }
}
