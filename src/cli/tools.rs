//! `bundle`, `gen`, `validate` and `check`. Each opens its files, makes one call, and prints.

use super::arguments::{Bundle, Check, Generate, Seed};
use super::error::{CommandError, CommandResult, Status, ignore_broken_pipe};
use super::files::write_test_set;
use super::progress::Progress;
use super::streams::{Bulk, Input, look, print, say};
use crate::check::{Unchecked, Verdict};
use crate::engine::Place;
use crate::problem::{Invalid, JUDGES, Judge, Language, Plan, bundle, corner_input};
use clap::ValueEnum;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

pub fn bundle(option: Option<&Judge>, arguments: &Bundle) -> CommandResult {
    let text = match (arguments.judge, option) {
        (Some(judge), None) | (None, Some(judge)) => {
            bundle::bundle(judge, arguments.lang.unwrap_or(judge.language), arguments.plain)
        }
        (Some(_), Some(_)) => {
            return Err(CommandError::new("<JUDGE> cannot be used with --judge"));
        }
        (None, None) if arguments.lang.is_some() || arguments.plain => {
            return Err(CommandError::new("a <JUDGE> is needed; `hintstream bundle` lists them"));
        }
        (None, None) => JUDGES.iter().map(|judge| row(judge)).collect(),
    };
    print(text)?;
    Ok(Status::Success)
}

/// The default language comes first.
fn row(judge: &Judge) -> String {
    let mut languages = Language::value_variants().to_vec();
    languages.sort_by_key(|&language| language != judge.language);
    let values = languages.iter().filter_map(Language::to_possible_value);
    let names: Vec<String> = values.map(|value| value.get_name().into()).collect();
    format!("{:10}{:32}{}\n", judge.name, judge.title, names.join(", "))
}

const DEFAULT_COUNT: u64 = 10;

pub fn generate(judge: &Judge, arguments: Generate) -> CommandResult {
    let Generate { seed, count, bytes, rows, cols, density, length, edge, into, .. } = arguments;
    let problem = judge.problem;
    let seed = match seed {
        Seed::Given(seed) => seed,
        Seed::Random => {
            // It is said, so that the input can be made again.
            let seed = RandomState::new().hash_one(());
            say(format_args!("seed {seed}"));
            seed
        }
    };
    let usual_count =
        if bytes.is_some() { u64::MAX } else { DEFAULT_COUNT.min(problem.most_cases()) };
    let (cases, bytes) = (count.unwrap_or(usual_count), bytes.unwrap_or(u64::MAX));
    let plan = Plan { seed, cases, bytes, rows, columns: cols, density, length };
    if let Some(folder) = &into {
        print(write_test_set(problem, seed, folder)?)?;
    } else if edge {
        print(corner_input(problem, seed))?;
    } else if let Some(refusal) = problem.refusal(&plan) {
        return Err(CommandError::new(format!("`{}` {refusal}", judge.name)));
    } else {
        let bulk =
            Bulk { may_wait: false, allows_thread: true, progress: Progress::beside_output() };
        ignore_broken_pipe(bulk.run(|output| problem.generate(&plan, output))?)?;
    }
    Ok(Status::Success)
}

pub fn validate(judge: &Judge, path: Option<&Path>) -> CommandResult {
    let mut input = Input::open(path, judge.problem.what_to_type())?;
    match judge.problem.validate(&mut input.source) {
        Ok(counts) => {
            print(format!("valid: {counts}\n"))?;
            Ok(Status::Success)
        }
        Err(Invalid::Read(error)) => Err(CommandError::reading(&input.name, &error)),
        Err(Invalid::Violation(Place { line, column }, words)) => Err(CommandError {
            status: Status::Wrong,
            message: format!("{}:{line}:{column}: {words}", input.name),
        }),
    }
}

pub fn check(judge: &'static Judge, Check { input, output, .. }: &Check) -> CommandResult {
    if input.as_os_str() == "-" && output.as_os_str() == "-" {
        return Err(CommandError::new("only one of INPUT and OUTPUT can be standard input"));
    }
    let mut input = Input::open(Some(input), judge.problem.what_to_type())?;
    let mut output = Input::open(Some(output), "the output to judge")?;
    match crate::check::check(judge, true, &mut input.source, &mut output.source) {
        Ok(comparison) => {
            print(comparison.text(look()))?;
            let is_accepted = comparison.verdict() == Verdict::Accepted;
            Ok(if is_accepted { Status::Success } else { Status::Wrong })
        }
        Err(Unchecked::Input(error)) => {
            Err(CommandError::solving(&input.name, &error, Status::NotDone))
        }
        Err(Unchecked::Output(error)) => Err(CommandError::reading(&output.name, &error)),
    }
}
