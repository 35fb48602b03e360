//! `validate`.

use super::failure::{Failure, Status};
use super::streams::{Input, print};
use crate::engine::stop::Place;
use crate::problems::judge::Judge;
use crate::problems::strict::Invalid;
use std::path::Path;

pub fn run(judge: &Judge, path: Option<&Path>) -> Result<Status, Failure> {
    let mut input = Input::open(path, judge.problem.what_to_type)?;
    match judge.problem.validate(&mut input.source) {
        Ok(counts) => {
            print(format!("valid: {counts}\n").as_bytes())?;
            Ok(Status::Success)
        }
        Err(Invalid::Read(error)) => Err(Failure::reading(&input.name, &error)),
        Err(Invalid::Violation(Place { line, column }, words)) => Err(Failure {
            status: Status::Wrong,
            message: format!("{}:{line}:{column}: {words}", input.name),
        }),
    }
}
