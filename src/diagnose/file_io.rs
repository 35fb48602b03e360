//! The cause for a solution that uses files in place of the standard streams.

use crate::grade::io_search::{self, Attempt};
use crate::grade::judged::Judged;
use crate::grade::options::TimeLimit;
use crate::grade::solution::Solution;
use crate::problem::cause::Cause;
use crate::sandbox::error::Trouble;
use crate::sandbox::run::Ending;
use crate::toolchain::diagnostic::{Diagnostic, Kind};
use crate::toolchain::io_mode::InputFrom;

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
        let Attempt { wiring, score, .. } = io_search::best(solution, limit)?;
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
