//! Tries a solution on a set of inputs.

use super::measures::{Coverage, Peaks};
use super::options::Options;
use super::parallel::{self, First, Next};
use super::rerun::Pace;
use super::solution::{Solution, Trial};
use super::verdict::Verdict;
use crate::workbench::runner::trouble::Trouble;
use std::sync::{Mutex, RwLock};
use std::time::Duration;

const MOST_TO_COUNT: usize = 50;

#[derive(Default)]
pub struct Summary {
    pub passed: u64,
    pub right_values: u64,
    /// The first failure with wrong values, or with no end.
    pub failure: First<Trial>,
    /// Where all inputs count, a timeout costs a mark even after another failure.
    timeout: First<Trial>,
    pub wrong_label: First<Trial>,
    pub wrong_whitespace: First<Trial>,
    /// The first slip that this judge ignores.
    pub note: First<String>,
    /// Of the runs that finished with the right values.
    pub slowest_cpu: Duration,
    pub peaks: Peaks,
    pub coverage: Coverage,
}

/// Unless the options count all inputs, it may stop at a failure in more than labels and whitespace.
pub fn search(solution: &Solution, pace: Pace) -> Result<Summary, Trouble> {
    let options = solution.options;
    let mut summary = Summary { coverage: Coverage::All { inputs: 0 }, ..Summary::default() };
    let mut tried_first = None;
    if options.counts_all
        && let Some((index, smallest)) =
            (options.inputs)().enumerate().min_by_key(|(_, input)| input.text.len())
    {
        summary.add(options, index, pace.run(solution, &smallest, false, Duration::ZERO)?);
        if summary.hang().is_some() {
            return Ok(Summary { coverage: Coverage::OnlyTheSmallest, ..summary });
        }
        tried_first = Some(index);
    }

    let summary = Mutex::new(summary);
    let small_runs = RwLock::new(());
    parallel::try_each((options.inputs)(), options.threads, |index, input| {
        if tried_first == Some(index) {
            return Ok(Next::GoOn);
        }
        // A large input waits for the small ones under way, which show a hang far sooner.
        let _under_way = input.is_small().then(|| small_runs.read());
        if !input.is_small() {
            drop(small_runs.write());
        }
        let (has_hung, slowest) = {
            let summary = summary.lock().unwrap();
            (summary.hang().is_some(), summary.slowest_cpu)
        };
        let run = pace.run(solution, &input, has_hung, slowest)?;
        let is_timeout = run.verdict == Verdict::Timeout;
        let mut summary = summary.lock().unwrap();
        summary.add(options, index, run);
        // A report says how many inputs were right, if that is soon known.
        let is_soon_counted = options.explains && !is_timeout && index < MOST_TO_COUNT;
        if summary.failure.get().is_some() && !options.counts_all && !is_soon_counted {
            summary.coverage = Coverage::Part;
            return Ok(Next::Stop);
        }
        Ok(Next::GoOn)
    })?;
    Ok(summary.into_inner().unwrap())
}

impl Summary {
    /// Wrong values outrank a wrong label, and that outranks wrong whitespace.
    pub fn failures(&self) -> impl Iterator<Item = &Trial> {
        let is_first = self.failure.get().is_some_and(|run| run.verdict == Verdict::Timeout);
        let later_timeout = self.timeout.get().filter(|_| !is_first);
        [self.failure.get(), later_timeout, self.wrong_label.get(), self.wrong_whitespace.get()]
            .into_iter()
            .flatten()
    }

    pub fn hang(&self) -> Option<&Trial> {
        self.failures().find(|run| run.verdict == Verdict::Timeout)
    }

    fn add(&mut self, options: Options, index: usize, run: Trial) {
        if let Coverage::All { inputs } = &mut self.coverage {
            *inputs += 1;
        }
        self.peaks.add(&run.process, options.limit);
        if run.verdict == Verdict::Timeout && options.counts_all {
            self.timeout.offer(index, run.clone());
        }
        if !run.has_right_values() {
            self.failure.offer(index, run);
            return;
        }
        self.right_values += 1;
        self.slowest_cpu = self.slowest_cpu.max(run.process.cpu);
        match run.verdict {
            Verdict::WrongAnswer => self.wrong_label.offer(index, run),
            Verdict::PresentationError => self.wrong_whitespace.offer(index, run),
            _ => {
                self.passed += 1;
                if let Some(note) = run.report.notes().next() {
                    self.note.offer(index, note);
                }
            }
        }
    }
}
