//! The second stage: runs a program on the inputs, and counts. Unless its build had an error, a program
//! with no `failures` is accepted. No later stage changes that or a count.
//!
//! Every run that counts has the whole limit: the user's, or else the judge's plus time to start. For a
//! source file that is `Solution::whole_limit`. A command's time to start is measured at its first
//! timeout, and added from then on.

mod inputs;
pub mod io_search;
mod judged;
pub mod missing;
mod options;
pub mod parallel;
mod solution;

pub use inputs::{GivenSet, TestInput, read_given};
pub use io_search::Attempt;
pub use judged::Judged;
pub use options::{Options, TestInputs, TimeLimit};
pub use parallel::{Next, Pending};
pub use solution::Solution;

use crate::check::Verdict;
use crate::error::{Error, Result};
use crate::sandbox::Ending;
use crate::toolchain::{Diagnostic, IoMode, probe};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// A program that runs out of time on this many inputs, and these the first, is not run on the rest.
const TIMEOUTS_TO_GIVE_UP: u64 = 3;
/// A command that takes longer on the smallest input is taken to hang, and gets no time to start.
const SLOWEST_START: TimeLimit = TimeLimit::Wall(Duration::from_secs(5));

#[derive(Default)]
pub struct Grade {
    pub inputs_run: u64,
    /// Of those, how many were accepted, and how many had the right values in any layout.
    pub passed: u64,
    pub right_values: u64,
    /// Some output can be read in two ways, so `right_values` is not shown.
    pub is_in_doubt: bool,
    timeouts: u64,
    /// Some inputs were not run, so the counts are not shown.
    pub is_cut_short: bool,
    /// The first run that fails in each way, in the order of `rank`; the user's own files keep their order.
    /// The diagnosis starts from the first.
    pub failures: Vec<Judged>,
    /// Each of the user's own files that failed, with its verdict.
    pub failed_files: Vec<String>,
    /// With a command's time to start, if that was measured.
    pub whole_limit: TimeLimit,
    /// The same without the time to start, for the report.
    pub stated_limit: TimeLimit,
    /// The most that one run took.
    pub peak_time: Duration,
    pub peak_mebibytes: f64,
    /// The time of the slowest run that was not stopped.
    pub slowest_finish: Duration,
    pub has_read_input: bool,
    pub diagnostics: Vec<Diagnostic>,
}

pub fn grade(solution: &Solution) -> Result<Grade> {
    let options = solution.options;
    (options.progress)("testing");
    let start_up = OnceLock::new();
    let limit = || solution.whole_limit().plus(start_up.get().copied().unwrap_or_default());
    let has_hung = AtomicBool::new(false);
    let try_input = |input: TestInput| -> Result<Judged> {
        let first = solution.run(&input, limit())?;
        if first.verdict != Verdict::Timeout || has_hung.load(Relaxed) {
            return Ok(first);
        }
        // A machine can stall any one run. So until the program has hung twice on one input, a timeout
        // is run again, and the second run counts.
        if start_up.get().is_none() {
            let _ = start_up.set(time_to_start(solution)?);
        }
        let second = solution.run(&input, limit())?;
        has_hung.fetch_or(second.verdict == Verdict::Timeout, Relaxed);
        Ok(second)
    };
    // Where no counts are wanted, a hang ends the grading, even before its result is due.
    let is_worth_starting = |_: &TestInput| options.stop_after.is_none() || !has_hung.load(Relaxed);

    let mut grade = Grade::default();
    let mut forgiven = None;
    let inputs = (options.inputs)().take_while(is_worth_starting);
    parallel::in_order(inputs, options.threads, try_input, |result| {
        // What was under way when it was settled is dropped, so that threads change no count.
        if !grade.is_settled(options) {
            let run = result?;
            forgiven = forgiven.take().or_else(|| run.comparison.notes().next());
            grade.count(run, options.limit);
        }
        Ok::<_, Error>(if grade.is_settled(options) { Next::Stop } else { Next::GoOn })
    })?;
    (grade.whole_limit, grade.stated_limit) = (limit(), solution.stated_limit());
    grade.is_cut_short = grade.inputs_run < options.input_count;
    if grade.failed_files.is_empty() {
        grade.failures.sort_by_key(rank);
    }

    grade.diagnostics = what_it_lacked(solution, &grade)?;
    let mut facts = Vec::new();
    if !solution.io_mode.is_standard() {
        let IoMode { input, output, .. } = &solution.io_mode;
        facts.push(format!("it was given {input}, and its answer was read from {output}"));
    }
    if let Some(start_up) = start_up.get().filter(|&&taken| taken > options.limit.duration() / 2) {
        facts.push(format!(
            "it takes {:.1} s to start; that time was not counted",
            start_up.as_secs_f64()
        ));
    }
    if grade.is_cut_short && grade.has_given_up() {
        facts.push(format!("it ran out of time on the first {TIMEOUTS_TO_GIVE_UP} inputs, so the test stopped there"));
    }
    if grade.is_in_doubt {
        facts.push("its right values were not counted: its extra text may be hints".into());
    }
    // Whitespace that this judge forgives is worth a word only if all else is right.
    facts.extend(forgiven.filter(|_| grade.failures.is_empty()));
    grade.diagnostics.extend(facts.into_iter().map(Diagnostic::fact));
    Ok(grade)
}

/// Wrong values, a crash or a hang come first, then wrong text around the values, and then whitespace.
fn rank(failure: &Judged) -> u8 {
    match failure.verdict {
        Verdict::PresentationError => 2,
        _ => u8::from(failure.is_right_but_for_layout()),
    }
}

impl Grade {
    fn count(&mut self, run: Judged, limit: TimeLimit) {
        self.inputs_run += 1;
        self.passed += u64::from(run.is_accepted());
        self.right_values += u64::from(run.has_right_values);
        self.is_in_doubt |= run.is_in_doubt;
        self.timeouts += u64::from(run.verdict == Verdict::Timeout);
        self.peak_time = self.peak_time.max(if matches!(limit, TimeLimit::Cpu(_)) {
            run.process.cpu
        } else {
            run.process.wall
        });
        self.peak_mebibytes =
            self.peak_mebibytes.max(run.process.memory as f64 / f64::from(1 << 20));
        self.has_read_input |= run.process.has_read_input();
        if matches!(run.process.ending, Ending::Exited(_)) {
            self.slowest_finish = self.slowest_finish.max(run.process.wall.max(run.process.cpu));
        }
        if run.is_accepted() {
            return;
        }
        self.failed_files
            .extend(run.input.file.iter().map(|file| format!("{file} ({})", run.verdict)));
        if !self.failures.iter().any(|earlier| earlier.fails_like(&run)) {
            self.failures.push(run);
        }
    }

    fn has_given_up(&self) -> bool {
        self.timeouts == TIMEOUTS_TO_GIVE_UP && self.inputs_run == TIMEOUTS_TO_GIVE_UP
    }

    /// Whether the rest of the inputs are left out.
    fn is_settled(&self, options: Options) -> bool {
        let has_enough = options.stop_after.is_some_and(|most| {
            let fails_badly = self.failures.iter().any(|failure| rank(failure) == 0);
            self.timeouts > 0 || (fails_badly && self.inputs_run >= most)
        });
        has_enough || self.has_given_up()
    }
}

/// We know what each language needs, but a command shows it only by its time on the smallest input.
fn time_to_start(solution: &Solution) -> Result<Duration> {
    if solution.target.is_some() || solution.options.has_users_limit {
        return Ok(Duration::ZERO);
    }
    let run = solution.run(&solution.simplest_input(), SLOWEST_START)?.process;
    Ok(if matches!(run.ending, Ending::Exited(_)) { run.wall.max(run.cpu) } else { Duration::ZERO })
}

/// Notes on a missing file or the like. Fails if it is this machine that is to blame.
fn what_it_lacked(solution: &Solution, grade: &Grade) -> Result<Vec<Diagnostic>> {
    let (Some(target), Some(failure)) = (solution.target, grade.failures.first()) else {
        return Ok(Vec::new());
    };
    if grade.passed == 0 {
        probe::check(target, &solution.program.flags)?;
    }
    if failure.is_right_but_for_layout() {
        return Ok(Vec::new());
    }
    missing::notes(target, &failure.process.errors)
}
