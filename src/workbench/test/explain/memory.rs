//! What the sanitizers find in C and C++: a cause, or only a warning.

use super::line;
use crate::workbench::problems::cause::Cause;
use crate::workbench::runner::build::build;
use crate::workbench::runner::built::{BuildError, Built};
use crate::workbench::runner::compilation::{Checks, Target};
use crate::workbench::runner::diagnosis::sanitizers_findings;
use crate::workbench::runner::probe;
use crate::workbench::runner::program::Program;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::test::finding::Finding;
use crate::workbench::test::options::{Options, TimeLimit};
use crate::workbench::test::outcome::{Explanation, Outcome, Warning, WarningKind};
use crate::workbench::test::parallel::{self, First, Next};
use crate::workbench::test::solution::{ShortLimits, Solution, Trial};
use crate::workbench::test::verdict::Verdict;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// The causes that an access out of bounds can bring about. Beside any other cause, a sanitizer's
/// finding is only a warning: mending it would not mend the answer.
const EXPLAINED_BY_MEMORY: &[Cause] = &[Cause::Edge, Cause::Sides, Cause::Size, Cause::CarryOver];
/// Enough to get into an endless loop.
const SHORT_RUN: Duration = Duration::from_millis(250);
/// A solution that has failed is searched for findings on this many inputs, whatever `--runs` says.
const MOST_AFTER_A_FAILURE: usize = 40;

enum Discovery {
    /// The likeliest to matter, and the next one if there are more.
    OnFailingInput(Finding, Option<Finding>),
    Elsewhere(Finding),
    /// No finding, but the sanitized build answers wrongly. Its locals are filled with nonsense, so
    /// the solution may read one that it never set.
    OnlyAWrongAnswer,
    Nothing,
}

/// A build of C or C++ with the sanitizers, if the judge's has none and they work here.
pub fn second_build(options: Options, target: Target) -> Result<Option<Built>, Trouble> {
    if !target.source.language().is_c_or_cpp() || target.rules.sanitizes {
        return Ok(None);
    }
    for checks in [Checks::SanitizersAndFilledLocals, Checks::Sanitizers] {
        match build_that_starts(options, Target { checks, ..target }) {
            Ok(built) => return Ok(Some(built)),
            Err(BuildError::Refused(_)) => break,
            Err(BuildError::Machine(trouble)) if trouble.is_of_this_build() => {}
            Err(BuildError::Machine(trouble)) => return Err(trouble),
        }
    }
    Ok(None)
}

/// AddressSanitizer cannot start under a cap on the address space, for one.
fn build_that_starts(options: Options, target: Target) -> Result<Built, BuildError> {
    let built = build(options.launcher, target)?;
    let solution = Solution::new(options, &built.program, Some(target.source));
    let simplest = solution.input(&[solution.simplest_case()]);
    let run = solution.with_short_limits(ShortLimits::all(SHORT_RUN)).run(&simplest)?;
    if !run.process.has_read_input() {
        probe::check(options.launcher, target, &built.flags)?;
    }
    Ok(built)
}

/// Adds what the sanitizers find to `outcome`, and returns whether anything was amiss. `sanitized` is
/// the second build; without one, the errors of the solution's own runs are read.
pub fn explain(
    solution: &Solution,
    sanitized: Option<&Program>,
    outcome: &mut Outcome,
) -> Result<bool, Trouble> {
    // It was given input that it was never meant for.
    if outcome.has_cause(&[Cause::FileIo, Cause::OtherJudge]) {
        return Ok(false);
    }
    let found = match sanitized {
        Some(program) => in_second_build(solution, program, outcome)?,
        None => in_own_runs(solution, outcome),
    };
    let is_cause = outcome.verdict == Verdict::Crash
        || (outcome.has_wrong_values() && outcome.has_cause(EXPLAINED_BY_MEMORY));
    let warning = |finding| Warning { kind: WarningKind::Memory, finding, advice: None };
    match found {
        Discovery::OnFailingInput(evidence, next) if is_cause => {
            for size in outcome.causes.iter_mut().filter(|other| other.cause == Cause::Size) {
                // No array need be too small: an index of -1 may do harm only at some sizes.
                size.advice = "fix the memory error first".into();
            }
            let explanation = Explanation::new(Cause::Memory, "", advice(&evidence));
            outcome.causes.push(Explanation { evidence, ..explanation });
            outcome.warnings.extend(next.map(warning));
        }
        Discovery::OnFailingInput(finding, _) | Discovery::Elsewhere(finding) => {
            outcome.warnings.push(warning(finding));
        }
        Discovery::OnlyAWrongAnswer => {}
        Discovery::Nothing => return Ok(false),
    }
    Ok(true)
}

fn advice(finding: &Finding) -> &'static str {
    const OUT_OF_BOUNDS: [&str; 3] = ["out of bounds", "buffer-overflow", "buffer-underflow"];
    if OUT_OF_BOUNDS.iter().any(|words| finding.words.contains(words)) {
        "check each index on that line: in an array of size N, it goes from 0 to N - 1"
    } else if finding.words.contains("integer overflow") {
        "a number on that line is not set, or is too large: first set each counter to 0"
    } else {
        "check the value of each index, pointer and number on that line"
    }
}

fn in_own_runs(solution: &Solution, outcome: &mut Outcome) -> Discovery {
    let is_c = solution.source.is_some_and(|source| source.language().is_c_or_cpp());
    if is_c && !solution.program.is_sanitized {
        let note = "memory was not checked: the sanitizers do not work here";
        outcome.notes.push(note.into());
    }
    if let Some(finding) = outcome.failure.as_ref().and_then(|run| finding(solution, run)) {
        return Discovery::OnFailingInput(finding, None);
    }
    let elsewhere = outcome.other_failures.iter().find_map(|run| finding(solution, run));
    elsewhere.map_or(Discovery::Nothing, Discovery::Elsewhere)
}

fn in_second_build(
    solution: &Solution,
    program: &Program,
    outcome: &mut Outcome,
) -> Result<Discovery, Trouble> {
    let limit = TimeLimit::Cpu(solution.options.judge.running.time_limit * 3);
    let options = Options { limit, ..solution.options };
    let sanitized =
        solution.with_program(options, program).in_stage("checking memory", Duration::MAX);
    let mut found = rerun_failure(&sanitized, outcome)?;
    if found.len() > 1 {
        // What it also does on the sample is less likely to be why this input fails.
        let hurried = sanitized.with_short_limits(ShortLimits::all(SHORT_RUN));
        let usual = findings(&sanitized, &hurried.run(&sanitized.sample())?);
        found.sort_by_key(|finding| usual.iter().any(|other| other.quote == finding.quote));
    }
    let mut found = found.into_iter();
    match found.next() {
        Some(first) => Ok(Discovery::OnFailingInput(first, found.next())),
        None => scan(&sanitized, outcome),
    }
}

fn findings(solution: &Solution, run: &Trial) -> Vec<Finding> {
    let copies = &solution.program.copies;
    let found = sanitizers_findings(&run.process.errors, copies);
    found.iter().map(|diagnosis| Finding::of(copies, diagnosis)).collect()
}

fn finding(solution: &Solution, run: &Trial) -> Option<Finding> {
    findings(solution, run).into_iter().next()
}

/// Runs the failing input again. Only this build can tell the line of an abort or of an endless loop.
fn rerun_failure(sanitized: &Solution, outcome: &mut Outcome) -> Result<Vec<Finding>, Trouble> {
    let Some(failure) = &outcome.failure else { return Ok(Vec::new()) };
    let limit = match failure.verdict {
        Verdict::Timeout => SHORT_RUN,
        _ => sanitized.options.judge.running.time_limit,
    };
    let options = Options { limit: TimeLimit::Cpu(limit), ..sanitized.options };
    let run = sanitized.with_program(options, sanitized.program).run(&failure.input)?;
    let findings = findings(sanitized, &run);
    if findings.is_empty() && run.verdict == failure.verdict {
        line::add_places(sanitized, &run, outcome);
    }
    Ok(findings)
}

/// Tries the inputs of the search. A solution that crashes or hangs has enough to fix.
fn scan(sanitized: &Solution, outcome: &Outcome) -> Result<Discovery, Trouble> {
    let mut failures = outcome.failure.iter().chain(&outcome.other_failures);
    if failures.any(|failure| !failure.process.ending.is_success()) {
        return Ok(Discovery::Nothing);
    }
    let short_limit = if outcome.has_wrong_values() { SHORT_RUN } else { Duration::MAX };
    let sanitized = sanitized.with_short_limits(ShortLimits::all(short_limit));
    let first = Mutex::new(First::default());
    let has_failed = AtomicBool::new(false);
    let most = if outcome.failure.is_some() { MOST_AFTER_A_FAILURE } else { usize::MAX };
    let inputs = (sanitized.options.inputs)().take(most);
    parallel::try_each(inputs, sanitized.options.threads, |index, input| {
        let run = sanitized.run(&input)?;
        if let Some(finding) = finding(&sanitized, &run) {
            first.lock().unwrap().offer(index, finding);
            return Ok(Next::Stop);
        }
        has_failed.fetch_or(!run.verdict.has_right_text(), Ordering::Relaxed);
        Ok(if run.process.ending.is_success() { Next::GoOn } else { Next::Stop })
    })?;
    Ok(match first.into_inner().unwrap().get() {
        Some(finding) => Discovery::Elsewhere(finding.clone()),
        None if has_failed.into_inner() => Discovery::OnlyAWrongAnswer,
        None => Discovery::Nothing,
    })
}
