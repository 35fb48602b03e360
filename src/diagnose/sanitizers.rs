//! What the sanitizers find in C and C++, and which of the compiler's warnings the runs bear out.
//!
//! They are in a second build, with less optimisation. So a failure that only the judge's `-O2` brings
//! out has no line.

use super::Diagnosis;
use crate::check::Verdict;
use crate::error::{Error, Result};
use crate::grade::{Grade, Judged, Next, Solution, TimeLimit, parallel};
use crate::problem::Cause;
use crate::toolchain::{COMPILER, Diagnostic, Kind, Program, ToldWhen, sanitizers_findings};

/// What an access out of bounds can bring about. Beside any other cause, mending it would not mend
/// the answer.
const EXPLAINED_BY_MEMORY: &[Cause] = &[Cause::Edge, Cause::Sides, Cause::Size, Cause::CarryOver];
/// A solution that has failed is searched for findings on this many inputs, whatever `--runs` says.
const MOST_AFTER_A_FAILURE: usize = 40;
/// More would not fit on the screen.
const MOST_MISTAKES: usize = 2;

/// `second` is the build that has the sanitizers. Without one, the solution's own runs may have had them.
pub fn add_findings(
    diagnosis: &mut Diagnosis,
    solution: &Solution,
    second: Option<&Program>,
    grade: &Grade,
    short: TimeLimit,
    long: TimeLimit,
) -> Result<()> {
    let shown = diagnosis.failure.as_ref();
    let sanitized = &Solution { program: second.unwrap_or(solution.program), ..solution.clone() };
    let findings =
        |run: &Judged| sanitizers_findings(&run.process.errors, &sanitized.program.copies);
    let mut on_shown = Vec::new();
    // The runs on other inputs that go wrong, or have a finding.
    let mut amiss = Vec::new();
    if diagnosis.has(&[Cause::FileIo, Cause::OtherJudge]) {
        // It was given input that it was never meant for.
    } else if second.is_none() {
        on_shown.extend(shown.and_then(|run| findings(run).into_iter().next()));
        amiss.extend(grade.failures.iter().map(findings));
    } else {
        (solution.options.progress)("checking memory");
        if let Some(shown) = shown {
            let limit = if shown.verdict == Verdict::Timeout { short } else { long };
            let run = sanitized.run(&shown.input, limit)?;
            on_shown = findings(&run);
            // Only this build can tell the line of an abort or of an endless loop.
            let stop = sanitized.where_it_stopped(&run);
            if on_shown.is_empty() && run.verdict == shown.verdict && !stop.is_empty() {
                diagnosis.diagnostics.retain(|each| each.kind != Kind::Stop);
                diagnosis.diagnostics.extend(stop);
            }
        }
        if on_shown.len() > 1 {
            // What it also does on the sample is less likely to be why this input fails.
            let usual = findings(&sanitized.run(&sanitized.sample(), short)?);
            on_shown.sort_by_key(|finding| usual.iter().any(|other| other.at == finding.at));
        }
        // A solution that crashes or hangs has enough to fix.
        if on_shown.is_empty() && shown.is_none_or(|run| run.process.ending.is_success()) {
            let may_hang = !grade.failures.iter().all(Judged::is_right_but_for_layout);
            let most = if shown.is_some() { MOST_AFTER_A_FAILURE } else { usize::MAX };
            amiss = scan(sanitized, most, if may_hang { short } else { long })?;
        }
    }

    let is_cause = shown.is_some_and(|run| {
        run.verdict == Verdict::Crash
            || (!run.is_right_but_for_layout() && diagnosis.has(EXPLAINED_BY_MEMORY))
    });
    // The second build's locals are filled with nonsense, so one that is never set shows there.
    let is_confirmed = !on_shown.is_empty()
        || !amiss.is_empty()
        || second.is_none()
        || shown.is_some_and(|run| !run.verdict.has_right_text());
    let told = &mut diagnosis.diagnostics;
    if is_cause && !on_shown.is_empty() {
        let advice = "check the value of each index, pointer and number on that line";
        told.push(
            Diagnostic { kind: Kind::Cause(Cause::Memory), ..on_shown.remove(0) }.with_help(advice),
        );
        amiss.clear();
    }
    told.extend(on_shown.into_iter().chain(amiss.into_iter().flatten()).next());
    told.extend(mistakes([solution.program, sanitized.program], shown, is_confirmed));
    let is_c = solution.target.is_some_and(|target| target.language().is_c_or_cpp());
    if is_c && !sanitized.program.is_sanitized {
        told.push(Diagnostic::note("memory was not checked: the sanitizers do not work here"));
    }
    Ok(())
}

/// The findings of each run that has any, or is wrong, up to the first that has one.
fn scan(sanitized: &Solution, most: usize, limit: TimeLimit) -> Result<Vec<Vec<Diagnostic>>> {
    let mut amiss = Vec::new();
    let (inputs, threads) = ((sanitized.options.inputs)().take(most), sanitized.options.threads);
    let run = |input| sanitized.run(&input, limit);
    parallel::in_order(inputs, threads, run, |run| {
        let Judged { process, verdict, .. } = run?;
        let found = sanitizers_findings(&process.errors, &sanitized.program.copies);
        let goes_on = found.is_empty() && process.ending.is_success();
        if !found.is_empty() || !verdict.has_right_text() {
            amiss.push(found);
        }
        Ok::<_, Error>(if goes_on { Next::GoOn } else { Next::Stop })
    })?;
    Ok(amiss)
}

/// The first few of the compiler's likely mistakes that are worth telling.
fn mistakes(builds: [&Program; 2], shown: Option<&Judged>, is_confirmed: bool) -> Vec<Diagnostic> {
    let mut told: Vec<Diagnostic> = Vec::new();
    for each in builds.iter().flat_map(|program| &program.diagnostics) {
        let is_due = match each.kind {
            Kind::Mistake(ToldWhen::Always) => true,
            Kind::Mistake(ToldWhen::Confirmed) => is_confirmed,
            Kind::Mistake(ToldWhen::Failure) => shown.is_some(),
            Kind::Mistake(ToldWhen::ExitCode) => shown.is_some_and(Judged::has_exit_code),
            _ => false,
        };
        if is_due && told.iter().all(|old| old.at != each.at && old.help != each.help) {
            told.push(Diagnostic { kind: COMPILER, ..each.clone() });
        }
    }
    told.truncate(MOST_MISTAKES);
    told
}
