//! Greedy shrinking: cut ever smaller spans out of an input while it still fails in the same way.

use crate::error::Result;
use crate::grade::{Judged, Solution, TimeLimit};
use crate::problem::{Case, Problem};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::{Duration, Instant};

/// Shrinking settles for what it has after this long.
const BUDGET: Duration = Duration::from_secs(25);
/// With more cases than this left, it is their number that matters, and each cut would cost a run.
pub const MANY_CASES: usize = 8;
/// The ways to cut a pair grow with the square of its length, and each costs a run.
const LONGEST_TO_CUT: usize = 8;

/// The smallest failure like this one that is found in time.
pub fn shrink(solution: &Solution, failure: Judged, limit: TimeLimit) -> Result<Judged> {
    let Some(cases) = failure.input.cases.clone() else { return Ok(failure) };
    (solution.options.progress)("shrinking");
    let hasher = RandomState::new();
    let tried = HashSet::from([hasher.hash_one(&cases)]);
    let mut shrinker =
        Shrinker { solution, limit, start: Instant::now(), failure, cases, hasher, tried };
    shrinker.shrink()?;
    Ok(shrinker.failure)
}

/// What to cut out of an input. The number is the index of a case.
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
    limit: TimeLimit,
    start: Instant,
    /// The smallest failure so far, and its input.
    failure: Judged,
    cases: Vec<Case>,
    hasher: RandomState,
    /// The hashes of the inputs that were run.
    tried: HashSet<u64>,
}

impl Shrinker<'_> {
    fn shrink(&mut self) -> Result<()> {
        let simplest = self.solution.problem().simplest_case();
        if self.adopt_if_failing(vec![simplest.clone()])? {
            return Ok(());
        }
        self.trim()?;
        if self.cases.len() > MANY_CASES {
            let only_their_number_matters =
                self.adopt_if_failing(vec![simplest; self.cases.len()])?;
            if only_their_number_matters {
                return self.trim();
            }
        }
        loop {
            let before = self.cases.clone();
            self.sweep(Cut::Cases)?;
            for index in 0..self.cases.len() {
                // Clearing goes first: it makes most other cuts give the same input, which is run once.
                for cut in [Cut::Clear(index), Cut::Rows(index), Cut::Columns(index)] {
                    self.sweep(cut)?;
                }
                self.cut_a_cow(index)?;
            }
            if self.cases == before {
                return Ok(());
            }
        }
    }

    /// Cuts cases off the end, and then off the start.
    fn trim(&mut self) -> Result<()> {
        self.keep_fewest(|cases, count| &cases[..count])?;
        self.keep_fewest(|cases, count| &cases[cases.len() - count..])
    }

    /// Bisects for the fewest cases that still fail. `keep` picks that many of them.
    fn keep_fewest(&mut self, keep: fn(&[Case], usize) -> &[Case]) -> Result<()> {
        let mut too_few = 0;
        while self.cases.len() > too_few + 1 {
            // One case is often enough.
            let count = if too_few == 0 { 1 } else { too_few.midpoint(self.cases.len()) };
            let is_adopted = self.adopt_if_failing(keep(&self.cases, count).to_vec())?;
            if !is_adopted {
                too_few = count;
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
        let plain = match self.solution.problem() {
            Problem::Mines(fields) => fields.format.safe,
            Problem::Bulls(_) => b'0',
        };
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
        if cases == self.cases { None } else { Some(cases) }
    }

    fn sweep(&mut self, cut: Cut) -> Result<()> {
        let mut size = self.extent(cut).next_power_of_two();
        while size > 0 {
            let mut start = 0;
            while start < self.extent(cut) && self.start.elapsed() < BUDGET {
                let candidate = self.apply(cut, start..self.extent(cut).min(start + size));
                let is_adopted = match candidate {
                    Some(cases) => self.adopt_if_failing(cases)?,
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

    /// A cow is a digit in two different places, so cutting whole columns cannot remove it alone.
    fn cut_a_cow(&mut self, index: usize) -> Result<()> {
        let length = self.extent(Cut::Columns(index));
        if matches!(self.solution.problem(), Problem::Mines(_)) || length > LONGEST_TO_CUT {
            return Ok(());
        }
        for in_secret in 0..length {
            for in_guess in 0..length {
                let mut cases = self.cases.clone();
                cases[index][0].remove(in_secret);
                cases[index][1].remove(in_guess);
                if self.adopt_if_failing(cases)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Adopts `cases` if they are new and valid and still fail, and returns whether it did.
    fn adopt_if_failing(&mut self, cases: Vec<Case>) -> Result<bool> {
        let is_new = self.tried.insert(self.hasher.hash_one(&cases));
        if !is_new || self.start.elapsed() > BUDGET || !self.solution.problem().allows(&cases) {
            return Ok(false);
        }
        let run = self.solution.run(&self.solution.input(&cases), self.limit)?;
        let fails = run.fails_like(&self.failure);
        if fails {
            self.failure = run;
            self.cases = cases;
        }
        Ok(fails)
    }
}
