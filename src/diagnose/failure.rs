//! Picks the failure to show, and its cause.

use super::shrink::shrink;
use super::{Diagnosis, climb, other_judge};
use crate::check::Verdict;
use crate::error::Result;
use crate::grade::{Attempt, Grade, Judged, Solution, TestInput, TimeLimit, io_search};
use crate::problem::Cause;
use crate::sandbox::Ending;
use crate::text::lines;
use crate::toolchain::{Diagnostic, InputFrom};
use std::time::Duration;

/// A failure that comes every other time would fit any cause, so a quick one is run this often.
const REPEATS: usize = 8;
const QUICK_FAILURE: Duration = Duration::from_millis(15);
const ON_LAYOUT: &str = "compare your output with the sample's, character by character; \
    delete prompts and debug output, and print a list's items, not the list";

/// It is searched for under the `short` limit, and confirmed under the `whole` one.
pub fn pick(
    solution: &Solution,
    grade: &Grade,
    short: TimeLimit,
    whole: TimeLimit,
) -> Result<Diagnosis> {
    let Some(known) = grade.failures.first() else { return Ok(Diagnosis::default()) };
    // Grading has seen it hang twice already.
    if known.verdict != Verdict::Timeout && !comes_again(solution, known, whole, 1)? {
        return Ok(unsteady(known.clone()));
    }
    let mut diagnosis = explained(solution, grade, short)?;
    let Some(found) = &mut diagnosis.failure else { return Ok(diagnosis) };
    let is_known = found.input.text == known.input.text;
    if found.verdict != Verdict::Timeout {
        let repeats = if found.process.cpu < QUICK_FAILURE { REPEATS } else { 1 };
        if !comes_again(solution, found, whole, repeats)? {
            diagnosis = unsteady(found.clone());
        }
    } else if is_known {
        *found = known.clone();
    } else {
        // Given more time, an endless loop may fill the output or the memory first.
        *found = solution.run(&found.input, whole)?;
        if matches!(found.process.ending, Ending::Exited(_)) {
            // The short limit was to blame.
            return Ok(Diagnosis::of(known.clone(), None));
        }
    }
    if known.input.file.is_some() {
        let has_news = |found: &Judged| {
            !is_known
                && (!diagnosis.diagnostics.is_empty()
                    || found.input.text.len() < known.input.text.len())
        };
        diagnosis.further = diagnosis.failure.replace(known.clone()).filter(has_news);
    }
    Ok(diagnosis)
}

fn comes_again(
    solution: &Solution,
    failure: &Judged,
    limit: TimeLimit,
    times: usize,
) -> Result<bool> {
    for _ in 0..times {
        let again = solution.run(&failure.input, limit)?;
        let has_other_output =
            failure.process.ending.is_success() && again.process.output != failure.process.output;
        if !again.fails_like(failure) || has_other_output {
            return Ok(false);
        }
    }
    Ok(true)
}

fn unsteady(failure: Judged) -> Diagnosis {
    let advice = "look for a variable that you read before you set it, or for random numbers";
    let evidence = "another run on the same input gave another result";
    Diagnosis::of(failure, Some(Diagnostic::cause(Cause::Unsteady, evidence, advice)))
}

/// A small failure, and its cause if the runs show one.
fn explained(solution: &Solution, grade: &Grade, short: TimeLimit) -> Result<Diagnosis> {
    let (options, known) = (solution.options, &grade.failures[0]);
    let shrunk = || shrink(solution, known.clone(), short);
    if !options.explains {
        return Ok(Diagnosis::of(shrunk()?, None));
    }
    (options.progress)("looking for the cause");
    // A solution for other input fails the ladder too, but that is not its mistake.
    if !known.is_right_but_for_layout() {
        if let Some(cause) = file_io(solution, known, short)? {
            return Ok(Diagnosis::of(shrunk()?, Some(cause)));
        }
        let (target, own) = (solution.target, Some(solution.program));
        if let Some(other) =
            other_judge::find(options, target, own, grade.right_values == 0, short)?
        {
            return Ok(Diagnosis { failure: Some(shrunk()?), ..other });
        }
    }
    if ignores_input(solution, known, short)? {
        let note = Diagnostic::note("it ends without reading its input");
        return Ok(Diagnosis::of(shrunk()?, known.has_finished().then_some(note)));
    }
    let (mut failure, mut cause) = climb::climb(solution, known, short)?;
    if cause.is_none() {
        failure = shrink(solution, failure, short)?;
        cause = match failure.is_right_but_for_layout() {
            true => Some(layout(&failure)),
            false => climb::carry_over(solution, &failure, short)?,
        };
    }
    Ok(Diagnosis::of(failure, cause))
}

/// No feature of an input can be to blame for that.
fn ignores_input(solution: &Solution, run: &Judged, limit: TimeLimit) -> Result<bool> {
    if solution.io_mode.input != InputFrom::Standard || run.process.has_read_input() {
        return Ok(false);
    }
    // Reading through `/dev/stdin` goes unseen, so it must also do the same with no input at all.
    let on_nothing = solution.run(&TestInput { text: Vec::new(), ..run.input.clone() }, limit)?;
    Ok(on_nothing.printed == run.printed && on_nothing.process.errors == run.process.errors)
}

fn layout(failure: &Judged) -> Diagnostic {
    let evidence = match failure.verdict {
        Verdict::PresentationError => "the values are right, but spaces or empty lines are wrong",
        _ if failure.has_right_values => "the values are right, but the text around them is wrong",
        _ => "it prints more values than the answer has",
    };
    Diagnostic::cause(Cause::Layout, evidence, ON_LAYOUT)
}

/// A second cause, for a failure that has lines of words among its wrong values.
pub fn extra_lines(failure: &Judged) -> Option<Diagnostic> {
    let count = |text: &[u8]| lines(text).filter(|line| !line.trim_ascii().is_empty()).count();
    let has_one_answer = failure.has_finished() && failure.printed.len() == failure.expected.len();
    let evidence = "it also prints lines that are not in the answer";
    (has_one_answer && count(&failure.process.output) > count(&failure.input.answer))
        .then(|| Diagnostic::cause(Cause::Layout, evidence, ON_LAYOUT))
}

/// The cause for a solution that uses files in place of the standard streams.
fn file_io(solution: &Solution, failure: &Judged, limit: TimeLimit) -> Result<Option<Diagnostic>> {
    let run = &failure.process;
    let Some(target) = solution.target.filter(|_| !solution.program.is_function) else {
        return Ok(None);
    };
    // Files that pass the cap are no answer.
    if (run.has_read_input() && failure.traces.files.is_empty())
        || matches!(run.ending, Ending::OverCap(_))
    {
        return Ok(None);
    }
    let takes_files = solution.options.judge.takes_files;
    let advice = if takes_files {
        "read standard input, or a file with a plain name such as `input.txt`"
    } else if target.language().is_c_or_cpp() {
        "a judge has no such file: delete the line that opens it, or put it under `#ifndef ONLINE_JUDGE`"
    } else {
        "a judge has no such file: use standard input and output, as `input()` and `System.in` do"
    };
    // Under a judge that takes files, the best way was found before the grading.
    if !takes_files {
        let Attempt { io_mode, score, .. } = io_search::best(solution, limit)?;
        if !io_mode.is_standard() && score.has_values {
            let evidence = match io_mode.input {
                InputFrom::Standard => {
                    format!("its answer goes to {}, not to standard output", io_mode.output)
                }
                input => format!("it reads its input from {input}"),
            };
            return Ok(Some(Diagnostic::cause(Cause::FileIo, evidence, advice)));
        }
    }
    let errors = run.errors.to_lowercase();
    let lacks_a_file = errors.contains("no such file") || errors.contains("permission denied");
    let evidence = "it cannot open a file, and never reads standard input";
    Ok((lacks_a_file && !run.has_read_input())
        .then(|| Diagnostic::cause(Cause::FileIo, evidence, advice)))
}
