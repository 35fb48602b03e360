//! `check`.

use super::arguments::required;
use super::failure::{Failure, Status};
use super::solve::what_to_type;
use super::streams::{Input, print, wants_colour};
use crate::Workspace;
use crate::judges::Judge;
use crate::workbench::check::{Unchecked, Verdict, check};
use clap::ArgMatches;
use std::path::PathBuf;

pub fn run(judge: &Judge, matches: &ArgMatches) -> Result<Status, Failure> {
    let paths: [&PathBuf; 2] = ["INPUT", "OUTPUT"].map(|name| required(matches, name));
    if paths.iter().all(|path| path.as_os_str() == "-") {
        return Err(Failure::trouble("only one of INPUT and OUTPUT can be standard input"));
    }
    let mut input = Input::open(Some(paths[0]), what_to_type(&judge.rules))?;
    let mut output = Input::open(Some(paths[1]), "the output to judge")?;
    match check(&mut Workspace::new(), judge, &mut input.source, &mut output.source) {
        Ok(report) => {
            let status =
                if report.verdict() == Verdict::Accepted { Status::Success } else { Status::Wrong };
            print(report.text(wants_colour()).as_bytes(), status)
        }
        Err(Unchecked::Input(error)) => Err(Failure::solving(&input.name, &error, Status::Trouble)),
        Err(Unchecked::Output(error)) => Err(Failure::reading(&output.name, &error)),
    }
}
