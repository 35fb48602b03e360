//! The warning for a solution that CRLF line ends break.

use super::trial::Tester;
use crate::problems::random::Random;
use crate::tools::test_set::Input;
use crate::tools::verdict::Verdict;
use std::io;

pub fn warning(tester: Tester) -> io::Result<Option<(&'static str, String)>> {
    let problem = tester.judge.problem;
    let mut random = Random::new(1);
    let cases: Vec<_> =
        (0..problem.most_cases().min(12)).map(|_| problem.random_case(&mut random, 12)).collect();
    let input = tester.input(&cases);
    let text = String::from_utf8_lossy(&input.text).replace('\n', "\r\n").into_bytes();
    let with_returns = tester.try_fairly(&Input { text, ..input.clone() })?;
    if with_returns.verdict == Verdict::Accepted {
        return Ok(None);
    }
    let plain = tester.try_fairly(&input)?;
    let words = "it is right on LF line ends and wrong on CRLF, which some judges' data has";
    Ok((plain.has_right_values && !plain.fails_like(&with_returns)).then(|| ("crlf", words.into())))
}
