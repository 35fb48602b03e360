//! Tries a solution on a set of inputs.

use super::parallel;
use super::trial::{Tester, Trial};
use crate::runner::program::Offer;
use crate::tools::test_set::Input;
use crate::tools::verdict::Verdict;
use std::io;
use std::sync::Mutex;
use std::time::Duration;

#[derive(Default)]
pub struct Summary {
    pub passed: u64,
    /// The first failure with wrong values, or with no end, and its place in the set.
    pub failure: Option<(usize, Trial)>,
    /// The first failure in layout alone.
    pub slip: Option<(usize, Trial)>,
    /// Of the runs that finished with the right values.
    pub slowest_cpu: Duration,
    pub slowest_wall: Duration,
    pub memory: u64,
    /// The first slip that this judge ignores.
    pub note: Option<(usize, String)>,
    pub is_unconfined: bool,
}

/// Stops at the first failure that is more than a slip, unless `counts_all`.
pub fn search(
    tester: Tester,
    inputs: impl Iterator<Item = Input> + Send,
    threads: usize,
    counts_all: bool,
) -> io::Result<Summary> {
    let summary = Mutex::new(Ok(Summary::default()));
    parallel::each(inputs, threads, |index, input| {
        let hangs = |summary: &Summary| {
            summary
                .failure
                .as_ref()
                .is_some_and(|(first, trial)| *first < index && trial.verdict == Verdict::Timeout)
        };
        // Once it is known to hang, each further timeout is believed.
        let is_known = summary.lock().unwrap().as_ref().is_ok_and(hangs);
        let trial = if is_known {
            tester.try_once(&input, Offer::default())
        } else {
            tester.try_surely(&input)
        };
        let mut summary = summary.lock().unwrap();
        match (summary.as_mut(), trial) {
            (Ok(summary), Ok(trial)) => summary.add(index, trial),
            (_, Err(error)) => *summary = Err(error),
            (Err(_), _) => {}
        }
        summary.as_ref().is_ok_and(|summary| counts_all || summary.failure.is_none())
    });
    summary.into_inner().unwrap()
}

impl Summary {
    fn add(&mut self, index: usize, trial: Trial) {
        self.is_unconfined |= !trial.run.is_confined;
        if trial.has_right_values {
            self.slowest_cpu = self.slowest_cpu.max(trial.run.cpu);
            self.slowest_wall = self.slowest_wall.max(trial.run.wall);
            self.memory = self.memory.max(trial.run.memory);
        }
        match (trial.verdict, trial.has_right_values) {
            (Verdict::Accepted, _) => {
                self.passed += 1;
                trial
                    .report
                    .notes()
                    .take(1)
                    .for_each(|note| keep_first(&mut self.note, index, note));
            }
            (_, true) => keep_first(&mut self.slip, index, trial),
            (_, false) => keep_first(&mut self.failure, index, trial),
        }
    }
}

fn keep_first<T>(first: &mut Option<(usize, T)>, index: usize, item: T) {
    if first.as_ref().is_none_or(|(earlier, _)| index < *earlier) {
        *first = Some((index, item));
    }
}
