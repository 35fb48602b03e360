//! The cause for a solution that uses files in place of the standard streams.

use crate::workbench::problems::cause::Cause;
use crate::workbench::runner::diagnostic::{Diagnostic, Kind};
use crate::workbench::runner::run::Ending;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::runner::wiring::InputFrom;
use crate::workbench::test::judged::Judged;
use crate::workbench::test::options::TimeLimit;
use crate::workbench::test::solution::Solution;
use crate::workbench::test::wiring::{self, Attempt};

pub fn cause(
    solution: &Solution,
    failure: &Judged,
    limit: TimeLimit,
) -> Result<Option<Diagnostic>, Trouble> {
    let run = &failure.process;
    let Some(target) = solution.target.filter(|_| !solution.program.is_function) else {
        return Ok(None);
    };
    // Files that pass the cap are no answer.
    if (run.has_read_input() && run.files.is_empty()) || matches!(run.ending, Ending::OverCap(_)) {
        return Ok(None);
    }
    let takes_files = solution.options.judge.running.takes_files;
    let advice = if takes_files {
        "read standard input, or a file with a plain name such as `input.txt`"
    } else if target.source.language().is_c_or_cpp() {
        "a judge has no such file: delete the line that opens it, or put it under `#ifndef ONLINE_JUDGE`"
    } else {
        "a judge has no such file: use standard input and output, as `input()` and `System.in` do"
    };
    // Under a judge that takes files, the best way was found before the grading.
    if !takes_files {
        let Attempt { wiring, score, .. } = wiring::best(solution, limit)?;
        if !wiring.is_standard() && score.has_values {
            let evidence = match wiring.input {
                InputFrom::Standard => {
                    format!("its answer goes to {}, not to standard output", wiring.output)
                }
                input => format!("it reads its input from {input}"),
            };
            return Ok(Some(
                Diagnostic::new(Kind::Cause(Cause::FileIo), evidence).with_help(advice),
            ));
        }
    }
    let errors = run.errors.to_lowercase();
    let lacks_a_file = errors.contains("no such file") || errors.contains("permission denied");
    let evidence = "it cannot open a file, and never reads standard input";
    Ok((lacks_a_file && !run.has_read_input())
        .then(|| Diagnostic::new(Kind::Cause(Cause::FileIo), evidence).with_help(advice)))
}
