//! `mines` and `bulls`.

use super::failure::{Failure, Status, written};
use super::progress::Metered;
use super::streams::{self, Input};
use crate::api::error::{Cause, Error};
use crate::api::workspace::Workspace;
use crate::engine::stop::Broken;
use crate::problems::judge::Judge;
use std::path::Path;

pub fn run(judge: &Judge, path: Option<&Path>) -> Result<Status, Failure> {
    let problem = judge.problem;
    let input = Input::open(path, problem.what_to_type())?;
    let mut source = Metered::new(input.source, !input.is_terminal);
    let mut workspace = Workspace::new();
    match streams::in_bulk(|output| workspace.solve(problem.mode(), &mut source, output))? {
        Ok(()) => {}
        Err(Error { cause: Cause::Io(Broken::Write(error)), .. }) => written(Err(error))?,
        Err(error) => return Err(Failure::solving(problem, &input.name, &error, Status::Wrong)),
    }
    Ok(Status::Success)
}
