//! The cause for a solution that uses files in place of the standard streams.

use crate::workbench::language::Language;
use crate::workbench::problems::cause::Cause;
use crate::workbench::runner::source::Source;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::runner::wiring::InputFrom;
use crate::workbench::test::outcome::Explanation;
use crate::workbench::test::solution::{Solution, Trial};
use crate::workbench::test::wiring;

const ADVICE_IN_A_COURSE: &str =
    "read standard input, or a file with a plain name such as `input.txt`";

pub fn explain(solution: &Solution, failure: &Trial) -> Result<Option<Explanation>, Trouble> {
    let run = &failure.process;
    let may_use_files = !run.has_read_input() || !run.files.is_empty();
    let is_whole_program = solution.source.is_some() && !solution.program.is_function;
    // Files that pass the cap are no answer.
    if failure.is_over_cap() {
        return Ok(None);
    }
    if failure.has_right_values() || !may_use_files || !is_whole_program {
        return Ok(None);
    }
    // Under a judge that takes files, the best way was found before the test.
    let takes_files = solution.options.judge.running.takes_files;
    if !takes_files && let Some(evidence) = way_that_works(solution)? {
        return Ok(Some(Explanation::new(Cause::FileIo, evidence, advice(solution))));
    }
    let errors = run.errors.to_lowercase();
    let lacks_a_file = errors.contains("no such file") || errors.contains("permission denied");
    if run.has_read_input() || !lacks_a_file {
        return Ok(None);
    }
    let evidence = "it cannot open a file, and never reads standard input";
    let advice = if takes_files { ADVICE_IN_A_COURSE } else { advice(solution) };
    Ok(Some(Explanation::new(Cause::FileIo, evidence, advice)))
}

fn advice(solution: &Solution) -> &'static str {
    match solution.source.map(Source::language) {
        Some(Language::C | Language::Cpp) => {
            "a judge has no such file: delete the line that opens it, or put it under `#ifndef ONLINE_JUDGE`"
        }
        Some(Language::Python) => {
            "a judge has no such file: delete the `open`, read with `input()`, and write with `print()`"
        }
        Some(Language::Java) => "a judge has no such file: use `System.in` and `System.out`",
        _ => "a judge has no such file: use standard input and standard output",
    }
}

fn way_that_works(solution: &Solution) -> Result<Option<String>, Trouble> {
    let wiring::Attempt { wiring, score, .. } = wiring::best(solution)?;
    Ok(if wiring.is_standard() || !score.has_values {
        None
    } else if wiring.input == InputFrom::Standard {
        Some(format!("its answer goes to {}, not to standard output", wiring.output))
    } else {
        Some(format!("it reads its input from {}", wiring.input))
    })
}
