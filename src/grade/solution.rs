//! A solution that is ready to run.

use super::{Judged, Options, TestInput, TimeLimit};
use crate::check::Verdict;
use crate::error::Result;
use crate::problem::{Bonus, Case, Problem};
use crate::sandbox::Limits;
use crate::toolchain::{Diagnostic, IoMode, Kind, Program, Target, crash_error};

#[derive(Clone)]
pub struct Solution<'a> {
    pub options: Options<'a>,
    pub program: &'a Program,
    /// What it was built from. `None` for a command.
    pub target: Option<Target<'a>>,
    pub io_mode: IoMode,
}

impl<'a> Solution<'a> {
    pub fn new(
        options: Options<'a>,
        program: &'a Program,
        target: Option<Target<'a>>,
    ) -> Solution<'a> {
        Solution { options, program, target, io_mode: IoMode::default() }
    }

    pub fn with_io_mode(&self, io_mode: IoMode) -> Solution<'a> {
        Solution { io_mode, ..self.clone() }
    }

    pub fn problem(&self) -> Problem {
        self.options.judge.problem
    }

    /// What the judge adds to its limits for this language.
    fn bonus(&self) -> Bonus {
        if self.program.is_native() { Bonus::NONE } else { self.options.judge.bonus }
    }

    /// The user's limit, or the judge's for this language.
    pub fn stated_limit(&self) -> TimeLimit {
        let Options { limit, has_users_limit, .. } = self.options;
        if has_users_limit { limit } else { limit.plus(self.bonus().time) }
    }

    /// The same, with time for the language to start. A judge's bonus is meant for that, so the two
    /// do not add up.
    pub fn whole_limit(&self) -> TimeLimit {
        let Options { limit, has_users_limit, .. } = self.options;
        if has_users_limit {
            limit
        } else {
            limit.plus(self.bonus().time.max(self.program.start_up))
        }
    }

    pub fn input(&self, cases: &[Case]) -> TestInput {
        TestInput::of(self.problem(), cases.into())
    }

    pub fn simplest_input(&self) -> TestInput {
        self.input(&[self.problem().simplest_case()])
    }

    pub fn sample(&self) -> TestInput {
        self.input(&self.problem().read_cases(self.options.judge.sample.as_bytes()))
    }

    /// The error and the line of a crash, or the innermost calls of a run that had to be stopped.
    pub fn where_it_stopped(&self, run: &Judged) -> Vec<Diagnostic> {
        let copies = &self.program.copies;
        if matches!(run.verdict, Verdict::Crash | Verdict::MemoryLimit) {
            return Vec::from_iter(crash_error(&run.process.errors, copies));
        }
        let words = ["it was still running", "called from here", "called from here"];
        let stack = words.into_iter().zip(copies.places(&run.process.stack));
        stack.map(|(words, at)| Diagnostic::at(Kind::Stop, words, Some(at))).collect()
    }

    pub fn run(&self, input: &TestInput, limit: TimeLimit) -> Result<Judged> {
        let Solution { options, program, io_mode, .. } = self;
        let (output, stack_signal) = (4 * input.answer.len() + (1 << 20), program.stack_signal);
        let limits = match limit {
            TimeLimit::Cpu(cpu) => Limits { stack_signal, ..Limits::of_cpu(cpu, output) },
            TimeLimit::Wall(wall) => Limits { cpu: None, wall, output, stack_signal },
        };
        let run = program.run(options.launcher, &input.text, limits, io_mode)?;
        // The sanitizers' memory is not the solution's.
        let published = options.judge.memory_limit.filter(|_| !program.is_sanitized);
        let memory_limit = published.map(|limit| limit + self.bonus().memory);
        Judged::new(options.judge, program.is_function, input, run, memory_limit)
    }
}
