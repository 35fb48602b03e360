//! Places in the source: those that the compiler names, a crash's, and where a run was stopped.

use crate::workbench::runner::built::{Built, CompilerWarning};
use crate::workbench::runner::diagnosis::diagnose;
use crate::workbench::runner::rules::JavaClass;
use crate::workbench::test::outcome::{Finding, Outcome, Quote, Warning, WarningKind};
use crate::workbench::test::solution::{Solution, Trial};
use crate::workbench::test::verdict::Verdict;

/// More would not fit on the screen.
const MOST_COMPILER_WARNINGS: usize = 2;
const MOST_CALLERS: usize = 2;

/// Adds the error and the place of a crash, or the place of a run that had to be stopped.
pub fn add_places(solution: &Solution, run: &Trial, outcome: &mut Outcome) {
    let copies = &solution.program.copies;
    if run.verdict == Verdict::Crash {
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

/// Adds the compiler's first warnings. On a pass, only undefined behaviour is worth one.
pub fn add_likely_mistakes(
    solution: &Solution,
    warnings: &[&CompilerWarning],
    outcome: &mut Outcome,
) {
    let mut shown: Vec<&CompilerWarning> = Vec::new();
    for warning in warnings {
        let is_new =
            shown.iter().all(|old| old.place != warning.place && old.advice != warning.advice);
        if is_new && (warning.is_undefined || outcome.failure.is_some()) {
            shown.push(warning);
        }
    }
    for warning in shown.into_iter().take(MOST_COMPILER_WARNINGS) {
        let finding = Finding::at(&solution.program.copies, &warning.message, Some(&warning.place));
        let advice = Some(warning.advice);
        outcome.warnings.push(Warning { kind: WarningKind::Compiler, finding, advice });
    }
}

/// Adds where the build had to depart from the judge's.
pub fn add_judges_rules(solution: &Solution, built: &Built, outcome: &mut Outcome) {
    let judge = solution.options.judge;
    if let Some(objection) = &built.objection {
        let words = format!("{}'s compiler would refuse it: {}", judge.name, objection.words);
        let finding = Finding::at(&solution.program.copies, &words, objection.place.as_ref());
        outcome.warnings.push(Warning { kind: WarningKind::Standard, finding, advice: None });
    }
    if let Some(class) = built.wanted_class {
        let hidden = if judge.running.build.java_class == JavaClass::NamedNotPublic {
            ", not public,"
        } else {
            ""
        };
        let words =
            format!("{} needs the class to be `{class}`{hidden} and in no package", judge.name);
        outcome.warnings.push(Warning {
            kind: WarningKind::ClassName,
            finding: Finding::says(words),
            advice: None,
        });
    }
    if !built.unusable_flags.is_empty() {
        let flags = built.unusable_flags.join(" ");
        outcome.notes.push(format!("it was built without `{flags}`, which does not work here"));
    }
}
