//! Greedy shrinking: cut ever smaller spans out of an input while it still fails in the same way.

use super::solution::{SecondRun, Solution, TestRun, in_time};
use crate::problems::case::Case;
use crate::tools::verdict::Verdict;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::ops::Range;
use std::time::Duration;

/// Shrinking settles for what it has after this long.
const BUDGET: Duration = Duration::from_secs(25);
/// With more cases than this left, it is their number that matters, and each cut would cost a run.
const MANY_CASES: usize = 8;

/// A hang is shrunk under `short_limit` first, and the result is then confirmed under
/// the full one. The failure comes back as it is if it is unsteady, or no smaller one is found.
pub fn shrink(
    solution: &Solution,
    failure: TestRun,
    short_limit: Option<Duration>,
) -> io::Result<TestRun> {
    if failure.input.cases.is_none() || failure.second_run == SecondRun::Different {
        return Ok(failure);
    }
    let shrinking = solution.in_stage("shrinking", Some(BUDGET));
    let hasty = short_limit.map(|short_limit| shrinking.with_short_limit(Some(short_limit)));
    for shrinking in hasty.iter().chain([&shrinking]) {
        let mut shrinker = Shrinker {
            solution: shrinking,
            failure: &failure,
            cases: failure.cases().to_vec(),
            hasher: RandomState::new(),
            tried: HashSet::new(),
        };
        in_time(shrinker.shrink())?;
        if shrinker.cases == failure.cases() {
            break;
        }
        let smaller = solution.run(&solution.input(&shrinker.cases))?;
        if smaller.fails_like(&failure) {
            return match smaller.verdict {
                // With the failure that it was shrunk from, that makes two.
                Verdict::Timeout => Ok(TestRun { second_run: SecondRun::Same, ..smaller }),
                _ => solution.repeat(smaller),
            };
        }
    }
    Ok(failure)
}

/// What a span is a span of. The number is that of a case.
#[derive(Clone, Copy)]
enum Cut {
    Cases,
    Rows(usize),
    Columns(usize),
    /// Cells to be made safe, or digits to be made 0.
    Clear(usize),
}

struct Shrinker<'a> {
    solution: &'a Solution<'a>,
    failure: &'a TestRun,
    /// The smallest input so far that fails like `failure`.
    cases: Vec<Case>,
    hasher: RandomState,
    tried: HashSet<u64>,
}

impl Shrinker<'_> {
    fn shrink(&mut self) -> io::Result<()> {
        let simplest = self.solution.problem().simplest_case();
        if self.attempt(vec![simplest.clone()])? {
            return Ok(());
        }
        self.trim()?;
        if self.cases.len() > MANY_CASES && self.attempt(vec![simplest; self.cases.len()])? {
            return self.trim();
        }
        loop {
            let before = self.cases.clone();
            self.sweep(Cut::Cases)?;
            for index in 0..self.cases.len() {
                // Clearing goes first: it makes most other cuts give the same input, which is run once.
                for cut in [Cut::Clear(index), Cut::Rows(index), Cut::Columns(index)] {
                    self.sweep(cut)?;
                }
                self.other_cuts(index)?;
            }
            if self.cases == before {
                return Ok(());
            }
        }
    }

    /// Cuts cases off the end and then off the start, by bisection.
    fn trim(&mut self) -> io::Result<()> {
        for is_end in [true, false] {
            let mut too_few = 0;
            while self.cases.len() > too_few + 1 {
                // One case is often enough.
                let kept = if too_few == 0 { 1 } else { too_few.midpoint(self.cases.len()) };
                let from = if is_end { 0 } else { self.cases.len() - kept };
                if !self.attempt(self.cases[from..from + kept].to_vec())? {
                    too_few = kept;
                }
            }
        }
        Ok(())
    }

    fn extent(&self, cut: Cut) -> usize {
        match cut {
            Cut::Cases => self.cases.len(),
            Cut::Rows(index) => self.cases[index].len(),
            Cut::Columns(index) => self.cases[index][0].len(),
            Cut::Clear(index) => self.cases[index].len() * self.cases[index][0].len(),
        }
    }

    /// The input with `span` cut, unless that leaves nothing or changes nothing.
    fn apply(&self, cut: Cut, span: Range<usize>) -> Option<Vec<Case>> {
        let plain = self.solution.problem().plain_symbol;
        let mut cases = self.cases.clone();
        match cut {
            Cut::Clear(index) => {
                for symbol in cases[index].iter_mut().flatten().take(span.end).skip(span.start) {
                    *symbol = plain;
                }
            }
            _ if span.len() == self.extent(cut) => return None,
            Cut::Cases => drop(cases.drain(span)),
            Cut::Rows(index) => drop(cases[index].drain(span)),
            Cut::Columns(index) => {
                for row in &mut cases[index] {
                    row.drain(span.clone());
                }
            }
        }
        (cases != self.cases).then_some(cases)
    }

    fn sweep(&mut self, cut: Cut) -> io::Result<()> {
        let mut size = self.extent(cut).next_power_of_two();
        while size > 0 {
            let mut start = 0;
            while start < self.extent(cut) {
                let candidate = self.apply(cut, start..self.extent(cut).min(start + size));
                let is_adopted = match candidate {
                    Some(cases) => self.attempt(cases)?,
                    None => false,
                };
                // After a cut, what followed the span has moved into it.
                if !is_adopted {
                    start += size;
                }
            }
            size /= 2;
        }
        Ok(())
    }

    fn other_cuts(&mut self, index: usize) -> io::Result<()> {
        for smaller in self.solution.problem().cases.other_cuts(&self.cases[index]) {
            let mut cases = self.cases.clone();
            cases[index] = smaller;
            if self.attempt(cases)? {
                break;
            }
        }
        Ok(())
    }

    /// Adopts `cases` if it is new and valid and still fails.
    fn attempt(&mut self, cases: Vec<Case>) -> io::Result<bool> {
        self.solution.time_left()?;
        let is_new = self.tried.insert(self.hasher.hash_one(&cases));
        if !is_new || !self.solution.problem().allows(&cases) {
            return Ok(false);
        }
        let fails = self.solution.run(&self.solution.input(&cases))?.fails_like(self.failure);
        if fails {
            self.cases = cases;
        }
        Ok(fails)
    }
}
