//! Tells a folder's generators and unit tests from its programs, by what they do with the sample.
//!
//! In doubt it is a program: a row too many is harmless, and a row too few is a false mark.

use crate::error::Result;
use crate::grade::{Attempt, Judged, Options, Solution, io_search};
use crate::text::lines;
use crate::toolchain::{Build, IoMode, OutputTo, RefusalKind, Source};

/// Many generators draw a size of 0 now and then.
const TRIES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Program,
    Generator,
    UnitTests,
    /// It has that word, but defines none.
    NoMain,
}

/// An error makes it a program, whose test then meets that error and tells of it.
pub fn of(options: Options, source: &Source) -> Role {
    (options.progress)("compiling");
    let (target, has_tests) = (options.target(source), source.entry.is_of_unit_tests());
    match target.build() {
        Ok(Build::Ready(program)) => {
            let solution = Solution::new(options, &program, Some(target));
            of_built(&solution, has_tests).unwrap_or(Role::Program)
        }
        Ok(Build::Refused(refusal)) if refusal.kind == RefusalKind::NoMain => Role::NoMain,
        Ok(Build::Refused(refusal))
            if has_tests && (target.toolchain().read_missing)(&refusal.messages).is_some() =>
        {
            Role::UnitTests
        }
        _ => Role::Program,
    }
}

fn of_built(solution: &Solution, has_tests: bool) -> Result<Role> {
    let solution = solution.with_io_mode(io_search::standard(solution));
    let run = solution.run(&solution.sample(), solution.whole_limit())?;
    let role = if run.is_right_but_for_layout() {
        Role::Program
    } else if has_tests && run.process.output.is_empty() && !run.process.has_read_input() {
        Role::UnitTests
    } else if run.has_finished() && writes_an_input(&solution, &run)? {
        Role::Generator
    } else {
        Role::Program
    };
    if role == Role::Program || !solution.options.judge.takes_files {
        return Ok(role);
    }
    // A solver may carry its own tests or generator, and answer only when it is given a file.
    let Attempt { io_mode, score, .. } = io_search::best(&solution, solution.whole_limit())?;
    let prints = score.has_values && io_mode.output == OutputTo::Standard;
    let may_answer = role == Role::UnitTests && (prints || score.right_lines > 0);
    Ok(if may_answer || score.has_right_values { Role::Program } else { role })
}

/// On standard output, or in a file.
fn writes_an_input(solution: &Solution, first: &Judged) -> Result<bool> {
    let tries = if first.process.has_read_input() { 1 } else { TRIES };
    let files = first.traces.files.iter().cloned();
    for output in files.map(OutputTo::File).chain([OutputTo::Standard]) {
        let solution = solution.with_io_mode(IoMode { output, ..solution.io_mode.clone() });
        for _ in 0..tries {
            if is_another_input(&solution, &solution.run(&first.input, solution.whole_limit())?) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Valid is what the solver reads, since many generators leave out the `0 0`.
fn is_another_input(solution: &Solution, run: &Judged) -> bool {
    let Ok(answer) = solution.problem().solve(&run.process.output) else { return false };
    let given = &run.input.answer;
    let is_echo = given.starts_with(&answer);
    // The hint `1 3` is a pair too.
    let may_be_hints =
        run.process.has_read_input() && lines(&answer).count() == lines(given).count();
    !is_echo && !may_be_hints
}
