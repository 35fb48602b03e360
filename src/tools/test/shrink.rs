//! Greedy shrinking: cut ever smaller spans out of an input while it still fails.

use crate::problems::problem::{Case, Problem};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::ops::Range;

/// Whether an input still fails, or `None` to stop shrinking.
pub type Test<'a> = dyn FnMut(&[Case]) -> io::Result<Option<bool>> + 'a;

/// Calls `test` on smaller and smaller valid inputs. The last one that fails is the result.
pub fn shrink(problem: &dyn Problem, cases: Vec<Case>, test: &mut Test) -> io::Result<()> {
    let mut shrinker = Shrinker {
        problem,
        cases,
        test,
        hasher: RandomState::new(),
        tried: HashSet::new(),
        stopped: false,
    };
    loop {
        let before = shrinker.cases.clone();
        shrinker.sweep(Cut::Cases)?;
        for index in 0..shrinker.cases.len() {
            // Clearing goes first: it makes most other cuts give the same input, which is run once.
            shrinker.sweep(Cut::Clear(index))?;
            shrinker.sweep(Cut::Rows(index))?;
            shrinker.sweep(Cut::Columns(index))?;
            shrinker.other_cuts(index)?;
        }
        if shrinker.cases == before {
            return Ok(());
        }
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

struct Shrinker<'a, 'b> {
    problem: &'a dyn Problem,
    cases: Vec<Case>,
    test: &'a mut Test<'b>,
    hasher: RandomState,
    tried: HashSet<u64>,
    stopped: bool,
}

impl Shrinker<'_, '_> {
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
        let plain = self.problem.plain_symbol();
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
            while start < self.extent(cut) && !self.stopped {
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
        for smaller in self.problem.other_cuts(&self.cases[index]) {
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
        if !self.tried.insert(self.hasher.hash_one(&cases)) || !self.problem.allows(&cases) {
            return Ok(false);
        }
        let fails = (self.test)(&cases)?;
        self.stopped = fails.is_none();
        if fails == Some(true) {
            self.cases = cases;
        }
        Ok(fails == Some(true))
    }
}
