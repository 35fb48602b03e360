//! `validate`.

use super::failure::{Failure, Status};
use super::solve::what_to_type;
use super::streams::{Input, print};
use crate::engine::reader::Place;
use crate::judges::Judge;
use crate::workbench::validate::{Invalid, validate};
use std::path::PathBuf;

pub fn run(judge: &Judge, path: Option<&PathBuf>) -> Result<Status, Failure> {
    let mut input = Input::open(path, what_to_type(&judge.rules))?;
    match validate(&judge.rules, &mut input.source) {
        Ok(counts) => print(format!("valid: {counts}\n").as_bytes(), Status::Success),
        Err(Invalid::Read(error)) => Err(Failure::reading(&input.name, &error)),
        Err(Invalid::Violation(Place { line, column }, words)) => Err(Failure {
            status: Status::Wrong,
            message: format!("{}:{line}:{column}: {words}", input.name),
        }),
    }
}
