//! `validate`.

use super::error::{CommandError, Status};
use super::streams::{Input, print};
use crate::problem::judge::Judge;
use crate::problem::strict::Invalid;
use crate::solve::errors::Place;
use std::path::Path;

pub fn run(judge: &Judge, path: Option<&Path>) -> Result<Status, CommandError> {
    let mut input = Input::open(path, judge.problem.what_to_type)?;
    match judge.problem.validate(&mut input.source) {
        Ok(counts) => {
            print(format!("valid: {counts}\n").as_bytes())?;
            Ok(Status::Success)
        }
        Err(Invalid::Read(error)) => Err(CommandError::reading(&input.name, &error)),
        Err(Invalid::Violation(Place { line, column }, words)) => Err(CommandError {
            status: Status::Wrong,
            message: format!("{}:{line}:{column}: {words}", input.name),
        }),
    }
}
