//! Takes one solution through every stage.

use super::outcome::{Outcome, describe};
use super::search::{Summary, search};
use super::trial::{Tester, Trial};
use super::{causes, file_io, shrink};
use crate::api::excerpt::shortened;
use crate::problems::experiment::Explanation;
use crate::problems::judge::Judge;
use crate::problems::judges;
use crate::runner::Language;
use crate::runner::build::{Built, Order, Refusal, build};
use crate::runner::diagnosis::diagnose;
use crate::runner::launch::Launcher;
use crate::runner::program::{Offer, Program};
use crate::runner::run::Guard;
use crate::runner::source::Source;
use crate::tools::inputs;
use crate::tools::test_set::Input;
use crate::tools::verdict::Verdict;
use std::ffi::OsString;
use std::io;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

pub use super::trial::TimeLimit;

/// No experiment goes on after this long.
const EXPERIMENTS: Duration = Duration::from_secs(30);
/// The least time that counts as a hang while shrinking.
const SHORTEST_HANG: Duration = Duration::from_millis(100);

pub type Inputs = Box<dyn Iterator<Item = Input> + Send>;

/// What is the same for every solution.
#[derive(Clone, Copy)]
pub struct Exam<'a> {
    pub judge: &'static Judge,
    pub launcher: &'a Launcher,
    pub inputs: &'a (dyn Fn() -> Inputs + Sync),
    pub limit: TimeLimit,
    /// The user set the limit, so nothing is added to it.
    pub is_strict: bool,
    /// Try every input, so that the number passed is a mark.
    pub counts_all: bool,
    /// Look for causes and warnings too.
    pub explains: bool,
    pub threads: usize,
    /// Told the stage before each run.
    pub progress: &'a (dyn Fn(&str) + Sync),
}

/// A source file, and its name in messages.
type File<'a> = (&'a Source, &'a str);

impl Exam<'_> {
    /// Runs of a command take turns: they share the user's folder, and may write in it.
    pub fn command(&self, command: &[OsString]) -> io::Result<Outcome> {
        Exam { threads: 1, ..*self }.program(&Program::ready(command.into()), None)
    }

    pub fn source(&self, file @ (source, name): File) -> io::Result<Outcome> {
        (self.progress)("building");
        let is_c = matches!(source.language, Language::C | Language::Cpp);
        let sanitized = (is_c && self.judge.builder.sanitizes)
            .then(|| self.build(self.judge, source, true).ok())
            .flatten();
        let built = match sanitized.map_or_else(|| self.build(self.judge, source, false), Ok)? {
            Ok(built) => built,
            Err(Refusal { messages, file: copy }) => {
                let causes = Vec::from_iter(self.other_judge(None, Some(source)));
                return Ok(Outcome {
                    compiler_errors: messages.replace(&copy, name),
                    causes,
                    ..Outcome::new(Verdict::CompileError)
                });
            }
        };
        let mut outcome = self.program(&built.program, Some(file))?;
        if is_c && built.program.guard != Guard::Sanitized {
            self.sanitize(file, &mut outcome)?;
        }
        let (judge, copy) = (self.judge.name, built.program.file.as_deref().unwrap_or(name));
        if let Some(messages) = built.standard_error {
            let error = messages
                .lines()
                .find(|line| line.to_lowercase().contains("error"))
                .unwrap_or_default();
            let error = shortened(&error.replace(copy, name), 160);
            outcome.warnings.push((
                "standard",
                format!("{judge}'s language standard refuses it, so another was used: {error}"),
            ));
        }
        if let Some(class) = built.wanted_class {
            let hidden = if self.judge.builder.hides_class { ", not public," } else { "" };
            outcome.warnings.push((
                "class-name",
                format!("{judge} needs the class to be `{class}`{hidden} and in no package"),
            ));
        }
        outcome.notes.extend(built.has_other_flags.then(|| {
            format!("this compiler does not take {judge}'s flags, so plain ones were used")
        }));
        Ok(outcome)
    }

    fn build(
        &self,
        judge: &Judge,
        source: &Source,
        sanitized: bool,
    ) -> io::Result<Result<Built, Refusal>> {
        let driver = judge
            .problem
            .driver(source.language)
            .filter(|driver| source.text.contains(driver.entry));
        build(self.launcher, Order { source, builder: &judge.builder, driver, sanitized })
    }

    /// Calls `work` with a tester of `program` for each stage.
    fn with_tester<T>(
        &self,
        program: &Program,
        work: impl FnOnce(Tester, &dyn Fn(&'static str)) -> T,
    ) -> T {
        let start_up = match (self.is_strict, program.guard) {
            (true, _) => OnceLock::from(Duration::ZERO),
            (false, Guard::None) => OnceLock::new(),
            (false, _) => OnceLock::from(program.start_up),
        };
        let stage = Mutex::new("testing");
        let progress = || (self.progress)(&stage.lock().unwrap());
        let Exam { judge, launcher, limit, .. } = *self;
        let tester = Tester {
            judge,
            launcher,
            program,
            limit,
            start_up: &start_up,
            deadline: None,
            progress: &progress,
        };
        work(tester, &|next| *stage.lock().unwrap() = next)
    }

    fn program(&self, program: &Program, file: Option<File>) -> io::Result<Outcome> {
        self.with_tester(program, |tester, begin| {
            let summary = search(tester, (self.inputs)(), self.threads, self.counts_all)?;
            let Summary { passed, failure, slip, memory, .. } = summary;
            let (slowest, limit) = match self.limit {
                TimeLimit::Cpu(limit) => (summary.slowest_cpu, limit),
                TimeLimit::Wall(limit) => (summary.slowest_wall, limit),
            };
            let mut outcome =
                Outcome { passed, slowest, memory, ..Outcome::new(Verdict::Accepted) };
            outcome.notes.extend(summary.note.map(|(_, note)| note));
            let is_unconfined = summary.is_unconfined && tester.is_built();
            outcome.notes.extend(
                is_unconfined.then(|| {
                    "it was not confined: this system has no Landlock, or an old one".into()
                }),
            );
            let start_up =
                tester.start_up.get().filter(|&&time| time > limit / 2 && !tester.is_built());
            outcome.notes.extend(start_up.map(|time| {
                format!(
                    "it takes {:.1} s to start, which was allowed on top of the limit",
                    time.as_secs_f64()
                )
            }));
            if self.explains && failure.is_none() && !program.is_driven {
                outcome.warnings.extend(self.crlf(tester)?);
            }
            let first_line = |(_, trial): &(usize, Trial)| {
                trial.report.details(false).lines().next().map(String::from)
            };
            outcome.slip = slip.as_ref().filter(|_| failure.is_some()).and_then(first_line);
            let Some((_, first)) = failure.or(slip) else { return Ok(outcome) };

            begin("shrinking");
            let quick =
                (summary.slowest_wall * 10).max(SHORTEST_HANG).max(program.start_up).min(limit);
            let trial = shrink::minimise(tester, first, quick)?;
            let diagnosis = diagnose(&trial.run.errors, program.file.as_deref())
                .filter(|_| trial.verdict == Verdict::Crash);
            outcome.diagnosis =
                diagnosis.as_ref().map(|diagnosis| describe(diagnosis, file.map(|file| file.1)));
            if self.explains {
                begin("looking for the cause");
                let limit = if trial.verdict == Verdict::Timeout {
                    TimeLimit::Wall(quick.max(limit / 4))
                } else {
                    self.limit
                };
                let tester =
                    Tester { limit, deadline: Some(Instant::now() + EXPERIMENTS), ..tester };
                outcome.causes = self.causes(tester, &trial, file.map(|file| file.0));
                let finding = outcome
                    .diagnosis
                    .clone()
                    .filter(|_| diagnosis.is_some_and(|diagnosis| diagnosis.is_sanitizers));
                outcome
                    .causes
                    .extend(finding.filter(|_| !is_misplaced(&outcome.causes)).map(memory_cause));
            }
            Ok(Outcome { verdict: trial.verdict, trial: Some(trial), ..outcome })
        })
    }

    fn causes(&self, tester: Tester, trial: &Trial, source: Option<&Source>) -> Vec<Explanation> {
        let unsteady = trial.is_unsteady.then(|| Explanation {
            name: "unsteady",
            evidence: "two runs on this same input gave different results".into(),
            advice: "look for a variable or an array that is read before it is set, or a use of time or chance",
        });
        let file_io = || {
            source
                .filter(|_| !trial.has_right_values && !tester.program.is_driven)
                .and_then(|source| file_io::experiment(tester, trial, &source.text))
        };
        let sole =
            unsteady.or_else(file_io).or_else(|| self.other_judge(Some(tester.program), source));
        sole.map_or_else(|| causes::experiment(tester, trial), |cause| vec![cause])
    }

    /// Whether a judge with another format accepts it. It is built again if that judge calls it
    /// in another way.
    fn other_judge(
        &self,
        program: Option<&Program>,
        source: Option<&Source>,
    ) -> Option<Explanation> {
        let ours = self.judge.problem;
        let accepts = |&judge: &&'static Judge| {
            let is_driven = |source: &Source| {
                judge
                    .problem
                    .driver(source.language)
                    .is_some_and(|driver| source.text.contains(driver.entry))
            };
            let was_driven = program.is_some_and(|program| program.is_driven);
            let rebuilt = source
                .filter(|source| is_driven(source) != was_driven)
                .map(|source| self.build(judge, source, false));
            let rebuilt = rebuilt.transpose().ok()?.transpose().ok()?;
            let inputs = inputs::test_set(judge.problem, 1, None)
                .map(|named| Input::of(judge.problem, named));
            let summary = self.with_tester(
                rebuilt.as_ref().map(|built| &built.program).or(program)?,
                |tester, begin| {
                    begin("trying other judges");
                    let start_up = &OnceLock::from(tester.program.start_up);
                    search(
                        Tester {
                            judge,
                            limit: TimeLimit::Cpu(judge.time_limit),
                            start_up,
                            ..tester
                        },
                        inputs,
                        self.threads,
                        false,
                    )
                    .ok()
                },
            )?;
            Some(summary.failure.is_none() && summary.slip.is_none())
        };
        let mut others = judges().filter(|judge| {
            judge.problem.name() == ours.name() && judge.problem.mode() != ours.mode()
        });
        let Judge { name, title, .. } = others.find(|judge| accepts(judge) == Some(true))?;
        Some(Explanation {
            name: "other-judge",
            evidence: format!("it passes every test with `--judge {name}` ({title})"),
            advice: "test it for that judge, or change it to this judge's format",
        })
    }

    /// Tries the first inputs again with CRLF line ends.
    fn crlf(&self, tester: Tester) -> io::Result<Option<(&'static str, String)>> {
        let problem = self.judge.problem;
        let mut random = crate::problems::random::Random::new(1);
        let cases: Vec<_> = (0..problem.most_cases().min(12))
            .map(|_| problem.random_case(&mut random, 12))
            .collect();
        let input = tester.input(&cases);
        let text = String::from_utf8_lossy(&input.text).replace('\n', "\r\n").into_bytes();
        let with_returns = tester.try_fairly(&Input { text, ..input.clone() })?;
        if with_returns.verdict == Verdict::Accepted {
            return Ok(None);
        }
        let plain = tester.try_fairly(&input)?;
        let words = "it is right on LF line ends and wrong on CRLF, which some judges' data has";
        Ok((plain.has_right_values && !plain.fails_like(&with_returns))
            .then(|| ("crlf", words.into())))
    }

    /// Runs a second build under the sanitizers: on the failing input, or else on every input.
    fn sanitize(&self, (source, name): File, outcome: &mut Outcome) -> io::Result<()> {
        let failure = outcome.trial.as_ref().filter(|trial| !trial.has_right_values);
        if is_misplaced(&outcome.causes) {
            return Ok(());
        }
        let Ok(Ok(Built { program, .. })) = self.build(self.judge, source, true) else {
            outcome.notes.push(
                "memory was not checked: this compiler cannot build it with the sanitizers".into(),
            );
            return Ok(());
        };
        let finding = Mutex::new(None);
        self.with_tester(&program, |tester, begin| {
            begin("checking memory");
            let tester = Tester { limit: TimeLimit::Cpu(self.judge.time_limit * 3), ..tester };
            let inputs = failure
                .map_or_else(self.inputs, |trial| Box::new([trial.input.clone()].into_iter()));
            super::parallel::each(inputs, self.threads, |index, input| {
                let Ok(trial) = tester.try_once(&input, Offer::default()) else { return false };
                let found = diagnose(&trial.run.errors, program.file.as_deref())
                    .filter(|diagnosis| diagnosis.is_sanitizers);
                let mut finding = finding.lock().unwrap();
                *finding = finding
                    .take()
                    .into_iter()
                    .chain(found.map(|found| (index, describe(&found, Some(name)))))
                    .min();
                finding.is_none()
            });
        });
        let Some((_, finding)) = finding.into_inner().unwrap() else { return Ok(()) };
        // A stray read that does no harm must not take the blame for a mistake of logic.
        let is_unrelated =
            |cause: &Explanation| !["size", "edge", "unsteady"].contains(&cause.name);
        if failure.is_some()
            && (outcome.verdict == Verdict::Crash || !outcome.causes.iter().any(is_unrelated))
        {
            outcome.causes.push(memory_cause(finding));
        } else {
            outcome.warnings.push(("memory", finding));
        }
        Ok(())
    }
}

/// Whether it was given input that it was never meant for, so that a crash says nothing more.
fn is_misplaced(causes: &[Explanation]) -> bool {
    causes.iter().any(|cause| ["file-io", "other-judge"].contains(&cause.name))
}

fn memory_cause(evidence: String) -> Explanation {
    Explanation { name: "memory", evidence, advice: "check the indices and the sizes on that line" }
}
