//! Goes up a problem's ladder to the first rung on which a solution fails.

use super::trials::Trials;
use crate::solve::errors::wording::Count;
use crate::workbench::problems::cause::Cause;
use crate::workbench::problems::ladder::{Control, Edit, Growth, Rung, RungInputs};
use crate::workbench::problems::reply::Reply;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::test::outcome::Explanation;
use crate::workbench::test::solution::{Solution, Trial};
use crate::workbench::test::verdict::Verdict;

/// The most rungs that run side by side. Any above the one that fails are wasted.
const RUNGS_AT_ONCE: usize = 4;

/// A failure to show, and its cause if there is one.
pub type Found = (Trial, Option<Explanation>);

/// `known` is a failure of the grading. It says which rungs are worth a run.
pub fn climb(solution: Solution, known: &Trial) -> Result<Option<Found>, Trouble> {
    let testing = solution.problem().testing;
    let at_once = solution.options.threads.min(RUNGS_AT_ONCE);
    let mut ladder = testing.rungs();
    ladder.retain(|rung| rung.sees_labels || !known.has_right_values());
    let mut trials = Trials::new(solution);
    if known.verdict == Verdict::Crash {
        let easy = trials.on(&[testing.easy_case()])?;
        trials.overlooks_endings = !easy.has_finished() && easy.actual.len() == easy.expected.len();
    }
    for rungs in ladder.chunks(at_once) {
        trials.prepare(rungs)?;
        for rung in rungs {
            let found = match &rung.inputs {
                RungInputs::Listed(inputs) => {
                    let failures = trials.failures(inputs, rung.is_failure)?;
                    blame(&mut trials, rung, &failures)?
                }
                RungInputs::Growing(growth) => grow(&mut trials, rung, growth, known)?,
            };
            if found.is_some() {
                return Ok(found);
            }
        }
    }
    Ok(None)
}

/// For a failure on a few cases, which every rung has missed.
pub fn carry_over(solution: Solution, failure: &Trial) -> Result<Option<Explanation>, Trouble> {
    let ladder = solution.problem().testing.rungs();
    let Some(rung) = ladder.iter().rfind(|rung| rung.cause == Cause::CarryOver) else {
        return Ok(None);
    };
    let found = blame(&mut Trials::new(solution), rung, std::slice::from_ref(failure))?;
    Ok(found.and_then(|(_, cause)| cause))
}

/// Puts `failures` down to the rung, if there are any and the solution passes its control.
fn blame(trials: &mut Trials, rung: &Rung, failures: &[Trial]) -> Result<Option<Found>, Trouble> {
    let Some(first) = failures.first() else { return Ok(None) };
    let Some(shown) = passed_control(trials, rung, first)? else { return Ok(None) };
    let reply = trials.reply(first);
    if rung.is_first_run && !reply.has_answered {
        return Ok(Some((first.clone(), None)));
    }
    let has_wrong_answer =
        reply.has_answered && (rung.is_failure)(&Reply { has_finished: true, ..reply });
    let fault = if has_wrong_answer { "is wrong" } else { first.fault() };
    let mut evidence = format!("it {fault} {}", rung.fails_where);
    if let Some(name) = rung.name_input {
        let names: Vec<String> = failures.iter().map(|run| name(run.cases())).collect();
        evidence += &format!(", {}", names.join(", and "));
    }
    if rung.cause == Cause::Size {
        // A size is to blame only if the solution is accepted on small inputs.
        let easy = trials.solution.problem().testing.easy_case();
        let small = trials.on_allowed(&[vec![easy.clone()], vec![easy; 2]])?;
        let is_other = |run: &Trial| !run.is_accepted() && !(rung.is_failure)(&trials.reply(run));
        if let Some(other) = small.into_iter().find(is_other) {
            return Ok(Some((other, None)));
        }
    }
    let mut explanation = Explanation::new(rung.cause, evidence, &rung.advice);
    explanation.details = shown;
    Ok(Some((first.clone(), Some(explanation))))
}

/// Bisects for the size at which it turns wrong, if the least size is right and the most is not.
fn grow(
    trials: &mut Trials,
    rung: &Rung,
    Growth { sizes, unit, of_size, measure }: &Growth,
    known: &Trial,
) -> Result<Option<Found>, Trouble> {
    let mut failure_at = |size: usize| -> Result<Option<Trial>, Trouble> {
        Ok(trials.failures(&of_size(size), rung.is_failure)?.into_iter().next())
    };
    let (mut right, mut wrong) = (*sizes.start(), *sizes.end());
    if sizes.is_empty() || measure(known.cases()) <= right {
        return Ok(None);
    }
    let Some(mut failure) = failure_at(wrong)? else { return Ok(None) };
    if failure_at(right)?.is_some() {
        return Ok(None);
    }
    // An array that is just one too short is the commonest limit.
    let mut size = wrong - 1;
    // The size at which a program turns too slow would say more about the machine than about it.
    while wrong - right > 1 && failure.verdict != Verdict::Timeout {
        match failure_at(size)? {
            Some(smaller) => (failure, wrong) = (smaller, size),
            None => right = size,
        }
        size = right.midpoint(wrong);
    }
    // A limit holds for the next size too, and nothing within it fails.
    let is_limit = wrong == *sizes.end() || failure_at(wrong + 1)?.is_some();
    if !is_limit || measure(known.cases()) <= right {
        return Ok(None);
    }
    let mut found = blame(trials, rung, &[failure])?;
    if let Some((_, Some(cause))) = &mut found {
        if let Some(other) =
            trials.on_allowed(&of_size(right))?.into_iter().find(|run| !run.is_accepted())
        {
            return Ok(Some((other, None)));
        }
        let right = Count(right as u64, unit);
        cause.details.push(format!("it is right with {right}, and fails with {wrong}"));
    }
    Ok(found)
}

/// Runs the rung's control. If the solution passes, returns what that showed.
fn passed_control(
    trials: &mut Trials,
    rung: &Rung,
    failure: &Trial,
) -> Result<Option<Vec<String>>, Trouble> {
    match &rung.control {
        Control::None => Ok(Some(Vec::new())),
        Control::Cases(shows, cases) => {
            Ok(trials.all_right(cases)?.then(|| Vec::from_iter(shows.clone())))
        }
        Control::EachAlone => {
            let alone =
                trials.on_allowed(&Vec::from_iter(failure.cases().chunks(1).map(Vec::from)))?;
            let is_any_wrong = alone.iter().any(|run| trials.reply(run).is_wrong());
            let noun = trials.solution.problem().noun;
            Ok((!is_any_wrong).then(|| vec![format!("its values are right on each {noun} alone")]))
        }
        Control::Edited { shows, passes, edits } => {
            let runs = trials.on_edited(failure, edits.iter().map(|Edit(_, edit)| *edit))?;
            let passing = runs.iter().position(|run| passes(&trials.reply(run)));
            Ok(passing.map(|index| vec![format!("{shows} {}", edits[index].0)]))
        }
        Control::Differs(shows, edits) => {
            let runs = trials.on_edited(failure, *edits)?;
            // How far it gets before it is stopped is chance.
            let most = 2 * failure.expected.len();
            let result = |run: &Trial| (run.has_finished(), run.printed.len().min(most));
            Ok((result(&runs[0]) != result(&runs[1])).then(|| vec![shows.to_string()]))
        }
    }
}
