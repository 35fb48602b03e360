//! Why a solution fails, and where.
//!
//! The cause comes from the problem's ladder, which `climb` goes up, unless the solution is unsteady
//! or was written for other input (`file_io`, `other_judge`).
//! `layout` lies above the ladder. `line`, `memory` and `statement` add the places in the source, and `crlf` is a
//! warning.

mod climb;
pub mod crlf;
mod file_io;
mod layout;
pub mod line;
pub mod memory;
pub mod other_judge;
pub mod statement;
mod trials;

use super::input::TestInput;
use super::outcome::{Explanation, Outcome};
use super::rerun;
use super::shrink::shrink;
use super::solution::{SecondRun, Solution, Trial, in_time};
use crate::workbench::problems::cause::Cause;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::runner::wiring::InputFrom;
use crate::workbench::test::verdict::Verdict;
use climb::{carry_over, climb};
use std::time::Duration;

const STAGE: &str = "looking for the cause";
/// The time for the ladder, and again for the other judges.
const BUDGET: Duration = Duration::from_secs(30);
const EXPLAIN_EXTRA_LINES: &[Cause] = &[
    Cause::Layout,
    Cause::Terminator,
    Cause::LineEnds,
    Cause::Shape,
    Cause::OtherJudge,
    Cause::FileIo,
];

/// A failure to show, and its cause if there is one.
struct Explained {
    failure: Trial,
    cause: Option<Explanation>,
}

/// Adds the cause to `outcome`, and returns the failure that shows it best, confirmed.
pub fn explain(
    solution: &Solution,
    failure: Trial,
    outcome: &mut Outcome,
) -> Result<Trial, Trouble> {
    let explained = match in_time(explained(solution, &failure, outcome.right_values == 0))? {
        Some(explained) => explained,
        None => {
            // A hang's report is due early, and has its line.
            if failure.verdict != Verdict::Timeout {
                outcome.notes.push("time ran out before a cause was found".into());
            }
            Explained { failure: shrink(solution, failure)?, cause: None }
        }
    };
    // Shrinking or the ladder may have ended at a failure that does not come again.
    let failure = rerun::confirm(solution, explained.failure)?;
    match failure.second_run {
        SecondRun::Different => outcome.causes.push(unsteady()),
        _ => outcome.causes.extend(explained.cause),
    }
    let is_unexplained = outcome.causes.is_empty() && failure.has_finished();
    if is_unexplained && in_time(ignores_input(solution, &failure))? == Some(true) {
        outcome.notes.push("it ends without reading its input".into());
    }
    if !outcome.has_cause(EXPLAIN_EXTRA_LINES) {
        outcome.causes.extend(layout::beside_wrong_values(&failure));
    }
    Ok(failure)
}

fn explained(
    solution: &Solution,
    failure: &Trial,
    is_never_right: bool,
) -> Result<Explained, Trouble> {
    if failure.second_run == SecondRun::Different {
        return Ok(Explained { failure: failure.clone(), cause: None });
    }
    // A solution for other input fails the ladder too, but that is not its mistake.
    let mut cause = file_io::explain(&solution.in_stage(STAGE, BUDGET), failure)?;
    if cause.is_none() && !failure.has_right_values() {
        let trying = solution.in_stage("trying other judges", BUDGET);
        cause = other_judge::explain(&trying, is_never_right)?;
    }
    // The cap is the cause, and how far it got before we stopped it is chance.
    let is_over_cap = failure.verdict == Verdict::Crash && failure.is_over_cap();
    let is_only_memory =
        failure.verdict == Verdict::MemoryLimit && failure.fails_in_spite_of_its_values();
    if cause.is_some() || is_over_cap || is_only_memory || ignores_input(solution, failure)? {
        return Ok(Explained { failure: shrink(solution, failure.clone())?, cause });
    }
    let found = match failure.verdict {
        Verdict::PresentationError => None,
        _ => climb(solution.in_stage(STAGE, BUDGET), failure)?,
    };
    match found.unwrap_or((failure.clone(), None)) {
        (failure, None) => above_the_ladder(solution, shrink(solution, failure)?),
        (failure, cause) => Ok(Explained { failure, cause }),
    }
}

/// No feature of an input can be to blame for that.
fn ignores_input(solution: &Solution, run: &Trial) -> Result<bool, Trouble> {
    if solution.wiring.input != InputFrom::Standard || run.process.has_read_input() {
        return Ok(false);
    }
    // Reading through `/dev/stdin` goes unseen, so it must also do the same with no input at all.
    let on_nothing = solution.run(&TestInput { text: Vec::new(), ..run.input.clone() })?;
    Ok(on_nothing.printed == run.printed && on_nothing.process.errors == run.process.errors)
}

fn above_the_ladder(solution: &Solution, failure: Trial) -> Result<Explained, Trouble> {
    let cause = if failure.has_right_values() {
        Some(layout::explain(&failure))
    } else if failure.verdict != Verdict::Timeout && (2..=8).contains(&failure.cases().len()) {
        in_time(carry_over(solution.in_stage(STAGE, BUDGET), &failure))?.flatten()
    } else {
        None
    };
    Ok(Explained { failure, cause })
}

fn unsteady() -> Explanation {
    Explanation::new(
        Cause::Unsteady,
        "two runs on this input gave different results",
        "look for a variable that you read before you set it, or for random numbers",
    )
}
