//! Experiments that hold for any problem: on the cases of an input, and on the layout.

use super::trial::{Tester, Trial};
use crate::problems::case::Case;
use crate::problems::experiment::{Explanation, Lab, Reply, last_right};
use crate::problems::random::Random;
use crate::tools::verdict::Verdict;

impl Lab for Tester<'_> {
    fn ask(&mut self, cases: &[Case]) -> Option<Reply> {
        let Trial { input, run, .. } = self.try_fairly(&self.input(cases)).ok()?;
        let values = |output: &[u8]| self.judge.problem.values(output);
        Some(Reply {
            expected: values(&input.answer),
            actual: run.ending.is_success().then(|| values(&run.output)),
        })
    }

    fn all_right(&mut self, cases: &[Case]) -> Option<bool> {
        let problem = self.judge.problem;
        let allowed: Vec<Case> = cases
            .iter()
            .filter(|&case| problem.allows(std::slice::from_ref(case)))
            .cloned()
            .collect();
        for input in allowed.chunks(problem.most_cases().min(1000) as usize) {
            if !self.ask(input)?.is_right() {
                return Some(false);
            }
        }
        Some(true)
    }
}

/// The causes of a steady failure, which has been shrunk.
pub fn experiment(mut tester: Tester, trial: &Trial) -> Vec<Explanation> {
    let cases = trial.input.cases.as_deref().unwrap_or_default();
    // Where a program turns too slow depends on the machine.
    if trial.verdict == Verdict::Timeout && trial.input.text.len() > 200 {
        return Vec::new();
    }
    let layout = || Explanation {
        name: "layout",
        evidence: "the values are right; the labels or the whitespace are not".into(),
        advice: "compare what is printed around the values with the statement's sample",
    };
    match cases {
        _ if trial.has_right_values => vec![count(tester, trial, cases).unwrap_or_else(layout)],
        [] => Vec::new(),
        [case] => tester.judge.problem.experiment(&mut tester, case).unwrap_or_default(),
        _ => Vec::from_iter(
            only_the_first(tester, cases)
                .or_else(|| count(tester, trial, cases))
                .or_else(|| carry_over(tester, cases)),
        ),
    }
}

/// Whether it is the number of cases that matters, whatever they hold.
fn count(tester: Tester, trial: &Trial, cases: &[Case]) -> Option<Explanation> {
    let problem = tester.judge.problem;
    let passes = |count: usize| {
        let mut random = Random::new(1);
        let cases: Vec<Case> = (0..count).map(|_| problem.random_case(&mut random, 3)).collect();
        let tried = tester.try_fairly(&tester.input(&cases)).ok()?;
        // Other slips of layout do not count against it.
        Some(if trial.has_right_values { !tried.fails_like(trial) } else { tried.has_right_values })
    };
    // State that is left over shows within a few cases, and would look like a limit.
    let most = last_right(8, cases.len().checked_sub(1)?, passes)?;
    let simplest = vec![problem.simplest_case(); cases.len()];
    let is_any =
        !passes(most + 1)? && tester.try_fairly(&tester.input(&simplest)).ok()?.fails_like(trial);
    is_any.then(|| Explanation {
        name: "size",
        evidence: format!(
            "it is right up to {most} {noun}s in one input, and wrong from {noun} {}",
            most + 1,
            noun = problem.noun()
        ),
        advice: "look for an array, a counter's type or a way of printing it that holds no more",
    })
}

fn only_the_first(mut tester: Tester, cases: &[Case]) -> Option<Explanation> {
    let (alone, together, noun) =
        (tester.ask(&cases[..1])?, tester.ask(cases)?, tester.judge.problem.noun());
    (alone.is_right() && together.actual == alone.actual).then(|| Explanation {
        name: "size",
        evidence: format!("it is right on 1 {noun}, and wrong from 2: it answers only the first"),
        advice: "keep reading until the input ends",
    })
}

fn carry_over(mut tester: Tester, cases: &[Case]) -> Option<Explanation> {
    let (noun, count) = (tester.judge.problem.noun(), cases.len());
    (count <= 8 && !tester.any_wrong(cases)?).then_some(())?;
    let before = tester.ask(&cases[..count - 1]).filter(Reply::is_right)?.expected;
    let together = tester.ask(cases)?;
    // A later case may also spoil an earlier one's answer, which is something else.
    (!together.is_right() && together.actual.is_none_or(|actual| actual.starts_with(&before)))
        .then_some(())?;
    let earlier =
        if count == 2 { format!("{noun} 1") } else { format!("{noun}s 1 to {}", count - 1) };
    Some(Explanation {
        name: "carry-over",
        evidence: format!(
            "{noun} {count} is right on its own and wrong after {earlier}: something is not reset between {noun}s"
        ),
        advice: "look at what lives outside the loop over the input: arrays, counters, unread line ends",
    })
}
