//! Goes up a problem's ladder to the first rung on which a solution fails.

use super::runs::Runs;
use super::shrink::MANY_CASES;
use crate::check::Verdict;
use crate::engine::Count;
use crate::error::Result;
use crate::grade::{Judged, Solution, TimeLimit};
use crate::problem::{Cause, Control, Edit, Growth, Reply, Rung, RungInputs};
use crate::sandbox::Ending;
use crate::toolchain::Diagnostic;
use std::time::{Duration, Instant};

/// No rung is begun after this long.
const BUDGET: Duration = Duration::from_secs(30);

/// A failure to show, and its cause if there is one.
pub type Found = (Judged, Option<Diagnostic>);

/// `known` is a failure of the grading. It says which rungs are worth a run.
pub fn climb(solution: &Solution, known: &Judged, limit: TimeLimit) -> Result<Found> {
    // No rung is about whitespace or memory, and how far a run gets before a cap stops it is chance.
    let is_over_cap =
        known.verdict == Verdict::Crash && matches!(known.process.ending, Ending::OverCap(_));
    let is_only_memory = known.verdict == Verdict::MemoryLimit && known.has_right_values;
    if known.verdict == Verdict::PresentationError || is_over_cap || is_only_memory {
        return Ok((known.clone(), None));
    }
    let start = Instant::now();
    let problem = solution.problem();
    let mut ladder = problem.rungs();
    ladder.retain(|rung| rung.sees_labels || !known.is_right_but_for_layout());
    let mut runs = Runs::new(solution, limit);
    if known.verdict == Verdict::Crash {
        let easy = runs.on(&[problem.easy_case()])?;
        runs.overlooks_endings = !easy.has_finished() && easy.actual.len() == easy.expected.len();
    }
    for rung in &ladder {
        if start.elapsed() > BUDGET {
            let note = Diagnostic::note("time ran out before a cause was found");
            return Ok((known.clone(), Some(note)));
        }
        let found = match &rung.inputs {
            RungInputs::Listed(inputs) => {
                let failures = runs.failures(inputs, rung.is_failure)?;
                blame(&mut runs, rung, &failures)?
            }
            RungInputs::Growing(growth) => grow(&mut runs, rung, growth, known)?,
        };
        if let Some(found) = found {
            return Ok(found);
        }
    }
    Ok((known.clone(), None))
}

/// For a failure on a few cases, which every rung has missed.
pub fn carry_over(
    solution: &Solution,
    failure: &Judged,
    limit: TimeLimit,
) -> Result<Option<Diagnostic>> {
    // Several cases take longer than each alone.
    if failure.verdict == Verdict::Timeout || !(2..=MANY_CASES).contains(&failure.cases().len()) {
        return Ok(None);
    }
    let ladder = solution.problem().rungs();
    let Some(rung) = ladder.iter().rfind(|rung| rung.cause == Cause::CarryOver) else {
        return Ok(None);
    };
    let found = blame(&mut Runs::new(solution, limit), rung, std::slice::from_ref(failure))?;
    Ok(found.and_then(|(_, cause)| cause))
}

/// Puts `failures` down to the rung, if there are any and the solution passes its control.
fn blame(runs: &mut Runs, rung: &Rung, failures: &[Judged]) -> Result<Option<Found>> {
    let Some(first) = failures.first() else { return Ok(None) };
    if passed_control(runs, rung, first)?.is_none() {
        return Ok(None);
    }
    // A program that seldom gets through may pass a control once, by chance.
    runs.forget();
    let Some(shown) = passed_control(runs, rung, first)? else { return Ok(None) };
    let reply = runs.reply(first);
    if rung.is_first_run && !reply.has_answered {
        return Ok(Some((first.clone(), None)));
    }
    let has_wrong_answer =
        reply.has_answered && (rung.is_failure)(&Reply { has_finished: true, ..reply });
    let fault = match first.verdict {
        _ if has_wrong_answer => "is wrong",
        Verdict::Timeout => "does not finish",
        Verdict::MemoryLimit => "takes too much memory",
        Verdict::EndlessOutput => "never stops printing",
        _ => "crashes",
    };
    let mut evidence = format!("it {fault} {}", rung.fails_where);
    if let Some(name) = rung.name_input {
        let alike = failures.iter().filter(|run| run.fails_like(first));
        let names: Vec<String> = alike.map(|run| name(run.cases())).collect();
        evidence += &format!(", {}", names.join(", and "));
    }
    if rung.cause == Cause::Size {
        // A size is to blame only if the solution is accepted on small inputs.
        let easy = runs.solution.problem().easy_case();
        let small = runs.on_allowed(&[vec![easy.clone()], vec![easy; 2]])?;
        let is_other = |run: &Judged| !run.is_accepted() && !(rung.is_failure)(&runs.reply(run));
        if let Some(other) = small.into_iter().find(is_other) {
            return Ok(Some((other, None)));
        }
    }
    if !shown.is_empty() {
        evidence += &format!("; {shown}");
    }
    Ok(Some((first.clone(), Some(Diagnostic::cause(rung.cause, evidence, &rung.advice)))))
}

/// Bisects for the size at which it turns wrong, if the least size is right and the most is not.
fn grow(
    runs: &mut Runs,
    rung: &Rung,
    Growth { sizes, unit, of_size, measure }: &Growth,
    known: &Judged,
) -> Result<Option<Found>> {
    let mut failure_at = |size: usize| -> Result<Option<Judged>> {
        Ok(runs.failures(&of_size(size), rung.is_failure)?.into_iter().next())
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
    let mut found = blame(runs, rung, &[failure])?;
    if let Some((_, Some(cause))) = &mut found {
        if let Some(other) =
            runs.on_allowed(&of_size(right))?.into_iter().find(|run| !run.is_accepted())
        {
            return Ok(Some((other, None)));
        }
        let right = Count(right as u64, unit);
        cause.message +=
            &format!("; of the inputs tried, it is right with {right}, and fails with {wrong}");
    }
    Ok(found)
}

/// Runs the rung's control. If the solution passes, returns what that showed.
fn passed_control(runs: &mut Runs, rung: &Rung, failure: &Judged) -> Result<Option<String>> {
    match &rung.control {
        Control::None => Ok(Some(String::new())),
        Control::Cases(shows, cases) => Ok(runs.all_right(cases)?.then(|| shows.clone())),
        Control::EachAlone => {
            let alone =
                runs.on_allowed(&Vec::from_iter(failure.cases().chunks(1).map(Vec::from)))?;
            let is_any_wrong = alone.iter().any(|run| runs.reply(run).is_wrong());
            let noun = runs.solution.problem().noun();
            Ok((!is_any_wrong).then(|| format!("its values are right on each {noun} alone")))
        }
        Control::Edited { shows, passes, edits } => {
            let edited = runs.on_edited(failure, edits.iter().map(|Edit(_, edit)| *edit))?;
            let passing = edited.iter().position(|run| passes(&runs.reply(run)));
            Ok(passing.map(|index| format!("{shows} {}", edits[index].0)))
        }
        Control::Differs(shows, edits) => {
            let edited = runs.on_edited(failure, *edits)?;
            // How far it gets before it is stopped is chance.
            let most = 2 * failure.expected.len();
            let result = |run: &Judged| (run.has_finished(), run.printed.len().min(most));
            Ok((result(&edited[0]) != result(&edited[1])).then(|| shows.to_string()))
        }
    }
}
