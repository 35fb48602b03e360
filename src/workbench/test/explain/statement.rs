//! The statement that printed the first wrong byte, where the text around the values is wrong.

use crate::workbench::problems::cause::Cause;
use crate::workbench::problems::difference::has_words;
use crate::workbench::runner::built::BuildError;
use crate::workbench::runner::compilation::{Checks, Target};
use crate::workbench::runner::languages::{compile, toolchain};
use crate::workbench::runner::place::SourceLine;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::runner::wiring::OutputTo;
use crate::workbench::test::finding::Finding;
use crate::workbench::test::first_wrong::{FirstWrong, Flaw, first_wrong};
use crate::workbench::test::options::{Activity, Options, TimeLimit};
use crate::workbench::test::outcome::Outcome;
use crate::workbench::test::solution::{Solution, Trial};
use std::ops::Range;
use std::time::Duration;

/// Each write costs a stack, so a longer output is not watched.
const LONGEST_OUTPUT: usize = 8 << 10;
const TIME_LIMIT: TimeLimit = TimeLimit::Cpu(Duration::from_secs(5));
/// With these, a right statement prints the wrong text.
const NOT_IN_PRINTING: &[Cause] = &[
    Cause::Terminator,
    Cause::LineEnds,
    Cause::Shape,
    Cause::OtherJudge,
    Cause::FileIo,
    Cause::Unsteady,
];

/// `flags` are those with which `target` was built.
pub fn find(
    solution: &Solution,
    target: Target,
    flags: &[&'static str],
    outcome: &Outcome,
) -> Result<Option<Finding>, Trouble> {
    let Some(failure) = &outcome.failure else { return Ok(None) };
    let Some(wrong) = first_wrong(failure) else { return Ok(None) };
    let is_in_printing = is_around_values(failure, &wrong) && !outcome.has_cause(NOT_IN_PRINTING);
    if !is_in_printing || !can_watch(solution, target, failure) {
        return Ok(None);
    }

    let options = Options { limit: TIME_LIMIT, ..solution.options };
    (options.progress)(Activity::Building);
    let target = Target { checks: Checks::Watcher, ..target };
    let program = match compile(options.launcher, target, flags) {
        Ok(built) => built.program,
        Err(BuildError::Machine(trouble)) if !trouble.is_of_this_build() => return Err(trouble),
        Err(_) => return Ok(None),
    };
    let watched =
        solution.with_program(options, &program).in_stage("finding the line", Duration::MAX);
    let run = Watched::of(&watched, watched.run(&failure.input)?);
    if !run.trial.process.output.starts_with(&failure.process.output[..=wrong.at]) {
        return Ok(None);
    }
    // A shrunk input is too small to show what a statement prints.
    let sample = Watched::of(&watched, watched.run(&watched.sample())?);
    // Of two lines that look like values, the stray one may be the first, and right by chance.
    let is_like_values = wrong.flaw == Flaw::Text && !has_words(wrong.actual);
    let (run, wrong) = match first_wrong(&sample.trial) {
        Some(in_sample) if is_like_values && sample.trial.has_right_values() => {
            (&sample, in_sample)
        }
        _ => (&run, wrong),
    };
    let place = blame(&wrong, run, &sample);
    Ok(place.map(|place| Finding::at(&program.copies, words(wrong.flaw), Some(place))))
}

fn is_around_values(failure: &Trial, wrong: &FirstWrong) -> bool {
    failure.has_right_values() || failure.fails_in_spite_of_its_values() || has_words(wrong.actual)
}

fn can_watch(solution: &Solution, target: Target, failure: &Trial) -> bool {
    let Solution { program, wiring, .. } = solution;
    let prints_its_answer = !program.is_function && wiring.output == OutputTo::Standard;
    toolchain(target.source.language()).has_watcher
        && prints_its_answer
        && wiring.prompt.is_empty()
        && failure.has_finished()
        && failure.process.output.len() <= LONGEST_OUTPUT
}

fn words(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Text => "this statement prints the first wrong text",
        Flaw::Blank => "this statement prints the wrong space",
        Flaw::EmptyLine => "this statement prints the extra empty line",
        Flaw::NoTextAfter => "something is missing in what this statement prints",
        Flaw::NoLineEndAfter => "a line end is missing after what this statement prints",
        Flaw::NoEmptyLineBefore => "an empty line is missing before what this statement prints",
    }
}

fn blame<'a>(wrong: &FirstWrong, run: &'a Watched, sample: &Watched) -> Option<&'a SourceLine> {
    let write = run.write_at(wrong.at)?;
    // Lines that run together within one write were joined somewhere else.
    if wrong.flaw == Flaw::NoLineEndAfter && wrong.at + 1 < write.bytes.end {
        return None;
    }
    // A helper that prints all kinds of text says nothing, but its caller may.
    let mut calls = (1..=write.stack.len()).map(|depth| &write.stack[..depth]);
    calls.find(|calls| !run.gathers(calls) && !sample.gathers(calls))?.last()
}

struct Watched {
    trial: Trial,
    writes: Vec<PlacedWrite>,
}

struct PlacedWrite {
    bytes: Range<usize>,
    /// The solution's own lines, the innermost first.
    stack: Vec<SourceLine>,
}

impl Watched {
    fn of(solution: &Solution, trial: Trial) -> Watched {
        let copies = &solution.program.copies;
        let writes = trial.process.writes.iter().map(|write| PlacedWrite {
            bytes: write.bytes.clone(),
            stack: copies.places(&write.stack),
        });
        Watched { writes: writes.collect(), trial }
    }

    fn write_at(&self, offset: usize) -> Option<&PlacedWrite> {
        self.writes.iter().find(|write| write.bytes.contains(&offset))
    }

    /// Whether these innermost `calls` print what was put together elsewhere: several lines of values
    /// at once, or both lines of words and lines of values.
    fn gathers(&self, calls: &[SourceLine]) -> bool {
        let output = &self.trial.process.output;
        let testing = self.trial.report.judge.problem.testing;
        let is_values = |line: &[u8]| !has_words(line) && !testing.values(line).is_empty();
        let mut printed = Vec::new();
        for write in self.writes.iter().filter(|write| write.stack.starts_with(calls)) {
            let Some(text) = output.get(write.bytes.clone()) else { return true };
            if lines(text).filter(|line| is_values(line)).count() > 1 {
                return true;
            }
            printed.extend(text);
        }
        lines(&printed).any(has_words) && lines(&printed).any(is_values)
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
}
