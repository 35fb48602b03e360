//! Goes up a problem's ladder to the first rung on which a solution fails.

use super::ending;
use super::trials::Trials;
use crate::workbench::problems::ladder::{Control, Detail, Edit, OfSize, Rung, RungInputs};
use crate::workbench::problems::reply::Reply;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::test::input::TestInput;
use crate::workbench::test::outcome::Explanation;
use crate::workbench::test::solution::{Solution, Trial};
use crate::workbench::test::verdict::Verdict;
use std::ops::RangeInclusive;
use std::slice;

/// The most rungs that run side by side. Any above the one that fails are wasted.
const RUNGS_AT_ONCE: usize = 4;

pub enum Climb {
    Failed(Trial, Box<Explanation>),
    /// It does not finish on the simplest kind of input, so no feature of the input is to blame.
    FailedFromTheStart(Trial),
    PassedAll,
}

/// `failure` is the worst that the search found, and says which rungs are worth a run.
pub fn climb(solution: Solution, failure: &Trial) -> Result<Climb, Trouble> {
    if failure.verdict == Verdict::PresentationError {
        return Ok(Climb::PassedAll);
    }
    let mut ladder = solution.problem().testing.rungs();
    if failure.has_right_values() {
        ladder.retain(|rung| rung.sees_labels);
    }
    let mut trials = Trials::new(solution);
    let end = up(&mut trials, &ladder)?;
    if let Climb::FailedFromTheStart(run) = &end
        && run.verdict == Verdict::Crash
        && run.actual.len() == run.expected.len()
    {
        // It crashes only after its answer, and that may show another mistake.
        trials.overlooks_endings = true;
        if let Climb::Failed(run, cause) = up(&mut trials, &ladder)?
            && run.actual != run.expected
        {
            return Ok(Climb::Failed(run, cause));
        }
    }
    Ok(end)
}

fn up(trials: &mut Trials, ladder: &[Rung]) -> Result<Climb, Trouble> {
    let at_once = trials.solution.options.threads.min(RUNGS_AT_ONCE);
    for rungs in ladder.chunks(at_once) {
        trials.prepare(rungs)?;
        for rung in rungs {
            if let Some(failed) = try_rung(trials, rung)? {
                return Ok(failed);
            }
        }
    }
    Ok(Climb::PassedAll)
}

/// For a solution that passed every rung: the cause of the first rung that its shrunk `failure`
/// could have been on.
pub fn cause_by_input(solution: Solution, failure: &Trial) -> Result<Option<Explanation>, Trouble> {
    // Where a program turns too slow depends on the machine.
    let is_slow = failure.verdict == Verdict::Timeout;
    if is_slow || failure.input.breaks_statement() {
        return Ok(None);
    }
    let reply = solution.reply(failure);
    let ladder = solution.problem().testing.rungs();
    let fits = |rung: &&Rung| (rung.covers)(reply.cases) && (rung.is_failure)(&reply);
    let Some(rung) = ladder.iter().find(fits) else { return Ok(None) };
    match blame(&mut Trials::new(solution), rung, vec![failure.clone()])? {
        Some(Climb::Failed(_, cause)) => Ok(Some(*cause)),
        _ => Ok(None),
    }
}

fn try_rung(trials: &mut Trials, rung: &Rung) -> Result<Option<Climb>, Trouble> {
    match &rung.inputs {
        RungInputs::Listed(inputs) => {
            let failures = trials.failures(inputs, rung.is_failure)?;
            blame(trials, rung, failures)
        }
        RungInputs::Growing { sizes, unit, of_size } => grow(trials, rung, sizes, unit, of_size),
        RungInputs::Terminated { case, line } => {
            let run = trials.on(slice::from_ref(case))?;
            let cause = ending::explain(trials, &run, line, rung.is_failure)?;
            Ok(cause.map(|cause| Climb::Failed(run, Box::new(cause))))
        }
    }
}

/// Puts `failures` down to the rung, if there are any and the solution passes its control.
fn blame(
    trials: &mut Trials,
    rung: &Rung,
    mut failures: Vec<Trial>,
) -> Result<Option<Climb>, Trouble> {
    let Some(first) = failures.first() else { return Ok(None) };
    let Some(passes) = passed_control(trials, rung, first)? else { return Ok(None) };
    if rung.is_first_run && !trials.reply(first).has_finished {
        return Ok(Some(Climb::FailedFromTheStart(failures.swap_remove(0))));
    }
    let replies: Vec<Reply> = failures.iter().map(|run| trials.reply(run)).collect();
    let detail = (rung.describe)(&replies).unwrap_or_default();
    Ok(Some(failed(trials, rung, &passes, failures.swap_remove(0), detail)))
}

/// Bisects for the size at which it turns wrong, if the least size is right and the most is not.
fn grow(
    trials: &mut Trials,
    rung: &Rung,
    sizes: &RangeInclusive<usize>,
    unit: &str,
    of_size: &OfSize,
) -> Result<Option<Climb>, Trouble> {
    if sizes.is_empty() {
        return Ok(None);
    }
    let failure_at = |trials: &mut Trials, size: usize| -> Result<Option<Trial>, Trouble> {
        Ok(trials.failures(&of_size(size), rung.is_failure)?.into_iter().next())
    };
    let mut right_size = *sizes.start();
    let mut wrong_size = *sizes.end();
    let Some(mut failure) = failure_at(trials, wrong_size)? else { return Ok(None) };
    let Some(passes) = passed_control(trials, rung, &failure)? else { return Ok(None) };
    if failure_at(trials, right_size)?.is_some() {
        return Ok(None);
    }
    // An array that is just one too short is the commonest limit.
    let mut size = wrong_size - 1;
    // The size at which a program turns too slow would say more about the machine than about it.
    while wrong_size - right_size > 1 && failure.verdict != Verdict::Timeout {
        if let Some(smaller) = failure_at(trials, size)? {
            failure = smaller;
            wrong_size = size;
        } else {
            right_size = size;
        }
        size = right_size.midpoint(wrong_size);
    }
    // A limit holds for the next size too. Otherwise it was something else in that input.
    if wrong_size < *sizes.end() && failure_at(trials, wrong_size + 1)?.is_none() {
        return Ok(None);
    }
    let words = format!("it is right with {right_size} {unit}, and fails with {wrong_size}");
    Ok(Some(failed(trials, rung, &passes, failure, Detail::says(words))))
}

/// Runs the rung's control. If the solution passes, returns the words that say so.
fn passed_control(
    trials: &mut Trials,
    rung: &Rung,
    failure: &Trial,
) -> Result<Option<String>, Trouble> {
    match &rung.control {
        Control::None => Ok(Some(rung.passes.into())),
        Control::Cases(passes, cases) => Ok(trials.all_right(cases)?.then(|| passes.clone())),
        Control::EachAlone => {
            let alone: Vec<TestInput> =
                failure.cases().chunks(1).map(|case| trials.solution.input(case)).collect();
            let is_any_wrong =
                trials.on_each(&alone)?.iter().any(|run| trials.reply(run).is_wrong());
            Ok((!is_any_wrong).then(|| rung.passes.into()))
        }
        Control::Edited { edits, is_right } => {
            let inputs: Vec<TestInput> =
                edits.iter().map(|edit| edited(&failure.input, edit)).collect();
            let results = trials.on_each(&inputs)?;
            let passing = results.iter().position(|run| is_right(&trials.reply(run)));
            Ok(passing.map(|index| edits[index].shows.into()))
        }
    }
}

fn edited(input: &TestInput, edit: &Edit) -> TestInput {
    let text = (edit.apply)(&String::from_utf8_lossy(&input.text));
    TestInput { text: text.into(), ..input.clone() }
}

fn failed(trials: &Trials, rung: &Rung, passes: &str, failure: Trial, detail: Detail) -> Climb {
    let fault = if trials.reply(&failure).has_finished { "is wrong" } else { failure.fault() };
    let evidence = format!("it {fault} {}", rung.fails_where);
    let advice = detail.advice.unwrap_or(rung.advice);
    let mut explanation = Explanation::new(rung.cause, evidence, advice);
    explanation.details = vec![passes.into(), detail.words];
    explanation.details.retain(|words| !words.is_empty());
    explanation.drawing = detail.drawing;
    Climb::Failed(failure, Box::new(explanation))
}
