//! Goes up a problem's ladder to the first rung on which a solution fails.

use super::runs::Runs;
use crate::problems::case::Reply;
use crate::problems::ladder::{Control, Detail, Edit, OfSize, Rung, RungInputs};
use crate::tools::test::outcome::Explanation;
use crate::tools::test::solution::{Solution, TestRun};
use crate::tools::test_set::TestInput;
use crate::tools::verdict::Verdict;
use std::io;
use std::ops::RangeInclusive;

/// Runs above the rung that fails are wasted, so many cores do not look far ahead.
const RUNGS_AT_ONCE: usize = 4;

pub enum Climb {
    Failed(TestRun, Box<Explanation>),
    /// It does not finish on the simplest kind of input, so no feature of the input is to blame.
    FailedFromTheStart(TestRun),
    PassedAll,
}

pub struct Climber<'a> {
    runs: Runs<'a>,
}

impl<'a> Climber<'a> {
    pub fn new(solution: Solution<'a>) -> Climber<'a> {
        Climber { runs: Runs::new(solution) }
    }

    /// `failure` is the worst that the search found, and says which rungs are worth a run.
    pub fn climb(&mut self, failure: &TestRun) -> io::Result<Climb> {
        if failure.verdict == Verdict::PresentationError || failure.has_only_a_wrong_exit_code() {
            return Ok(Climb::PassedAll);
        }
        let mut ladder = self.runs.solution.problem().ladder.rungs();
        if failure.has_right_values() {
            ladder.retain(|rung| rung.sees_labels);
        }
        for rungs in ladder.chunks(self.runs.solution.options.threads.min(RUNGS_AT_ONCE)) {
            self.runs.prepare(rungs)?;
            for rung in rungs {
                if let Some(failed) = self.try_rung(rung)? {
                    return Ok(failed);
                }
            }
        }
        Ok(Climb::PassedAll)
    }

    fn try_rung(&mut self, rung: &Rung) -> io::Result<Option<Climb>> {
        match &rung.inputs {
            RungInputs::Listed(inputs) => {
                let failures = self.runs.failures(inputs, rung.fails)?;
                self.blame(rung, failures)
            }
            RungInputs::Growing { sizes, unit, of_size } => self.grow(rung, sizes, unit, of_size),
        }
    }

    /// The cause of a shrunk failure that every rung missed: the first rung that covers its input.
    pub fn place(&mut self, failure: &TestRun) -> io::Result<Option<Explanation>> {
        // Where a program turns too slow depends on the machine.
        let is_slow = failure.verdict == Verdict::Timeout;
        if is_slow || failure.has_only_a_wrong_exit_code() || failure.cases().is_empty() {
            return Ok(None);
        }
        let ladder = self.runs.solution.problem().ladder.rungs();
        let reply = self.runs.solution.reply(failure);
        let is_its = |rung: &&Rung| (rung.covers)(reply.cases) && (rung.fails)(&reply);
        let Some(rung) = ladder.iter().find(is_its) else {
            return Ok(None);
        };
        match self.blame(rung, vec![failure.clone()])? {
            Some(Climb::Failed(_, cause)) => Ok(Some(*cause)),
            _ => Ok(None),
        }
    }

    /// Puts `failures` down to the rung, if there are any and its control is right.
    fn blame(&mut self, rung: &Rung, mut failures: Vec<TestRun>) -> io::Result<Option<Climb>> {
        let Some(first) = failures.first() else { return Ok(None) };
        let Some(passes) = self.control(rung, first)? else { return Ok(None) };
        if rung.is_first_run && !first.process.ending.is_success() {
            return Ok(Some(Climb::FailedFromTheStart(failures.swap_remove(0))));
        }
        let replies: Vec<Reply> =
            failures.iter().map(|run| self.runs.solution.reply(run)).collect();
        let detail = (rung.describe)(&replies).unwrap_or_default();
        Ok(Some(failed(rung, passes, failures.swap_remove(0), detail)))
    }

    /// Bisects for the size at which it turns wrong, if the least size is right and the most is not.
    fn grow(
        &mut self,
        rung: &Rung,
        sizes: &RangeInclusive<usize>,
        unit: &str,
        of_size: &OfSize,
    ) -> io::Result<Option<Climb>> {
        if sizes.is_empty() {
            return Ok(None);
        }
        let (mut right_size, mut wrong_size) = (*sizes.start(), *sizes.end());
        let first_failure = |runs: &mut Runs, size: usize| -> io::Result<Option<TestRun>> {
            Ok(runs.failures(&of_size(size), rung.fails)?.into_iter().next())
        };
        let Some(mut failure) = first_failure(&mut self.runs, wrong_size)? else { return Ok(None) };
        let Some(passes) = self.control(rung, &failure)? else { return Ok(None) };
        if first_failure(&mut self.runs, right_size)?.is_some() {
            return Ok(None);
        }
        // An array that is just one too short is the commonest limit.
        let mut size = wrong_size - 1;
        // The size at which a program turns too slow would say more about the machine than about it.
        while wrong_size - right_size > 1 && failure.verdict != Verdict::Timeout {
            match first_failure(&mut self.runs, size)? {
                Some(smaller) => (failure, wrong_size) = (smaller, size),
                None => right_size = size,
            }
            size = right_size.midpoint(wrong_size);
        }
        let words = format!("it is right with {right_size} {unit}, and fails with {wrong_size}");
        Ok(Some(failed(rung, passes, failure, Detail::says(words))))
    }

    /// What it does rightly, in words; `None` if the rung's control is wrong too.
    fn control<'r>(&mut self, rung: &'r Rung, failure: &TestRun) -> io::Result<Option<&'r str>> {
        Ok(match &rung.control {
            Control::None => Some(rung.passes),
            Control::Cases(passes, cases) => self.runs.all_right(cases)?.then_some(passes),
            Control::EachAlone => {
                let alone = failure.cases().chunks(1).map(|case| self.runs.solution.input(case));
                let runs = self.runs.on_each(&alone.collect::<Vec<TestInput>>())?;
                runs.iter().all(TestRun::has_right_values).then_some(rung.passes)
            }
            Control::Edited { edits, is_right } => {
                let text = String::from_utf8_lossy(&failure.input.text);
                let edited = |edit: &Edit| TestInput {
                    text: (edit.apply)(&text).into(),
                    ..failure.input.clone()
                };
                let runs =
                    self.runs.on_each(&edits.iter().map(edited).collect::<Vec<TestInput>>())?;
                let passing = runs.iter().position(|run| is_right(&self.runs.solution.reply(run)));
                passing.map(|index| edits[index].passes)
            }
        })
    }
}

fn failed(rung: &Rung, passes: &str, failure: TestRun, detail: Detail) -> Climb {
    let verb = match failure.verdict {
        Verdict::Crash => "crashes",
        Verdict::Timeout => "does not finish",
        Verdict::EndlessOutput => "prints without end",
        _ => "is wrong",
    };
    let mut evidence = format!("it {verb} {}", rung.fails_where);
    if !passes.is_empty() {
        evidence = format!("{passes}, but {evidence}");
    }
    let explanation = Explanation::new(rung.cause, evidence, detail.advice.unwrap_or(rung.advice));
    let explanation = Explanation { detail: detail.words, drawing: detail.drawing, ..explanation };
    Climb::Failed(failure, Box::new(explanation))
}
