//! `stress` is a preset of `test`: a command, on many small inputs, with no search for a cause.

use super::arguments::{RunArguments, Stress, Test};
use super::error::{CommandError, Status};
use super::streams::say;
use super::{shell, test};
use crate::problem::judge::Judge;
use crate::text::format::Format;
use crate::toolchain::language_of;
use std::path::Path;

const DEFAULT_RUNS: u64 = 100;

pub fn run(
    judge: &'static Judge,
    Stress { common, command }: Stress,
) -> Result<Status, CommandError> {
    let preset = Test {
        common: RunArguments { runs: common.runs.or(Some(DEFAULT_RUNS)), ..common },
        cases: None,
        format: Format::Text,
        reports: None,
        entry: Vec::new(),
        unconfined: false,
        files: Vec::new(),
        command,
        is_stress: true,
    };
    let status = test::run(judge, false, &preset)?;
    let program = Path::new(&preset.command[0]);
    if status == Status::Trouble && language_of(program).is_some() && program.is_file() {
        let (mode, name, file) = (judge.problem.name, judge.name, shell::line(&[program]));
        say(format_args!("for a source file, use `hintstream test {mode} --judge {name} {file}`"));
    }
    Ok(status)
}
