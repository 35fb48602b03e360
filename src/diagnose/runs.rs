//! The runs of one climb. Starting a solution is slow, so each is remembered, and inputs are tried
//! together before any is tried alone.

use crate::error::Result;
use crate::grade::{Judged, Solution, TestInput, TimeLimit, parallel};
use crate::problem::{Case, MOST_UNBATCHED, Reply};
use std::collections::HashMap;

/// Of the inputs that fail in a batch, this many are run alone.
const MOST_SUSPECTS: usize = 4;

pub struct Runs<'a> {
    pub solution: &'a Solution<'a>,
    limit: TimeLimit,
    /// A run that has printed a whole answer counts as finished, even if it then crashes.
    pub overlooks_endings: bool,
    by_input: HashMap<Vec<u8>, Judged>,
}

impl<'a> Runs<'a> {
    pub fn new(solution: &'a Solution<'a>, limit: TimeLimit) -> Runs<'a> {
        Runs { solution, limit, overlooks_endings: false, by_input: HashMap::new() }
    }

    pub fn reply<'r>(&self, run: &'r Judged) -> Reply<'r> {
        let has_whole_answer = run.actual.len() == run.expected.len();
        Reply {
            cases: run.cases(),
            expected: &run.expected,
            actual: &run.actual,
            printed: &run.printed,
            output: &run.process.output,
            has_finished: run.has_finished(),
            has_answered: run.has_finished() || (self.overlooks_endings && has_whole_answer),
            has_right_text: run.verdict.has_right_text(),
        }
    }

    pub fn forget(&mut self) {
        self.by_input.clear();
    }

    /// A run on each input, side by side.
    fn on_each(&mut self, inputs: &[TestInput]) -> Result<Vec<Judged>> {
        let mut new: Vec<&TestInput> =
            inputs.iter().filter(|input| !self.by_input.contains_key(&input.text)).collect();
        new.dedup_by_key(|input| &input.text);
        let Runs { solution, limit, .. } = *self;
        for run in
            parallel::map(&new, solution.options.threads, |input| solution.run(input, limit))?
        {
            self.by_input.insert(run.input.text.clone(), run);
        }
        Ok(inputs.iter().map(|input| self.by_input[&input.text].clone()).collect())
    }

    pub fn on_allowed(&mut self, inputs: &[Vec<Case>]) -> Result<Vec<Judged>> {
        let inputs = self.allowed(inputs).into_iter().map(|cases| self.solution.input(&cases));
        self.on_each(&Vec::from_iter(inputs))
    }

    /// Each is judged as if it were on the input of `run`.
    pub fn on_edited(
        &mut self,
        run: &Judged,
        edits: impl IntoIterator<Item = fn(&str) -> String>,
    ) -> Result<Vec<Judged>> {
        let text = String::from_utf8_lossy(&run.input.text);
        let edited = edits
            .into_iter()
            .map(|edit| TestInput { text: edit(&text).into(), ..run.input.clone() });
        self.on_each(&Vec::from_iter(edited))
    }

    pub fn on(&mut self, cases: &[Case]) -> Result<Judged> {
        Ok(self.on_each(&[self.solution.input(cases)])?.remove(0))
    }

    /// The runs of the first few inputs that fail alone.
    pub fn failures(
        &mut self,
        inputs: &[Vec<Case>],
        fails: fn(&Reply) -> bool,
    ) -> Result<Vec<Judged>> {
        let inputs = self.allowed(inputs);
        if inputs.len() <= 2 || self.solution.problem().most_cases() == 1 {
            return self.failures_alone(&inputs, fails);
        }
        // The small ones go first, where what a larger one leaves behind cannot spoil them.
        let mut batch = inputs.clone();
        batch.sort_by_key(|cases| cases[0].len() * cases[0][0].len());
        let run = self.on(&batch.concat())?;
        let failing = failing_in(&self.reply(&run), batch, fails);
        let suspects = inputs.iter().filter(|cases| failing.contains(cases));
        let suspects: Vec<Vec<Case>> = suspects.take(MOST_SUSPECTS).cloned().collect();
        let failures = self.failures_alone(&suspects, fails)?;
        if failures.is_empty() && failing.len() > MOST_SUSPECTS {
            // Its cases spoil each other, so the batch says nothing of any one.
            return self.failures_alone(&inputs, fails);
        }
        Ok(failures)
    }

    fn failures_alone(
        &mut self,
        inputs: &[Vec<Case>],
        fails: fn(&Reply) -> bool,
    ) -> Result<Vec<Judged>> {
        let mut runs = self.on_allowed(&inputs[..inputs.len().min(MOST_UNBATCHED)])?;
        runs.retain(|run| fails(&self.reply(run)));
        Ok(runs)
    }

    fn allowed(&self, inputs: &[Vec<Case>]) -> Vec<Vec<Case>> {
        inputs.iter().filter(|cases| self.solution.problem().allows(cases)).cloned().collect()
    }

    /// Whether its values are right on all `cases`, which are run in as few inputs as the judge allows.
    pub fn all_right(&mut self, cases: &[Case]) -> Result<bool> {
        let problem = self.solution.problem();
        let is_known_wrong = |case: &Case| {
            let run = self.by_input.get(&problem.render(std::slice::from_ref(case)));
            run.is_some_and(|run| self.reply(run).is_wrong())
        };
        if cases.iter().any(is_known_wrong) {
            return Ok(false);
        }
        for input in cases.chunks(problem.most_cases().min(1000) as usize) {
            let run = self.on(input)?;
            if self.reply(&run).is_wrong() {
                let first = ..input[0].len();
                if run.has_finished() && run.actual.get(first) != run.expected.get(first) {
                    return Ok(false);
                }
                // What one case leaves behind for the next is a mistake of its own.
                let each: Vec<Vec<Case>> = input.chunks(1).map(Vec::from).collect();
                return Ok(self.failures(&each, |reply| reply.is_wrong())?.is_empty());
            }
        }
        Ok(true)
    }
}

/// Cuts the reply to a batch into a part for each of its `inputs`, and returns those whose part fails.
fn failing_in(batch: &Reply, inputs: Vec<Vec<Case>>, fails: fn(&Reply) -> bool) -> Vec<Vec<Case>> {
    let mut failing = Vec::new();
    let mut start = 0;
    let mut has_gone_wrong = false;
    for cases in inputs {
        // A case has as many values as it has lines: a field's rows, or a pair's two numbers.
        let end = start + cases.iter().map(Vec::len).sum::<usize>();
        let is_last = end == batch.expected.len();
        let expected = &batch.expected[start..end];
        // The last input gets all the values that are left, and the blame for a crash after them.
        let mut actual = batch.actual.get(start..).unwrap_or_default();
        if !is_last {
            actual = &actual[..actual.len().min(expected.len())];
        }
        let has_answered = batch.has_answered || (!is_last && actual.len() == expected.len());
        let part = Reply { cases: &cases, expected, actual, has_answered, ..*batch };
        // The first wrong part may have values missing or extra, which only a run alone can show.
        let is_first_wrong = part.is_wrong() && !has_gone_wrong;
        has_gone_wrong |= is_first_wrong;
        if is_first_wrong || fails(&part) {
            failing.push(cases);
        }
        start = end;
    }
    failing
}
