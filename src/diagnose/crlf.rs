//! The warning for a solution that CRLF line ends break.

use crate::grade::input::TestInput;
use crate::grade::options::TimeLimit;
use crate::grade::solution::Solution;
use crate::problem::case::Case;
use crate::problem::random::Random;
use crate::sandbox::error::Trouble;
use crate::toolchain::diagnostic::{Diagnostic, Kind};

pub fn warning(solution: &Solution, limit: TimeLimit) -> Result<Option<Diagnostic>, Trouble> {
    if solution.program.is_function {
        return Ok(None);
    }
    let (problem, mut random) = (solution.problem(), Random::new(1));
    let cases: Vec<Case> = (0..problem.most_cases.min(12))
        .map(|_| problem.case_maker.random_case(&mut random, 12))
        .collect();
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
