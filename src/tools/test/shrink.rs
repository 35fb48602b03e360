//! Greedy shrinking: cut ever smaller spans out of an input while it still fails in the same way.

use super::trial::{Tester, TimeLimit, Trial};
use crate::problems::case::Case;
use crate::runner::program::Offer;
use crate::tools::verdict::Verdict;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

/// Shrinking settles for what it has after this long.
const BUDGET: Duration = Duration::from_secs(30);
/// With more cases than this left, it is their number that matters, and each cut would cost a run.
const MANY_CASES: usize = 8;

/// Every step in shrinking a hang costs a whole timeout, so the `quick` one is tried first. Each
/// result is confirmed under the full one.
pub fn minimise(tester: Tester, first: Trial, quick: Duration) -> io::Result<Trial> {
    let tester = Tester { deadline: Some(Instant::now() + BUDGET), ..tester };
    let hasty = (first.verdict == Verdict::Timeout).then_some(TimeLimit::Wall(quick));
    let Some(cases) = first.input.cases.clone().filter(|_| !first.is_unsteady) else {
        return Ok(first);
    };
    for limit in hasty.into_iter().chain([tester.limit]) {
        // A fifth of the time is kept for confirming.
        let deadline = tester.deadline.map(|deadline| deadline - BUDGET / 5);
        let mut shrinker = Shrinker {
            tester: Tester { limit, deadline, ..tester },
            first: &first,
            cases: cases.clone(),
            hasher: RandomState::new(),
            tried: HashSet::new(),
        };
        in_time(shrinker.shrink())?;
        if shrinker.cases == cases {
            break;
        }
        let confirmed = in_time(tester.try_surely(&tester.input(&shrinker.cases)))?;
        if let Some(confirmed) = confirmed.filter(|confirmed| confirmed.fails_like(&first)) {
            return Ok(confirmed);
        }
    }
    Ok(first)
}

/// `None` once the deadline has passed.
fn in_time<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::TimedOut => Ok(None),
        result => result.map(Some),
    }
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
    tester: Tester<'a>,
    first: &'a Trial,
    /// The smallest input so far that fails like `first`.
    cases: Vec<Case>,
    hasher: RandomState,
    tried: HashSet<u64>,
}

impl Shrinker<'_> {
    fn shrink(&mut self) -> io::Result<()> {
        self.trim()?;
        let simplest = self.tester.judge.problem.simplest_case();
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
        let plain = self.tester.judge.problem.plain_symbol();
        let is_useless = match cut {
            Cut::Clear(index) => self.cases[index]
                .iter()
                .flatten()
                .take(span.end)
                .skip(span.start)
                .all(|&cell| cell == plain),
            _ => span.len() == self.extent(cut),
        };
        let mut cases = (!is_useless).then(|| self.cases.clone())?;
        match cut {
            Cut::Cases => drop(cases.drain(span)),
            Cut::Rows(index) => drop(cases[index].drain(span)),
            Cut::Columns(index) => {
                cases[index].iter_mut().for_each(|row| drop(row.drain(span.clone())))
            }
            Cut::Clear(index) => cases[index]
                .iter_mut()
                .flatten()
                .take(span.end)
                .skip(span.start)
                .for_each(|cell| *cell = plain),
        }
        Some(cases)
    }

    fn sweep(&mut self, cut: Cut) -> io::Result<()> {
        let mut size = self.extent(cut).next_power_of_two();
        while size > 0 {
            let mut start = 0;
            while start < self.extent(cut) {
                let candidate = self.apply(cut, start..self.extent(cut).min(start + size));
                // After a cut, what followed the span has moved into it.
                if !candidate.map_or(Ok(false), |cases| self.attempt(cases))? {
                    start += size;
                }
            }
            size /= 2;
        }
        Ok(())
    }

    fn other_cuts(&mut self, index: usize) -> io::Result<()> {
        for smaller in self.tester.judge.problem.other_cuts(&self.cases[index]) {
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
        if self.tester.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(io::ErrorKind::TimedOut.into());
        }
        let fails = self.tried.insert(self.hasher.hash_one(&cases))
            && self.tester.judge.problem.allows(&cases)
            && self
                .tester
                .try_once(&self.tester.input(&cases), Offer::default())?
                .fails_like(self.first);
        if fails {
            self.cases = cases;
        }
        Ok(fails)
    }
}
