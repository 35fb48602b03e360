//! `check`.

use super::arguments::Check;
use super::error::{CommandError, Status};
use super::streams::{Input, look, print};
use crate::check::verdict::Verdict;
use crate::check::{Unchecked, check};
use crate::engine::workspace::Workspace;
use crate::problem::judge::Judge;

pub fn run(
    judge: &'static Judge,
    Check { input, output, .. }: &Check,
) -> Result<Status, CommandError> {
    if input.as_os_str() == "-" && output.as_os_str() == "-" {
        return Err(CommandError::trouble("only one of INPUT and OUTPUT can be standard input"));
    }
    let mut input = Input::open(Some(input), judge.problem.what_to_type)?;
    let mut output = Input::open(Some(output), "the output to judge")?;
    match check(&mut Workspace::new(), judge, true, &mut input.source, &mut output.source) {
        Ok(report) => {
            print(report.text(look()).as_bytes())?;
            let is_accepted = report.verdict() == Verdict::Accepted;
            Ok(if is_accepted { Status::Success } else { Status::Wrong })
        }
        Err(Unchecked::Input(error)) => {
            Err(CommandError::solving(&input.name, &error, Status::Trouble))
        }
        Err(Unchecked::Output(error)) => Err(CommandError::reading(&output.name, &error)),
    }
}
