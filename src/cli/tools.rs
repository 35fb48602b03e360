//! `bundle`.

use super::arguments::{Bundle, Check, Generate, Seed};
use super::error::{CommandError, Status, ignore_broken_pipe};
use super::files::write_set;
use super::progress;
use super::streams::{Bulk, Input, look, print, say};
use crate::check::{Unchecked, Verdict};
use crate::engine::Place;
use crate::problem::{Invalid, JUDGES, Judge, Language, Plan, bundle, corner_input, test_set};
use clap::ValueEnum;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

pub fn bundle(option: Option<&Judge>, arguments: &Bundle) -> Result<Status, CommandError> {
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

pub fn generate(judge: &'static Judge, arguments: Generate) -> Result<Status, CommandError> {
    let problem = judge.problem;
    let seed = match arguments.seed {
        Seed::Given(seed) => seed,
        Seed::Random => random_seed(),
    };
    if let Some(folder) = &arguments.into {
        let lines = write_set(problem, test_set(problem, seed, None), folder)?;
        print(lines)?;
    } else if arguments.edge {
        print(corner_input(problem, seed))?;
    } else {
        print_random(judge, &plan(judge, seed, arguments))?;
    }
    Ok(Status::Success)
}

/// It is said, so that the input can be made again.
fn random_seed() -> u64 {
    let seed = RandomState::new().hash_one(());
    say(format_args!("seed {seed}"));
    seed
}

fn plan(judge: &Judge, seed: u64, arguments: Generate) -> Plan {
    let default_count = match arguments.bytes {
        Some(_) => u64::MAX,
        None => DEFAULT_COUNT.min(judge.problem.most_cases()),
    };
    Plan {
        seed,
        cases: arguments.count.unwrap_or(default_count),
        bytes: arguments.bytes.unwrap_or(u64::MAX),
        rows: arguments.rows,
        columns: arguments.cols,
        density: arguments.density,
        length: arguments.length,
    }
}

fn print_random(judge: &Judge, plan: &Plan) -> Result<(), CommandError> {
    if let Some(refusal) = judge.problem.refusal(plan) {
        return Err(CommandError::new(format!("`{}` {refusal}", judge.name)));
    }
    let bulk =
        Bulk { may_wait: false, allows_thread: true, progress: progress::of_bytes("written") };
    let result = bulk.run(|output| judge.problem.generate(plan, output))?;
    ignore_broken_pipe(result)
}

pub fn validate(judge: &Judge, path: Option<&Path>) -> Result<Status, CommandError> {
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

pub fn check(
    judge: &'static Judge,
    Check { input, output, .. }: &Check,
) -> Result<Status, CommandError> {
    if input.as_os_str() == "-" && output.as_os_str() == "-" {
        return Err(CommandError::new("only one of INPUT and OUTPUT can be standard input"));
    }
    let mut input = Input::open(Some(input), judge.problem.what_to_type())?;
    let mut output = Input::open(Some(output), "the output to judge")?;
    match crate::check::check(judge, true, &mut input.source, &mut output.source) {
        Ok(report) => {
            print(report.text(look()))?;
            let is_accepted = report.verdict() == Verdict::Accepted;
            Ok(if is_accepted { Status::Success } else { Status::Wrong })
        }
        Err(Unchecked::Input(error)) => {
            Err(CommandError::solving(&input.name, &error, Status::NotDone))
        }
        Err(Unchecked::Output(error)) => Err(CommandError::reading(&output.name, &error)),
    }
}
