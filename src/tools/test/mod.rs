//! `stress`: finds an input on which a solution fails, and shrinks it.

mod shrink;

use super::check::{Report, check};
use super::verdict::Verdict;
use crate::api::workspace::Workspace;
use crate::problems::judge::Judge;
use crate::problems::problem::Case;
use crate::problems::random::Random;
use crate::runner::process::{Ending, Run, Runner};
use std::ffi::OsString;
use std::io;
use std::time::{Duration, Instant};

/// Shrinking settles for what it has after this long.
const SHRINK_BUDGET: Duration = Duration::from_secs(30);
/// The least time that counts as a hang while shrinking.
const SHORTEST_TIMEOUT: Duration = Duration::from_millis(100);

pub struct Options<'a> {
    pub judge: &'static Judge,
    pub command: &'a [OsString],
    pub seed: u64,
    pub runs: u64,
    pub timeout: Duration,
}

pub enum Outcome {
    Passed { edges: u64 },
    Failed(Box<Trial>),
}

/// One run of the solution, judged.
pub struct Trial {
    pub cases: Vec<Case>,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub run: Run,
    pub report: Report,
}

impl Trial {
    /// The name of the failure, if it is one.
    pub fn failure(&self) -> Option<Verdict> {
        match (self.run.ending, self.report.verdict()) {
            (Ending::TimedOut, _) => Some(Verdict::Timeout),
            (Ending::Flooded, _) => Some(Verdict::EndlessOutput),
            (Ending::Exited(status), _) if !status.success() => Some(Verdict::Crash),
            (_, Verdict::Accepted) => None,
            (_, verdict) => Some(verdict),
        }
    }
}

/// `progress` is told the stage and the number of runs in it so far.
pub fn stress(options: &Options, progress: &mut dyn FnMut(&str, u64)) -> io::Result<Outcome> {
    let problem = options.judge.problem;
    let runner = Runner::new(options.command)?;
    let mut tester = Tester { judge: options.judge, runner, workspace: Workspace::new(), progress };
    let edges = problem.corners();
    let edge_count = edges.len() as u64;
    let mut random = Random::new(options.seed);
    let random_inputs = (0..options.runs).map(|run| {
        let (most_cases, largest) = [(40, 4), (12, 12), (4, u64::MAX)][(run % 3) as usize];
        let count = random.within(&(1..=problem.most_cases().min(most_cases)));
        (0..count).map(|_| problem.random_case(&mut random, largest)).collect()
    });

    let mut slowest = Duration::ZERO;
    for (cases, run) in edges.into_iter().map(|edge| edge.cases).chain(random_inputs).zip(1..) {
        (tester.progress)("testing", run);
        let trial = tester.trial(cases, options.timeout)?;
        if trial.failure().is_some() {
            let quick = (slowest * 10).max(SHORTEST_TIMEOUT).min(options.timeout);
            return Ok(Outcome::Failed(Box::new(tester.minimise(
                trial,
                quick,
                options.timeout,
            )?)));
        }
        slowest = slowest.max(trial.run.time);
    }
    Ok(Outcome::Passed { edges: edge_count })
}

struct Tester<'a> {
    judge: &'static Judge,
    runner: Runner<'a>,
    workspace: Workspace,
    progress: &'a mut dyn FnMut(&str, u64),
}

impl Tester<'_> {
    fn trial(&mut self, cases: Vec<Case>, timeout: Duration) -> io::Result<Trial> {
        let problem = self.judge.problem;
        let input = problem.render(&cases);
        let mut expected = Vec::new();
        self.workspace
            .solve(problem.mode(), &mut &input[..], &mut expected)
            .map_err(io::Error::other)?;
        let run = self.runner.run(&input, timeout, 4 * expected.len() + (1 << 20))?;
        let report = check(&mut self.workspace, self.judge, &mut &input[..], &mut &run.output[..]);
        let report = report.map_err(|_| io::Error::other("a generated input was refused"))?;
        Ok(Trial { cases, input, expected, run, report })
    }

    /// Every step in shrinking a hang costs a whole timeout, so a `quick` one is tried first, and
    /// its result is confirmed under the `full` one.
    fn minimise(&mut self, first: Trial, quick: Duration, full: Duration) -> io::Result<Trial> {
        if matches!(first.run.ending, Ending::TimedOut) && quick < full {
            let Some(smaller) = self.shrink(&first, quick)? else { return Ok(first) };
            let confirmed = self.trial(smaller.cases, full)?;
            if confirmed.failure() == first.failure() {
                return Ok(confirmed);
            }
        }
        Ok(self.shrink(&first, full)?.unwrap_or(first))
    }

    /// The smallest trial found that fails as `first` does, if any is smaller.
    fn shrink(&mut self, first: &Trial, timeout: Duration) -> io::Result<Option<Trial>> {
        let (start, mut runs, mut best) = (Instant::now(), 0, None);
        shrink::shrink(self.judge.problem, first.cases.clone(), &mut |cases| {
            if start.elapsed() > SHRINK_BUDGET {
                return Ok(None);
            }
            runs += 1;
            (self.progress)("shrinking", runs);
            let trial = self.trial(cases.to_vec(), timeout)?;
            let still_fails = trial.failure() == first.failure();
            if still_fails {
                best = Some(trial);
            }
            Ok(Some(still_fails))
        })?;
        Ok(best)
    }
}
