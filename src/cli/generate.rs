//! `gen`.

use super::arguments::Generate;
use super::bulk::Bulk;
use super::error::{CommandError, Status, ignore_broken_pipe};
use super::progress::Progress;
use super::streams;
use super::values::Seed;
use crate::problem::generator::Plan;
use crate::problem::judge::Judge;
use crate::problem::{inputs, test_set};
use std::hash::{BuildHasher, RandomState};

const DEFAULT_COUNT: u64 = 10;

pub fn run(judge: &'static Judge, arguments: Generate) -> Result<Status, CommandError> {
    let problem = judge.problem;
    let seed = match arguments.seed {
        Seed::Given(seed) => seed,
        Seed::Random => random_seed(),
    };
    if let Some(folder) = &arguments.into {
        let lines = test_set::write(problem, inputs::test_set(problem, seed, None), folder)?;
        streams::print(lines.as_bytes())?;
    } else if arguments.edge {
        streams::print(&inputs::corner_input(problem, seed))?;
    } else {
        print_random(judge, &plan(judge, seed, arguments))?;
    }
    Ok(Status::Success)
}

/// It is said, so that the input can be made again.
fn random_seed() -> u64 {
    let seed = RandomState::new().hash_one(());
    streams::say(format_args!("seed {seed}"));
    seed
}

fn plan(judge: &Judge, seed: u64, arguments: Generate) -> Plan {
    let default_count = match arguments.bytes {
        Some(_) => u64::MAX,
        None => DEFAULT_COUNT.min(judge.problem.most_cases),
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
    if let Some(refusal) = judge.problem.case_maker.refusal(plan) {
        return Err(CommandError::trouble(format!("`{}` {refusal}", judge.name)));
    }
    let bulk = Bulk { may_wait: false, allows_thread: true, progress: Progress::beside_output() };
    let result = bulk.run(|output| inputs::write_random(judge.problem, plan, output))?;
    ignore_broken_pipe(result)
}
