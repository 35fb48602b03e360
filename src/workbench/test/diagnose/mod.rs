//! The third stage: why a program fails, and where. It never changes a count. It picks the failure
//! that the report shows, and so, where a program fails in several ways, which of them is the verdict.
//!
//! | runs | limit |
//! |---|---|
//! | that look for a cause (`failure::explained`) or shrink | `short`, since many may hang |
//! | that confirm the input that is shown (`failure::confirmed`), and those of `crlf` | the grading's whole limit |
//! | of a build with `sanitizers`, or with a watcher for the `statement` | their own, since those builds are slow |

mod climb;
mod crlf;
mod diagnosis;
mod failure;
mod file_io;
mod other_judge;
mod runs;
mod sanitizers;
mod shrink;
mod statement;

use super::grade::Grade;
use super::judged::Judged;
use super::missing;
use super::options::Options;
use super::parallel::Pending;
use super::solution::Solution;
use crate::workbench::problems::cause;
use crate::workbench::runner::compilation::Target;
use crate::workbench::runner::diagnostic::Kind;
use crate::workbench::runner::program::Program;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::runner::version;
pub use diagnosis::Diagnosis;

/// With these, a right statement prints the wrong text.
const NOT_IN_PRINTING: &[Kind] = &[
    cause::TERMINATOR,
    cause::LINE_ENDS,
    cause::SHAPE,
    cause::OTHER_JUDGE,
    cause::FILE_IO,
    cause::UNSTEADY,
];

pub fn diagnose(
    solution: &Solution,
    grade: &Grade,
    sanitized: Pending<Result<Option<Program>, Trouble>>,
) -> Result<Diagnosis, Trouble> {
    let short = grade.limit.short(grade.slowest_end);
    let mut diagnosis = failure::confirmed(solution, grade, short)?;
    diagnosis
        .diagnostics
        .extend(diagnosis.failure.iter().flat_map(|run| solution.where_it_stopped(run)));
    if !solution.options.explains {
        return Ok(diagnosis);
    }
    if let Some(failure) = diagnosis.failure.as_ref().filter(|_| !diagnosis.has(NOT_IN_PRINTING)) {
        if !diagnosis.has(&[cause::LAYOUT]) {
            diagnosis.diagnostics.extend(failure::extra_lines(failure));
        }
        diagnosis.diagnostics.extend(statement::find(solution, failure)?);
    }
    if grade.failures.iter().all(Judged::is_right_but_for_layout) {
        diagnosis.diagnostics.extend(crlf::warning(solution, grade.limit)?);
    }
    sanitizers::add_findings(&mut diagnosis, solution, sanitized()?.as_ref(), grade, short)?;
    if let Some(target) = solution.target
        && diagnosis.diagnostics.iter().any(missing::is_unknown_name)
    {
        let (launcher, language) = (solution.options.launcher, target.source.language());
        let version = version::with_advice(launcher, language, &solution.program.flags)?;
        diagnosis.diagnostics.push(version);
    }
    Ok(diagnosis)
}

/// A file that does not compile here may do so with another judge's `main`.
pub fn without_program(options: Options, target: Target) -> Result<Diagnosis, Trouble> {
    Ok(other_judge::find(options, Some(target), None, true, options.limit)?.unwrap_or_default())
}
