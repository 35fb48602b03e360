//! The third stage: why a program fails, and where. It never changes a count.
//!
//! `failure::pick` chooses the run that the report shows: the one that shows the cause, or else the
//! grade's first failure, shrunk. Where a program fails in several ways, that run's verdict is the
//! program's, though no graded input may have had it. If it passes when it is run again, it is still
//! shown, with the cause `unsteady`. The steps after `pick` change only the diagnostics.

mod climb;
mod failure;
mod other_judge;
mod runs;
mod sanitizers;
mod shrink;
mod statement;

use crate::error::Result;
use crate::grade::{Grade, Judged, Options, Pending, Solution, TestInput, TimeLimit, missing};
use crate::problem::{Cause, Judge, Random};
use crate::toolchain::{Diagnostic, Kind, Program, Target, probe};

/// With these causes, the code that prints is not to blame for the wrong text.
const UPSTREAM_OF_PRINTING: &[Cause] = &[
    Cause::Terminator,
    Cause::LineEnds,
    Cause::Shape,
    Cause::OtherJudge,
    Cause::FileIo,
    Cause::Unsteady,
];

pub fn diagnose(
    solution: &Solution,
    grade: &Grade,
    sanitized: Pending<Result<Option<Program>>>,
) -> Result<Diagnosis> {
    // For whatever the report calls wrong: the input that it shows is run again under this.
    let whole = grade.whole_limit;
    // For looking for a cause and for shrinking, where many runs may hang.
    let short = whole.tenth().plus(grade.slowest_finish * 2);
    let short = if short.duration() < whole.duration() { short } else { whole };
    // For builds that a trace of the output or the sanitizers slow down. The latter get `short` on an
    // input that timed out, and on the others if the program has failed in more than layout.
    let long = TimeLimit::Cpu(whole.duration().saturating_mul(3));

    let mut diagnosis = failure::pick(solution, grade, short, whole)?;
    diagnosis
        .diagnostics
        .extend(diagnosis.failure.iter().flat_map(|run| solution.where_it_stopped(run)));
    if !solution.options.explains {
        return Ok(diagnosis);
    }
    if let Some(failure) =
        diagnosis.failure.as_ref().filter(|_| !diagnosis.has(UPSTREAM_OF_PRINTING))
    {
        if !diagnosis.has(&[Cause::Layout]) {
            diagnosis.diagnostics.extend(failure::extra_lines(failure));
        }
        diagnosis.diagnostics.extend(statement::find(solution, failure, long)?);
    }
    if grade.failures.iter().all(Judged::is_right_but_for_layout) {
        diagnosis.diagnostics.extend(crlf_warning(solution, whole)?);
    }
    sanitizers::add_findings(&mut diagnosis, solution, sanitized()?.as_ref(), grade, short, long)?;
    if let Some(target) = solution.target
        && diagnosis.diagnostics.iter().any(missing::is_unknown_name)
    {
        diagnosis.diagnostics.push(probe::version_with_advice(target, &solution.program.flags)?);
    }
    Ok(diagnosis)
}

/// A file that does not compile here may do so with another judge's `main`. Nothing was graded,
/// so those runs have `options.limit`, with no time to start.
pub fn without_program(options: Options, target: Target) -> Result<Diagnosis> {
    let (own_program, is_never_right) = (None, true);
    let found =
        other_judge::find(options, Some(target), own_program, is_never_right, options.limit)?;
    Ok(found.unwrap_or_default())
}

/// What the third stage returns.
#[derive(Default)]
pub struct Diagnosis {
    /// The one that the report shows. `None` only if the grade has none.
    pub failure: Option<Judged>,
    /// If that is on a file of the user's: one that is smaller, or shows the cause.
    pub further: Option<Judged>,
    /// The judge that it was written for, if that is another.
    pub right_judge: Option<&'static Judge>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Diagnosis {
    pub fn of(failure: Judged, cause: Option<Diagnostic>) -> Diagnosis {
        let diagnostics = Vec::from_iter(cause);
        Diagnosis { failure: Some(failure), diagnostics, ..Diagnosis::default() }
    }

    pub fn has(&self, causes: &[Cause]) -> bool {
        causes
            .iter()
            .any(|&cause| self.diagnostics.iter().any(|each| each.kind == Kind::Cause(cause)))
    }
}

/// For a solution that CRLF line ends break.
fn crlf_warning(solution: &Solution, limit: TimeLimit) -> Result<Option<Diagnostic>> {
    if solution.program.is_function {
        return Ok(None);
    }
    let problem = solution.problem();
    let cases = problem.random_cases(problem.most_cases().min(12), 12, &mut Random::new(1));
    let input = solution.input(&cases);
    let text = String::from_utf8_lossy(&input.text).replace('\n', "\r\n").into_bytes();
    let with_returns = solution.run(&TestInput { text, ..input.clone() }, limit)?;
    if with_returns.is_accepted() {
        return Ok(None);
    }
    let plain = solution.run(&input, limit)?;
    let words = "it is wrong when lines end in CRLF, as they do at some judges";
    let advice = "read each number and each row as a word, so that any line end is skipped";
    let warning = Diagnostic::new(Kind::Warning("crlf"), words).with_help(advice);
    Ok((plain.is_right_but_for_layout() && !plain.fails_like(&with_returns)).then_some(warning))
}
