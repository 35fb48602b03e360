//! What the judge would refuse in a solution that builds here.

use super::finding::Finding;
use super::options::Options;
use super::outcome::{Outcome, Warning};
use crate::workbench::runner::built::{Built, Objection};
use crate::workbench::runner::compilation::Target;

/// A certain objection is the verdict if the judge was named. Any other is a warning.
pub fn add(options: Options, built: &Built, outcome: &mut Outcome) {
    for Objection { kind, error, is_certain } in &built.objections {
        let would = if *is_certain { "would" } else { "may" };
        let words = format!("{}'s compiler {would} refuse it: {}", options.judge.name, error.words);
        let finding = Finding::at(&built.program.copies, &words, error.place.as_ref());
        if *is_certain && options.has_named_judge {
            outcome.refuse(finding);
            continue;
        }
        outcome.warnings.push(Warning { kind: *kind, finding, advice: None });
    }
}

/// The words that say so, if the judge calls a function and `target` has none of that name.
pub fn missing_function(options: Options, target: Target) -> Option<String> {
    let driver = options.judge.problem.testing.driver(target.source.language())?;
    if target.driver.is_some() {
        return None;
    }
    Some(format!("it has no `{}`, which {} calls", driver.full_name, options.judge.name))
}
