//! A solution that is ready to run, and its runs, judged.

use super::input::TestInput;
use super::options::{Activity, Options, TimeLimit};
use super::verdict::Verdict;
use crate::library::workspace::Workspace;
use crate::workbench::check::{Report, check, check_returned};
use crate::workbench::problems::case::{Case, NamedInput};
use crate::workbench::problems::judge::Judge;
use crate::workbench::problems::problem::{LineKind, Problem};
use crate::workbench::problems::reply::{Values, are_right};
use crate::workbench::problems::testing::Bonus;
use crate::workbench::runner::caps::Cap;
use crate::workbench::runner::program::Program;
use crate::workbench::runner::run::{Ending, Limits, Run};
use crate::workbench::runner::source::Source;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::runner::wiring::Wiring;
use std::io;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// Our cap on Java's memory is the size of its heap.
const JAVA_HEAP_IS_FULL: &str = "java.lang.OutOfMemoryError: Java heap space";

#[derive(Clone)]
pub struct Solution<'a> {
    pub options: Options<'a>,
    pub program: &'a Program,
    /// `None` for a command.
    pub source: Option<&'a Source>,
    pub wiring: Wiring,
    /// Unset until it is known.
    pub start_up: Arc<OnceLock<Duration>>,
    short_limits: ShortLimits,
    /// No run goes on past this; it fails with `Trouble::Deadline` instead.
    deadline: Option<Instant>,
    stage: &'static str,
}

/// CPU times that take the place of the time limit, where they are shorter.
#[derive(Clone, Copy)]
pub struct ShortLimits {
    pub small_input: Duration,
    pub large_input: Duration,
}

impl ShortLimits {
    const NONE: ShortLimits = ShortLimits::all(Duration::MAX);

    pub const fn all(limit: Duration) -> ShortLimits {
        ShortLimits { small_input: limit, large_input: limit }
    }
}

/// A run on one input, and its verdict.
#[derive(Clone)]
pub struct Trial {
    pub input: TestInput,
    /// How its process ended, and what it printed.
    pub process: Run,
    pub report: Report,
    pub verdict: Verdict,
    pub expected: Values,
    /// The values that are meant as the answer, among all that it printed.
    pub actual: Values,
    pub printed: Values,
    pub second_run: SecondRun,
    /// The judge's limit on memory, in MiB, if the run went past it.
    pub exceeded_limit: Option<u64>,
}

/// Whether a failure came again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SecondRun {
    NotMade,
    Same,
    Different,
}

impl Trial {
    /// Whether the first difference is in a label.
    pub fn is_mislabelled(&self) -> bool {
        let Some(difference) = &self.report.difference else { return false };
        let kind = self.report.judge.problem.answer.line_kind(difference.position);
        kind == LineKind::Label && !difference.actual.is_empty()
    }

    /// It finished, and at most its labels and whitespace are wrong.
    pub fn has_right_values(&self) -> bool {
        match self.verdict {
            Verdict::Accepted | Verdict::PresentationError => true,
            Verdict::WrongAnswer => are_right(&self.actual, &self.expected),
            _ => false,
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn fails_like(&self, other: &Trial) -> bool {
        self.verdict == other.verdict && self.has_right_values() == other.has_right_values()
    }

    /// It ran to its end, whatever memory it took.
    pub fn has_finished(&self) -> bool {
        self.process.ending.is_success() || self.has_stray_exit_code()
    }

    /// Its exit code is not 0, but it has answered and says nothing of any error, as after `void main`.
    pub fn has_stray_exit_code(&self) -> bool {
        self.has_exit_code() && self.process.errors.is_empty() && !self.process.output.is_empty()
    }

    /// It ended by itself, with a code other than 0.
    pub fn has_exit_code(&self) -> bool {
        let Ending::Exited(status) = self.process.ending else { return false };
        status.code().is_some_and(|code| code != 0)
    }

    /// Its values are right, and it fails for its exit code or its memory.
    pub fn fails_in_spite_of_its_values(&self) -> bool {
        !self.has_right_values() && self.has_finished() && are_right(&self.actual, &self.expected)
    }

    /// How it fails, to follow "it". A wrong value is worth more words than an exit code.
    pub fn fault(&self) -> &'static str {
        match self.verdict {
            _ if self.has_finished() => "is wrong",
            Verdict::Timeout => "does not finish",
            Verdict::MemoryLimit => "takes too much memory",
            Verdict::EndlessOutput => "never stops printing",
            _ => "crashes",
        }
    }

    /// How much memory it took, if that is more than the judge allows.
    pub fn excess_memory(&self) -> Option<String> {
        let limit = self.exceeded_limit?;
        let taken = self.process.memory.div_ceil(1 << 20);
        Some(format!("it takes {taken} MiB, and the judge allows {limit} MB"))
    }

    pub fn is_over_cap(&self) -> bool {
        matches!(self.process.ending, Ending::OverCap(_))
    }

    /// It ran out of time once, and then did not.
    pub fn is_stall(&self) -> bool {
        self.verdict == Verdict::Timeout && self.second_run == SecondRun::Different
    }

    /// It ran out of time without working.
    pub fn is_asleep(&self) -> bool {
        let Run { cpu, waited, wall, .. } = self.process;
        self.verdict == Verdict::Timeout && cpu + waited < wall / 2
    }

    pub fn cases(&self) -> &[Case] {
        self.input.cases.as_deref().unwrap_or_default()
    }
}

impl<'a> Solution<'a> {
    pub fn new(
        options: Options<'a>,
        program: &'a Program,
        source: Option<&'a Source>,
    ) -> Solution<'a> {
        let start_up = if options.has_users_limit {
            OnceLock::from(Duration::ZERO)
        } else if program.is_command() {
            OnceLock::new()
        } else {
            OnceLock::from(program.start_up)
        };
        Solution {
            options,
            program,
            source,
            wiring: Wiring::default(),
            start_up: Arc::new(start_up),
            short_limits: ShortLimits::NONE,
            deadline: None,
            stage: "testing",
        }
    }

    /// The same solution in another stage, which has at most `budget` for all its runs.
    pub fn in_stage(&self, stage: &'static str, budget: Duration) -> Solution<'a> {
        Solution { stage, ..self.within(budget) }
    }

    pub fn within(&self, budget: Duration) -> Solution<'a> {
        let deadline = Instant::now().checked_add(budget).into_iter().chain(self.deadline).min();
        Solution { deadline, ..self.clone() }
    }

    /// Any that it has, and that are shorter, stay.
    pub fn with_short_limits(&self, new: ShortLimits) -> Solution<'a> {
        let short_limits = ShortLimits {
            small_input: new.small_input.min(self.short_limits.small_input),
            large_input: new.large_input.min(self.short_limits.large_input),
        };
        Solution { short_limits, ..self.clone() }
    }

    /// With the whole time limit, and no deadline.
    pub fn unhurried(&self) -> Solution<'a> {
        Solution { short_limits: ShortLimits::NONE, deadline: None, ..self.clone() }
    }

    pub fn with_wiring(&self, wiring: Wiring) -> Solution<'a> {
        Solution { wiring, ..self.clone() }
    }

    /// The same source and wiring, built in another way.
    pub fn with_program(&self, options: Options<'a>, program: &'a Program) -> Solution<'a> {
        Solution::new(options, program, self.source).with_wiring(self.wiring.clone())
    }

    pub fn for_judge(&self, judge: &'static Judge) -> Solution<'a> {
        let limit = TimeLimit::Cpu(judge.running.time_limit);
        let options = Options { judge, limit, ..self.options };
        Solution { options, wiring: Wiring::default(), ..self.clone() }
    }

    pub fn problem(&self) -> &'static Problem {
        self.options.judge.problem
    }

    pub fn start_up(&self) -> Duration {
        self.start_up.get().copied().unwrap_or_default()
    }

    fn bonus(&self) -> Bonus {
        self.options.judge.running.bonus.filter(|_| !self.program.is_native()).unwrap_or_default()
    }

    /// What the judge adds to its time limit for this language.
    pub fn extra_time(&self) -> Duration {
        if self.options.has_users_limit { Duration::ZERO } else { self.bonus().time }
    }

    /// In MiB, if the judge publishes one. The sanitizers' memory is not the solution's.
    fn memory_limit(&self) -> Option<u64> {
        let published = self.options.judge.running.memory_limit?;
        (!self.program.is_sanitized).then(|| published + self.bonus().memory)
    }

    /// The time that a run gets. The judge's extra time is meant for starting, so it gets one or the other.
    pub fn allowed_time(&self) -> Duration {
        self.options.limit.duration().saturating_add(self.extra_time().max(self.start_up()))
    }

    pub fn input(&self, cases: &[Case]) -> TestInput {
        TestInput::of(self.problem(), NamedInput::new("", cases))
    }

    /// The smallest case that the judge allows.
    pub fn simplest_case(&self) -> Case {
        self.problem().corners()[0].cases[0].clone()
    }

    pub fn sample(&self) -> TestInput {
        self.input(&self.problem().testing.read_cases(self.options.judge.running.sample.as_bytes()))
    }

    pub fn run(&self, input: &TestInput) -> Result<Trial, Trouble> {
        (self.options.progress)(Activity::Running { stage: self.stage });
        let mut limits = self.limits(input);
        limits.wall = limits.wall.min(self.time_left()?);
        let run = self.program.run(self.options.launcher, &input.text, limits, &self.wiring);
        let has_finished = run.as_ref().is_ok_and(|run| run.ending != Ending::TimedOut);
        if !has_finished {
            // If it was the deadline that stopped it, neither it nor the machine is to blame.
            self.time_left()?;
        }
        self.judge(input, run?)
    }

    /// Fails with `Trouble::Deadline` once the deadline has passed.
    pub fn time_left(&self) -> Result<Duration, Trouble> {
        let Some(deadline) = self.deadline else { return Ok(Duration::MAX) };
        deadline.checked_duration_since(Instant::now()).ok_or(Trouble::Deadline)
    }

    fn limits(&self, input: &TestInput) -> Limits {
        let allowed = self.allowed_time();
        let output = 4 * input.answer.len() + (1 << 20);
        let limits = match self.options.limit {
            TimeLimit::Cpu(_) => Limits::of_cpu(allowed, output),
            TimeLimit::Wall(_) => Limits { cpu: None, wall: allowed, output, stack_signal: None },
        };
        let ShortLimits { small_input, large_input } = self.short_limits;
        let short_limit = if input.is_small() { small_input } else { large_input };
        if short_limit < allowed {
            // A stack takes time, and no report shows this run.
            return Limits { cpu: Some(short_limit), ..limits };
        }
        Limits { stack_signal: self.program.stack_signal, ..limits }
    }

    fn judge(&self, input: &TestInput, process: Run) -> Result<Trial, Trouble> {
        let report = self.check(input, &process.output)?;
        let exceeded_limit = self.memory_limit().filter(|limit| process.memory > limit << 20);
        let verdict = match process.ending {
            _ if exceeded_limit.is_some() || is_past_our_memory_cap(&process) => {
                Verdict::MemoryLimit
            }
            Ending::TimedOut => Verdict::Timeout,
            Ending::EndlessOutput => Verdict::EndlessOutput,
            ending if ending.is_success() => report.verdict().into(),
            _ => Verdict::Crash,
        };
        let mut output = &process.output[..];
        if process.ending == Ending::EndlessOutput {
            // Its start is all that a report needs.
            output = &output[..output.len().min(4 * input.answer.len() + 1000)];
        }
        let testing = self.problem().testing;
        let (expected, printed) = (testing.values(&input.answer), testing.values(output));
        let has_extra_text = printed.len() > expected.len();
        let answer = has_extra_text.then(|| testing.answer_among(output, &expected)).flatten();
        Ok(Trial {
            input: input.clone(),
            actual: answer.unwrap_or_else(|| printed.clone()),
            expected,
            printed,
            process,
            report,
            verdict,
            second_run: SecondRun::NotMade,
            exceeded_limit,
        })
    }

    fn check(&self, input: &TestInput, mut output: &[u8]) -> Result<Report, Trouble> {
        // A control may have edited the text into something that only this solution reads.
        let text = match &input.cases {
            Some(cases) => &self.problem().render(cases),
            None => &input.text,
        };
        let check = if self.program.is_function { check_returned } else { check };
        check(&mut Workspace::new(), self.options.judge, &mut &text[..], &mut output)
            .map_err(|_| io::Error::other("an input that was solved before is now refused").into())
    }
}

fn is_past_our_memory_cap(run: &Run) -> bool {
    let is_heap_full = !run.ending.is_success() && run.errors.contains(JAVA_HEAP_IS_FULL);
    is_heap_full || matches!(run.ending, Ending::OverCap(Cap::Memory(_)))
}

/// `None` if a stage's deadline passed.
pub fn in_time<T>(result: Result<T, Trouble>) -> Result<Option<T>, Trouble> {
    match result {
        Err(Trouble::Deadline) => Ok(None),
        result => result.map(Some),
    }
}
