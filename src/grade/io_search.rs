//! Finds where a solution reads and where it answers, by trying each way on the sample. Its source
//! only suggests the names of files to try.

use super::{Judged, Solution, TestInput, TimeLimit};
use crate::check::Verdict;
use crate::error::Result;
use crate::text::lines;
use crate::toolchain::{InputFrom, IoMode, OutputTo};
use memchr::memmem;

const MOST_NAMES: usize = 40;
/// Each round can learn one more name from an error.
const ROUNDS: usize = 3;

#[derive(Clone)]
pub struct Attempt {
    pub io_mode: IoMode,
    pub score: Score,
    run: Judged,
}

/// How well a run on the sample went. An earlier field outweighs all later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    is_accepted: bool,
    pub has_right_values: bool,
    pub right_lines: usize,
    /// It printed something that reads as values, right or wrong.
    pub has_values: bool,
    /// It ended in another way than the first run. So a program that finds its file and then crashes
    /// still ranks above one that never found it.
    has_reacted: bool,
}

/// Standard input and output, with the folders of the files that it names.
pub fn standard(solution: &Solution) -> IoMode {
    IoMode { paths: names_in_source(solution), ..IoMode::default() }
}

/// The best attempt, and of equal ones the simplest.
pub fn best(solution: &Solution, limit: TimeLimit) -> Result<Attempt> {
    let mut finder = Finder::start(solution, limit)?;
    if finder.best.score.is_accepted {
        return Ok(finder.best);
    }
    for output in [OutputTo::SecondArgument, OutputTo::Standard] {
        let attempt = finder.attempt(InputFrom::FirstArgument, output)?;
        finder.keep_if_better(attempt);
        if finder.best.score.is_accepted {
            return Ok(finder.best);
        }
    }
    // First, or the sample's first line would be learnt as the name of a file that it cannot open.
    if finder.best.score.right_lines == 0 {
        finder.try_asked_file()?;
    }
    if !finder.best.score.is_accepted && !finder.names.is_empty() {
        finder.try_named_files()?;
    }
    Ok(finder.best)
}

struct Finder<'a> {
    solution: &'a Solution<'a>,
    limit: TimeLimit,
    sample: TestInput,
    /// What may be names of files, the likeliest first.
    names: Vec<String>,
    /// The run with standard input and output.
    first_run: Judged,
    best: Attempt,
}

impl<'a> Finder<'a> {
    fn start(solution: &'a Solution, limit: TimeLimit) -> Result<Finder<'a>> {
        let sample = solution.sample();
        let io_mode = standard(solution);
        let names = io_mode.paths.clone();
        let run = solution.with_io_mode(io_mode.clone()).run(&sample, limit)?;
        let best = Attempt { io_mode, score: score(&run, &run), run: run.clone() };
        let mut finder = Finder { solution, limit, sample, names, first_run: run.clone(), best };
        finder.best = finder.with_best_output(finder.best.clone())?;
        finder.learn_name(&run);
        Ok(finder)
    }

    fn keep_if_better(&mut self, attempt: Attempt) {
        if attempt.score > self.best.score {
            self.best = attempt;
        }
    }

    /// All names at once show whether any matters. Only then is each tried alone.
    fn try_named_files(&mut self) -> Result<()> {
        let with_all = self.attempt_with_all_names()?;
        if with_all.score <= self.best.score {
            return Ok(());
        }
        // Standard input is tried again: a folder that an error named may be all that it lacked.
        let mut inputs = vec![InputFrom::Standard];
        inputs.extend(self.names.iter().map(|name| InputFrom::Files(vec![name.clone()])));
        for input in inputs {
            let attempt = self.attempt(input, OutputTo::Standard)?;
            self.keep_if_better(attempt);
            if self.best.score.has_right_values && self.best.score >= with_all.score {
                break;
            }
        }
        self.keep_if_better(with_all);
        Ok(())
    }

    /// It has opened the file if what it does depends on the file, and not on chance.
    fn try_asked_file(&mut self) -> Result<()> {
        let Attempt { io_mode, run, score } =
            self.attempt(InputFrom::AskedFile, OutputTo::Standard)?;
        let was_stopped = matches!(run.verdict, Verdict::Timeout | Verdict::EndlessOutput);
        if was_stopped && score.right_lines == 0 {
            return Ok(());
        }
        let other = self
            .solution
            .with_io_mode(io_mode.clone())
            .run(&self.solution.simplest_input(), self.limit)?;
        if other.process.output == run.process.output && !ends_otherwise(&other, &run) {
            return Ok(());
        }
        let prompt = prompt(&run, &other);
        let answer = &run.process.output[prompt.len()..];
        let mut again = self.run(IoMode { prompt, ..io_mode })?;
        let is_steady = again.run.process.output == answer && !ends_otherwise(&again.run, &run);
        if is_steady || again.score.right_lines > 0 {
            again.score.has_reacted = true;
            self.keep_if_better(again);
        }
        Ok(())
    }

    fn attempt_with_all_names(&mut self) -> Result<Attempt> {
        let mut attempt = self.attempt(InputFrom::Files(self.names.clone()), OutputTo::Standard)?;
        for _ in 1..ROUNDS {
            let has_learnt = self.learn_name(&attempt.run);
            if !has_learnt {
                break;
            }
            attempt = self.attempt(InputFrom::Files(self.names.clone()), OutputTo::Standard)?;
        }
        Ok(attempt)
    }

    /// Takes the name of a file that `run` could not open, and returns whether it is a new one.
    fn learn_name(&mut self, run: &Judged) -> bool {
        let Some(target) = self.solution.target else { return false };
        let printed = run.process.errors.clone() + &String::from_utf8_lossy(&run.process.output);
        match target.toolchain().unopened_file(&printed) {
            Some(name) if !self.names.iter().any(|known| known == name) => {
                self.names.insert(0, name.into());
                true
            }
            _ => false,
        }
    }

    /// The answer is looked for in `output`, and in any file that the run leaves.
    fn attempt(&self, input: InputFrom, output: OutputTo) -> Result<Attempt> {
        let attempt =
            self.run(IoMode { input, output, paths: self.names.clone(), prompt: Vec::new() })?;
        match attempt.io_mode.output {
            OutputTo::SecondArgument => Ok(attempt),
            _ => self.with_best_output(attempt),
        }
    }

    fn with_best_output(&self, mut best: Attempt) -> Result<Attempt> {
        for name in best.run.traces.files.clone() {
            if best.score.is_accepted {
                break;
            }
            let in_file =
                self.run(IoMode { output: OutputTo::File(name), ..best.io_mode.clone() })?;
            if in_file.score > best.score {
                best = in_file;
            }
        }
        Ok(best)
    }

    fn run(&self, io_mode: IoMode) -> Result<Attempt> {
        let run = self.solution.with_io_mode(io_mode.clone()).run(&self.sample, self.limit)?;
        Ok(Attempt { io_mode, score: score(&run, &self.first_run), run })
    }
}

/// What it prints before the answer's first line, whatever the input is.
fn prompt(one: &Judged, other: &Judged) -> Vec<u8> {
    let first_line = lines(&one.input.answer).next().unwrap_or_default();
    let output = &one.process.output;
    let before = &output[..memmem::find(output, first_line).unwrap_or(0)];
    let pairs = before.iter().zip(&other.process.output);
    pairs.take_while(|(one, other)| one == other).map(|(byte, _)| *byte).collect()
}

fn score(run: &Judged, first_run: &Judged) -> Score {
    let width = run.comparison.judge.problem.values_in_a_line();
    let is_printed = |line: &&[Vec<u8>]| run.printed.windows(width).any(|values| values == *line);
    let lines = run.expected.chunks(width);
    Score {
        is_accepted: run.verdict == Verdict::Accepted,
        has_right_values: run.is_right_but_for_layout(),
        right_lines: lines.filter(|line| run.is_right_but_for_layout() || is_printed(line)).count(),
        has_values: !run.actual.is_empty(),
        has_reacted: ends_otherwise(run, first_run),
    }
}

fn ends_otherwise(one: &Judged, other: &Judged) -> bool {
    one.process.ending != other.process.ending || one.process.errors != other.process.errors
}

/// The string literals that could name a file.
fn names_in_source(solution: &Solution) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for file in solution.program.copies.originals() {
        for literal in file.tokens().iter().filter_map(|token| token.literal()) {
            let name = literal.replace("\\\\", "\\");
            let is_plausible = (2..200).contains(&name.len())
                && name.contains(char::is_alphanumeric)
                && !name.contains(['%', '{', '\n']);
            if is_plausible && !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names.sort_by_key(|name| !has_extension(name));
    names.truncate(MOST_NAMES);
    names
}

fn has_extension(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| {
        (1..=6).contains(&extension.len()) && extension.chars().all(char::is_alphanumeric)
    })
}
