//! `mines` and `bulls`.

use super::failure::{Failure, Status, written};
use super::progress::Metered;
use super::relay;
use super::streams::Input;
use crate::engine::stream::Broken;
use crate::judges::{Judge, Rules};
use crate::library::error::Cause;
use crate::{Error, Workspace};
use std::path::PathBuf;

pub fn run(judge: &Judge, path: Option<&PathBuf>) -> Result<Status, Failure> {
    let input = Input::open(path, what_to_type(&judge.rules))?;
    let mut source = Metered::new(input.source, !input.is_terminal);
    let mut workspace = Workspace::new();
    match relay::to_stdout(|output| workspace.solve(judge.rules.format(), &mut source, output))? {
        Ok(()) => {}
        Err(Error { cause: Cause::Io(Broken::Write(error)), .. }) => written(Err(error))?,
        Err(error) => return Err(Failure::solving(&input.name, &error, Status::Wrong)),
    }
    Ok(Status::Success)
}

pub fn what_to_type(rules: &Rules) -> &'static str {
    match rules {
        Rules::Mines(rules) if rules.format.many => {
            "each field as `rows columns` and then its rows, and `0 0` to finish"
        }
        Rules::Mines(_) => "the field as `rows columns` and then its rows",
        Rules::Bulls(_) => "a secret and a guess on each line, such as `1234 1354`",
    }
}
