//! `gen`.

use super::arguments::Generate;
use super::failure::{Failure, Status, written};
use super::progress::Metered;
use super::streams;
use crate::problems::generator::Plan;
use crate::problems::judge::Judge;
use crate::tools::{generate, inputs, test_set};

const DEFAULT_COUNT: u64 = 10;

pub fn run(judge: &'static Judge, arguments: Generate) -> Result<Status, Failure> {
    let Generate { seed, count, bytes, rows, cols: columns, density, length, .. } = arguments;
    let problem = judge.problem;
    if let Some(folder) = &arguments.into {
        let lines = test_set::write(problem, inputs::test_set(problem, seed, None), folder)?;
        return streams::print(lines.as_bytes(), Status::Success);
    }
    if arguments.edge {
        return streams::print(&generate::corners(problem, seed), Status::Success);
    }
    let default_count =
        if bytes.is_some() { u64::MAX } else { DEFAULT_COUNT.min(problem.most_cases()) };
    let (cases, bytes) = (count.unwrap_or(default_count), bytes.unwrap_or(u64::MAX));
    let plan = Plan { seed, cases, bytes, rows, columns, density, length };
    if let Some(refusal) = problem.refusal(&plan) {
        return Err(Failure::trouble(format!("`{}` {refusal}", judge.name)));
    }
    written(streams::in_bulk(true, |output| {
        generate::random(problem, &plan, &mut Metered::new(output, true))
    })?)?;
    Ok(Status::Success)
}
