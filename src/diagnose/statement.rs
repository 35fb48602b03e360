//! The statement that printed the first wrong byte, where the text around the values is wrong.
//!
//! The solution is built once more with a *watcher* in place of standard output, which prints the stack
//! beside each write. A cap on the output's size would also stop it at the wrong byte, but not in Java, and
//! would not show from the other writes whether the output was gathered first.

use crate::error::Result;
use crate::grade::{Judged, Solution, TestInput, TimeLimit};
use crate::problem::{are_right, has_words};
use crate::text::lines;
use crate::toolchain::{Build, Checks, Diagnostic, Kind, OutputTo, SourceLine, Target};
use std::ops::Range;

/// Each write costs a stack, so a longer output is not watched.
const LONGEST_OUTPUT: usize = 8 << 10;

pub fn find(solution: &Solution, failure: &Judged, limit: TimeLimit) -> Result<Option<Diagnostic>> {
    let (Some(target), Some(wrong)) = (solution.target, WrongByte::of(failure)) else {
        return Ok(None);
    };
    let is_around_values = are_right(&failure.actual, &failure.expected) || wrong.is_in_words;
    if !is_around_values || !can_watch(solution, target, failure) {
        return Ok(None);
    }

    (solution.options.progress)("finding the line");
    let target = Target { checks: Checks::Watcher, ..target };
    let build = target.compile(&solution.program.flags);
    let Build::Ready(program) = Build::of(build)? else { return Ok(None) };
    let watched = Solution { program: &program, ..solution.clone() };
    let run = Watched::on(&watched, &failure.input, limit)?;
    if !run.judged.process.output.starts_with(&failure.process.output[..=wrong.at]) {
        return Ok(None);
    }
    // A shrunk input is too small to show what a statement prints.
    let sample = Watched::on(&watched, &watched.sample(), limit)?;
    // Of two lines that look like values, the stray one may be the first, and right by chance.
    let is_like_values = !wrong.is_by_gap
        && !wrong.is_in_words
        && !failure.process.output[wrong.at].is_ascii_whitespace();
    let (run, wrong) = match WrongByte::of(&sample.judged) {
        Some(in_sample) if is_like_values && sample.judged.is_right_but_for_layout() => {
            (&sample, in_sample)
        }
        _ => (&run, wrong),
    };
    let words = if wrong.is_by_gap {
        "something is missing next to what this statement prints"
    } else {
        "this statement prints the first wrong text"
    };
    let place = blame(&wrong, run, &sample);
    Ok(place.map(|place| Diagnostic::at(Kind::Statement, words, Some(place.clone()))))
}

fn can_watch(solution: &Solution, target: Target, failure: &Judged) -> bool {
    let Solution { program, io_mode, .. } = solution;
    let prints_its_answer = !program.is_function && io_mode.output == OutputTo::Standard;
    target.toolchain().has_watcher
        && prints_its_answer
        && io_mode.prompt.is_empty()
        && failure.has_finished()
        && failure.process.output.len() <= LONGEST_OUTPUT
}

struct WrongByte {
    at: usize,
    is_by_gap: bool,
    /// Its line has words.
    is_in_words: bool,
}

impl WrongByte {
    fn of(run: &Judged) -> Option<WrongByte> {
        let spot = run.comparison.first_wrong_byte()?;
        let mut lines = run.process.output.split_inclusive(|&byte| byte == b'\n');
        let start: usize = lines.by_ref().take(spot.line as usize - 1).map(<[u8]>::len).sum();
        let line = lines.next()?;
        let at = start + spot.column.min(line.len() - 1);
        Some(WrongByte { at, is_by_gap: spot.is_by_gap, is_in_words: has_words(line) })
    }
}

fn blame<'a>(wrong: &WrongByte, run: &'a Watched, sample: &Watched) -> Option<&'a SourceLine> {
    let write = run.write_at(wrong.at)?;
    // Lines that run together within one write were joined somewhere else.
    let is_joined = wrong.is_by_gap && !wrong.is_in_words;
    if is_joined && wrong.at + 1 < write.bytes.end {
        return None;
    }
    // A helper that prints all kinds of text says nothing, but its caller may.
    let mut calls = (1..=write.stack.len()).map(|depth| &write.stack[..depth]);
    calls.find(|calls| !run.gathers(calls) && !sample.gathers(calls))?.last()
}

struct Watched {
    judged: Judged,
    writes: Vec<PlacedWrite>,
}

struct PlacedWrite {
    bytes: Range<usize>,
    /// The solution's own lines, the innermost first.
    stack: Vec<SourceLine>,
}

impl Watched {
    fn on(solution: &Solution, input: &TestInput, limit: TimeLimit) -> Result<Watched> {
        let judged = solution.run(input, limit)?;
        let copies = &solution.program.copies;
        let writes = judged.traces.writes.iter().map(|write| PlacedWrite {
            bytes: write.bytes.clone(),
            stack: copies.places(&write.stack),
        });
        Ok(Watched { writes: writes.collect(), judged })
    }

    fn write_at(&self, offset: usize) -> Option<&PlacedWrite> {
        self.writes.iter().find(|write| write.bytes.contains(&offset))
    }

    /// Whether these innermost `calls` print what was put together elsewhere: several lines of values
    /// at once, or both lines of words and lines of values.
    fn gathers(&self, calls: &[SourceLine]) -> bool {
        let output = &self.judged.process.output;
        let problem = self.judged.comparison.judge.problem;
        let is_values = |line: &[u8]| !has_words(line) && !problem.values(line).is_empty();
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
