//! The warning for a solution that CRLF line ends break.

use crate::workbench::problems::case::Case;
use crate::workbench::problems::random::Random;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::test::finding::Finding;
use crate::workbench::test::input::TestInput;
use crate::workbench::test::outcome::{Warning, WarningKind};
use crate::workbench::test::rerun::run_patiently;
use crate::workbench::test::solution::Solution;
use crate::workbench::test::verdict::Verdict;

const ADVICE: &str = "read each number and each row as a word, so that any line end is skipped";

pub fn warning(solution: &Solution) -> Result<Option<Warning>, Trouble> {
    if solution.program.is_function {
        return Ok(None);
    }
    let (problem, mut random) = (solution.problem(), Random::new(1));
    let cases: Vec<Case> = (0..problem.most_cases.min(12))
        .map(|_| problem.case_maker.random_case(&mut random, 12))
        .collect();
    let input = solution.input(&cases);
    let text = String::from_utf8_lossy(&input.text).replace('\n', "\r\n").into_bytes();
    let with_returns = run_patiently(solution, &TestInput { text, ..input.clone() })?;
    if with_returns.verdict == Verdict::Accepted {
        return Ok(None);
    }
    let plain = run_patiently(solution, &input)?;
    if !plain.has_right_values() || plain.fails_like(&with_returns) {
        return Ok(None);
    }
    let words = "it is wrong when lines end in CRLF, as they do at some judges";
    Ok(Some(Warning {
        kind: WarningKind::Crlf,
        finding: Finding::says(words),
        advice: Some(ADVICE),
    }))
}
